// The page's side of sw.js.

const FIRST_ANSWERS_MS = 1000;
const SETTLE_MS = 500;

/** Registers the service worker. Called once Python is up, so that it finds the big files in the browser's cache. */
export async function keepOffline() {
  // Storing the site is work that would slow Python's first answers.
  await new Promise((resolve) => setTimeout(resolve, FIRST_ANSWERS_MS));
  try {
    const workers = navigator.serviceWorker;
    // Tells the worker which release this page runs, so that it can drop the ones that nobody needs.
    workers.oncontrollerchange = () => workers.controller?.postMessage(import.meta.url);
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    registration.active?.postMessage(import.meta.url);
    await registration.update();
    // Chromium can leave a new worker waiting if the old one was busy when it asked to take over.
    while (registration.installing ?? registration.waiting) {
      const { waiting } = registration;
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      waiting?.postMessage("take over");
    }
  } catch {
    // No network, plain HTTP or a private window: the game goes on with what it has.
  }
}
