// A site that is renamed or taken down leaves its stored release running here, with the saves, and no redirect.

import { notify } from "../ui/notices.js";
import { download } from "../ui/sharing.jsx";
import { say } from "../words/catalogue.js";
import { exportAll } from "./backup.js";
import { HOME } from "./storage.js";

/** Says so if the site's own address answers 404. Call it once, as the page starts. */
export async function warnIfMoved() {
  if (!navigator.serviceWorker?.controller || !navigator.onLine) return;
  // The service worker answers for no HEAD request. Where the network fails, nothing is known.
  const answer = await fetch(HOME, { method: "HEAD", cache: "no-store" }).catch(() => null);
  if (answer?.status !== 404) return;
  const run = () => download("pysky-saves.json", new Blob([exportAll()], { type: "application/json" }));
  const said = [
    say("The game is no longer at this address, and this copy will get no updates."),
    say("Export your saves, and import them at its new address."),
  ];
  notify(said, { topic: "moved", action: { label: say("Export"), run } });
}
