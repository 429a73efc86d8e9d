// One worker, from its start to its death, however that comes.

/** @typedef {import("./messages.js").Message} Message */

const TICK_MS = 1000;
const SILENT_TICKS_LOADING = 60;
const SILENT_TICKS_WORKING = 20;

/**
 * @param {object} options
 * @param {boolean} options.fresh Download past the browser's cache.
 * @param {() => boolean} options.waiting Whether the worker owes an answer.
 * @param {(message: Message) => void} options.onMessage It gets "died" once at most, and nothing after it.
 * @returns {(text: string) => void} Sends a message to the worker.
 */
export function connect({ fresh, waiting, onMessage }) {
  // A worker can read its name from its first line on, so that carries what it must know to start.
  const name = JSON.stringify({ fresh, isIpad: navigator.platform === "MacIntel" && navigator.maxTouchPoints > 1 });
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module", name });
  let ready = false;
  let dead = false;
  let silentTicks = 0;

  /** @param {Message} message */
  function hear(message) {
    if (dead) return;
    silentTicks = 0;
    if (message.type === "died") {
      dead = true;
      clearInterval(watchdog);
      worker.terminate();
    } else if (message.type === "ready") {
      ready = true;
      if (message.lock) navigator.locks.request(message.lock, () => die("the browser ended the worker"));
    }
    onMessage(message);
  }

  /** @param {string} message */
  const die = (message) => hear({ type: "died", id: null, message });

  // Ticks, not the clock: time in which the device slept or the tab was hidden is not the worker's silence.
  const watchdog = setInterval(() => {
    silentTicks = document.hidden || (ready && !waiting()) ? 0 : silentTicks + 1;
    if (silentTicks > (ready ? SILENT_TICKS_WORKING : SILENT_TICKS_LOADING)) die("no answer for too long");
  }, TICK_MS);

  worker.onmessage = ({ data }) => hear(JSON.parse(data));
  worker.onerror = (event) => {
    event.preventDefault();
    die(event.message || "the worker's script did not load");
  };
  return (text) => worker.postMessage(text);
}
