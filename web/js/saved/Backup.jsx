import { useSignal } from "@preact/signals";
import { refusal } from "../engine/engine.js";
import { exportAll, importAll } from "../store/backup.js";
import { HOME } from "../store/storage.js";
import { Button } from "../ui/Button.jsx";
import { chooseFile, textOf } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { Progress } from "../ui/Progress.jsx";
import { download } from "../ui/sharing.jsx";
import { begin, started } from "../ui/tasks.js";
import { say, t, worded } from "../words/catalogue.js";
import { today } from "../words/time.js";

export function Backup() {
  const told = useSignal(/** @type {Said} */ ([]));
  const importFile = (/** @type {File} */ file) =>
    begin(async (options) => {
      told.value = [];
      told.value = await textOf(file)
        .then((text) => importAll(text, options))
        .catch(refusal);
    }, t("Importing…"));
  return (
    <section class="backup card halves">
      <p class="fine">{t("Your games and records live on this device.")}</p>
      <Button label={t("Export")} run={downloadExport} />
      <Button label={t("Import")} disabled={started.task.isRunning} run={() => chooseFile(importFile)} />
      <Progress {...started} />
      <p class="message" role="status">
        {worded(told.value)}
      </p>
    </section>
  );
}

function downloadExport() {
  download(`pysky-${today.peek()}.json`, new Blob([exportAll()], { type: "application/json" }));
}

/** A site that is renamed or taken down leaves its stored release running here, with the saves. */
export async function warnIfMoved() {
  if (!navigator.serviceWorker?.controller || !navigator.onLine) return;
  // The service worker answers for no HEAD request. Where the network fails, nothing is known.
  const answer = await fetch(HOME, { method: "HEAD", cache: "no-store", redirect: "manual" }).catch(() => null);
  if (answer?.status !== 404 && answer?.type !== "opaqueredirect") return;
  const said = [
    say("The game is no longer at this address, and this copy will get no updates."),
    say("Export your saves, and import them at its new address."),
  ];
  notify(said, { topic: "moved", action: { label: say("Export"), run: downloadExport } });
}
