// All saved data as one file, and back. Python says how what comes in joins what is here.

import { moment } from "../words/time.js";
import { storedGames } from "./games.js";
import { revise } from "./items.js";
import { noteGame } from "./seen.js";
import { CACHE, FORMAT, keys, readText, writeTexts } from "./storage.js";

/** The text of each item that is not a cache. */
export function lastingTexts() {
  const lasting = keys.peek().filter((key) => !key.startsWith(CACHE));
  return Object.fromEntries(lasting.map((key) => [key, readText(key) ?? ""]).filter(([, text]) => text));
}

/** The text of the export file. */
export function exportAll() {
  return JSON.stringify({ app: "pysky", version: FORMAT, items: lastingTexts() }, null, 1);
}

/**
 * Gives what there is to say of how it went.
 * @param {string} text An export file's.
 * @param {JobOptions} [options]
 * @returns {Promise<Said>}
 */
export async function importAll(text, options) {
  const { changes, says } = await revise(
    "store.import",
    () => ({ text, items: lastingTexts(), now: moment() }),
    options,
  );
  storeAdded(changes);
  return says;
}

/** @param {Record<string, string>} changes */
export function storeAdded(changes) {
  writeTexts(changes);
  for (const { save } of storedGames.peek()) noteGame(save);
}
