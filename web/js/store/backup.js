/** All saved data as one file, and back. Importing adds to what is here, and destroys none of it. */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { isCancel } from "../ui/notices.js";
import { reason } from "../ui/words.js";
import { edited, isDraft, readDraft, writeDraft } from "./draft.js";
import { allGames, continues, isSave, writeGame } from "./games.js";
import { addToQueue, isQueue, queueText } from "./queue.js";
import { records } from "./records.js";
import { areSettings, changeSettings } from "./settings.js";
import { asideKey, decode, keys, lockedTexts, readText, VERSION, writeText } from "./storage.js";

export function exportAll() {
  const kept = keys("").filter((key) => !/^(view|place):/.test(key));
  const pairs = [
    ...kept.map((key) => [key, readText(key)]),
    ...lockedTexts().map(([key, text]) => [asideKey(key), text]),
  ];
  const items = Object.fromEntries(pairs.filter(([, text]) => text !== null));
  return JSON.stringify({ app: "pysky", version: VERSION, items }, null, 1);
}

/**
 * @param {string} text
 * @param {JobOptions} options
 * @returns {Promise<{imported: number, refused: string[]}>}
 */
export async function importAll(text, options) {
  const isBackup = (/** @type {any} */ { app, items }) => app === "pysky" && items?.constructor === Object;
  let entries;
  try {
    entries = Object.entries(decode("export", text, isBackup).items);
  } catch (error) {
    const cause = reason(error).replace("it is damaged", "it is damaged, or not an export of pysky");
    throw new Error(`Nothing was imported from that file: ${cause}.`);
  }
  const refused = [];
  for (const [done, [key, item]] of entries.entries()) {
    options.onProgress?.({ done, total: entries.length });
    const itemText = typeof item === "string" ? item : JSON.stringify(item);
    try {
      await importItem(key, itemText, { signal: options.signal });
    } catch (error) {
      if (isCancel(error)) throw error;
      writeText(asideKey(key), itemText);
      refused.push(`${key}: ${reason(error)}`);
    }
  }
  return { imported: entries.length - refused.length, refused };
}

/**
 * @param {string} key
 * @param {string} text
 * @param {JobOptions} options
 */
async function importItem(key, text, options) {
  if (key.startsWith("game:")) {
    const save = decode(key, text, isSave);
    await call("save.verify", { save }, options);
    if (!allGames().some((here) => continues(here.save, save))) writeGame(key.slice("game:".length), save);
  } else if (key.startsWith("aside:")) {
    if (readText(key) !== text) writeText(readText(key) === null ? key : asideKey(key), text);
  } else if (key === "queue") {
    const queue = decode(key, text, isQueue).text;
    if (!queueText().includes(queue.trim())) await addToQueue([queue], "back");
  } else if (key === "draft") {
    const [draft, here] = [decode(key, text, isDraft), readDraft()];
    await call("workshop.edit", { puzzle: draft.puzzle }, options);
    writeDraft(here ? edited(here, draft.puzzle) : draft, here);
  } else if (key === "records") await records({ more: decode(key, text, () => true) }, options);
  else if (key === "settings") changeSettings(decode(key, text, areSettings));
  else throw new Error("this version of pysky does not know it");
}
