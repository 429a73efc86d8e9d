/** @import { Said } from "../words/catalogue.js" */
import { useSignal } from "@preact/signals";
import { refusal } from "../engine/engine.js";
import { downloadExport, importAll } from "../store/backup.js";
import { Button } from "../ui/Button.jsx";
import { FileButton } from "../ui/files.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { say, t, worded } from "../words/catalogue.js";

const MAX_MEGABYTES = 10;

export function Backup() {
  const task = useTask();
  const told = useSignal(/** @type {Said} */ ([]));
  const importFile = async (/** @type {File} */ file) => {
    told.value = [];
    const outcome = await task.run(async (options) => {
      if (file.size <= MAX_MEGABYTES * 2 ** 20) return importAll(await file.text(), options).catch(refusal);
      return say("Nothing was imported: that file is larger than {limit} MB.", { limit: MAX_MEGABYTES });
    });
    told.value = outcome ?? [];
  };
  return (
    <section class="backup card">
      <p class="fine">{t("Your games and records live on this device.")}</p>
      <Button label={t("Export")} onClick={downloadExport} />
      <FileButton label={t("Import")} disabled={task.isRunning} onFile={importFile} />
      <Progress task={task} label={t("Importing…")} />
      <p role="status">{worded(told.value)}</p>
    </section>
  );
}
