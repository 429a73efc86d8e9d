// Export and import, and the items that could not be opened.

/** @import { Said } from "../words/catalogue.js" */
import { signal, useSignal } from "@preact/signals";
import { refusal } from "../engine/engine.js";
import { exportAll, importAll, itemsAside } from "../store/backup.js";
import { keepAside, readText, remove } from "../store/storage.js";
import { Button } from "../ui/Button.jsx";
import { FileButton } from "../ui/files.jsx";
import { Progress } from "../ui/Screen.jsx";
import { download } from "../ui/sharing.jsx";
import { useTask } from "../ui/tasks.js";
import { say, sayCount, t, tn, worded } from "../words/catalogue.js";
import { today } from "../words/time.js";
import { Deleted } from "./Deleted.jsx";

const MAX_MEGABYTES = 10;
const MAX_CAUSES = 3;

/** The key and the text of each item set aside that was deleted since the page was loaded. */
const deleted = signal(/** @type {[key: string, text: string][]} */ ([]));

export function Backup() {
  const task = useTask();
  const told = useSignal(/** @type {Said} */ ([]));
  const exportFile = () => download(`pysky-${today.value}.json`, new Blob([exportAll()], { type: "application/json" }));
  const importFile = async (/** @type {File} */ file) => {
    told.value = [];
    told.value = (await task.run((options) => imported(file, options))) ?? [];
  };
  return (
    <>
      <section class="backup card">
        <p class="fine">{t("Your games and records live on this device.")}</p>
        <Button label={t("Export")} onClick={exportFile} />
        <FileButton label={t("Import")} disabled={task.isRunning} onFile={importFile} />
        <Progress task={task} label={t("Importing…")} />
        <p role="status">{worded(told.value)}</p>
      </section>
      <SetAside />
    </>
  );
}

/**
 * Imports a file, and says how that went.
 * @param {File} file
 * @param {import("../engine/engine.js").JobOptions} options
 * @returns {Promise<Said>}
 */
async function imported(file, options) {
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    return say("Nothing was imported: that file is larger than {limit} MB.", { limit: MAX_MEGABYTES });
  }
  try {
    const { added, known, refused } = await importAll(await file.text(), options);
    const causes = [...new Set(refused.map(({ cause }) => worded(cause)))].slice(0, MAX_CAUSES);
    return [
      added ? sayCount("Imported {count} item.", "Imported {count} items.", added) : say("Nothing new was imported."),
      known ? sayCount("{count} item was here already.", "{count} items were here already.", known) : [],
      refused.length ? sayCount("{count} item was set aside.", "{count} items were set aside.", refused.length) : [],
      causes,
    ].flat();
  } catch (error) {
    return refusal(error);
  }
}

function SetAside() {
  const keys = itemsAside.value.map(({ key }) => key);
  if (!keys.length && !deleted.value.length) return null;
  const deleteAll = () => {
    deleted.value = [...deleted.value, ...keys.map((key) => /** @type {[string, string]} */ ([key, readText(key)]))];
    for (const key of keys) remove(key);
  };
  const bringBack = () => {
    for (const item of deleted.value) keepAside(...item);
    deleted.value = [];
  };
  const name = (/** @type {number} */ count) => tn("{count} item set aside", "{count} items set aside", count);
  return (
    <ul class="rows card">
      {keys.length > 0 && (
        <li class="aside">
          <span>
            <b>{name(keys.length)}</b> <small>{t("Damaged, or from a newer version. Export keeps them.")}</small>
          </span>
          <Button label={t("Delete")} icon="bin" look="icon" onClick={deleteAll} />
        </li>
      )}
      {deleted.value.length > 0 && <Deleted name={name(deleted.value.length)} onUndo={bringBack} />}
    </ul>
  );
}
