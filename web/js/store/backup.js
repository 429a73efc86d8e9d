/** All saved data as one file, and back. Importing adds to what is here, and destroys none of it. */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { isCancel } from "../ui/notices.js";
import { reason } from "../ui/words.js";
import { areDailies, keepDailies } from "./dailies.js";
import { edited, isDraft, readDraft, writeDraft } from "./draft.js";
import { allGames, continues, isSave, writeGame } from "./games.js";
import { addLearning, isLearning } from "./learning.js";
import { changePrinting, isPrinting, printing } from "./printing.js";
import { isQueue, mergeIntoQueue } from "./queue.js";
import { addToRecords, records } from "./records.js";
import { addSeen, isSeen, noteGame } from "./seen.js";
import { areSettings, changeSettings, settings } from "./settings.js";
import { asideKey, decode, keys, lockedTexts, readText, VERSION, writeText } from "./storage.js";

/** @param {string} key Views and places can be made again. */
export function isLasting(key) {
  return !/^(view|place):/.test(key);
}

export function exportAll() {
  const kept = keys("").filter(isLasting);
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
 * @returns {Promise<{added: number, known: number, refused: string[]}>}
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
  let added = 0;
  for (const [done, [key, item]] of entries.entries()) {
    options.onProgress?.({ done, total: entries.length });
    const itemText = typeof item === "string" ? item : JSON.stringify(item);
    try {
      if (await importItem(key, itemText, { signal: options.signal })) added += 1;
    } catch (error) {
      if (isCancel(error)) throw error;
      keepAside(asideKey(key), itemText);
      refused.push(`${key}: ${reason(error)}`);
    }
  }
  return { added, known: entries.length - added - refused.length, refused };
}

/**
 * Whether it was new.
 * @param {string} key
 * @param {string} text
 */
function keepAside(key, text) {
  if (keys("aside:").some((here) => readText(here) === text)) return false;
  writeText(readText(key) === null ? key : asideKey(key), text);
  return true;
}

/**
 * Whether it changed anything.
 * @param {string} key
 * @param {string} text
 * @param {JobOptions} options
 */
async function importItem(key, text, options) {
  if (key.startsWith("aside:")) return keepAside(key, text);
  if (key.startsWith("game:")) {
    const save = decode(key, text, isSave);
    await call("save.verify", { save }, options);
    noteGame(save);
    if (allGames().some((here) => continues(here.save, save))) return false;
    writeGame(key.slice("game:".length), save);
    return true;
  }
  switch (key) {
    case "queue":
      return (await mergeIntoQueue(decode(key, text, isQueue).text, "back")) !== null;
    case "learning":
      return addLearning(decode(key, text, isLearning));
    case "dailies":
      return keepDailies(decode(key, text, areDailies).opened);
    case "seen":
      return addSeen(decode(key, text, isSeen));
    case "draft": {
      const [draft, here] = [decode(key, text, isDraft), readDraft()];
      await call("workshop.edit", { draft: draft.puzzle }, options);
      writeDraft(here ? edited(here, draft.puzzle) : draft, here);
      return here?.puzzle !== draft.puzzle;
    }
    case "records": {
      const before = await records(options);
      const after = await addToRecords({ more: decode(key, text, () => true) }, options);
      return JSON.stringify(after.stored) !== JSON.stringify(before.stored);
    }
    case "settings": {
      const before = JSON.stringify(settings());
      changeSettings(decode(key, text, areSettings));
      return JSON.stringify(settings()) !== before;
    }
    case "printing": {
      const [imported, before] = [decode(key, text, isPrinting), printing()];
      if (!before.pack.length) changePrinting(imported);
      return JSON.stringify(printing()) !== JSON.stringify(before);
    }
    default:
      throw new Error("this version of pysky does not know it");
  }
}
