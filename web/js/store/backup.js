// All saved data as one file, and back. Importing adds to what is here, and destroys none of it.

/** @import { Save } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
/** @import { Said } from "../words/catalogue.js" */
import { computed } from "@preact/signals";
import { call, EngineError } from "../engine/engine.js";
import { say } from "../words/catalogue.js";
import { moment } from "../words/time.js";
import { areDailies, keepDailies } from "./dailies.js";
import { broughtDraft, isDraft, workshopDraft } from "./draft.js";
import { addGame, continues, gameItem, games, isSave, storedGames } from "./games.js";
import { addLearning, isLearning } from "./learning.js";
import { changePrinting, isPrinting, printing } from "./printing.js";
import { isQueue, mergeIntoQueue } from "./queue.js";
import { addRecords, areRecords, recordLateWins } from "./records.js";
import { addSeen, isSeen } from "./seen.js";
import { areSettings, changeSettings } from "./settings.js";
import { addTrials, areTrials, isRun, run } from "./skills.js";
import { ASIDE, CACHE, FORMAT, isLike, keepAside, keys, parsed, readText } from "./storage.js";

/**
 * How each kind of item is known to be whole, and how it joins what is here. A kind is its key, up to any colon.
 * @type {Record<string, {isWhole: (value: any) => boolean, add: (value: any, id: string) => unknown}>}
 */
const KINDS = {
  game: { isWhole: isSave, add: addImportedGame },
  queue: { isWhole: isQueue, add: (entries) => mergeIntoQueue(entries, puzzlesInPlay()) },
  records: { isWhole: areRecords, add: addRecords },
  dailies: { isWhole: areDailies, add: keepDailies },
  seen: { isWhole: isSeen, add: addSeen },
  learning: { isWhole: isLearning, add: addLearning },
  skills: { isWhole: areTrials, add: addTrials },
  practice: { isWhole: isRun, add: (more) => run.fresh() || run.set(more) },
  draft: { isWhole: isDraft, add: (more) => addDraft(workshopDraft, more) },
  brought: { isWhole: isDraft, add: (more) => addDraft(broughtDraft, more) },
  settings: { isWhole: areSettings, add: changeSettings },
  printing: { isWhole: isPrinting, add: (choices) => printing.peek().pack.length || changePrinting(choices) },
};

/** What could not be opened, each with the key that it had. `remove(key)` of storage.js deletes one. */
export const itemsAside = computed(() =>
  keys.value.filter((key) => key.startsWith(ASIDE)).map((key) => ({ key, was: key.split(":").slice(2).join(":") })),
);

/** The text of the export file. */
export function exportAll() {
  return JSON.stringify({ app: "pysky", version: FORMAT, items: lastingTexts() }, null, 1);
}

function lastingTexts() {
  const lasting = keys.peek().filter((key) => !key.startsWith(CACHE) && readText(key) !== null);
  return Object.fromEntries(lasting.map((key) => [key, readText(key)]));
}

/**
 * Gives how many items brought something new, how many did not, and why each of the others was set aside.
 * @param {string} text An export file's.
 * @param {JobOptions} [options]
 */
export async function importAll(text, { signal, onProgress } = {}) {
  const file = parsed(text, (value) => value.app === "pysky" && isLike(value, { version: 0, items: {} }));
  if (!file) throw new EngineError("input", say("Nothing was imported: that file is damaged, or not pysky’s export."));
  if (file.version > FORMAT) {
    throw new EngineError("input", say("Nothing was imported: that file is from a newer version of pysky."));
  }
  const items = inOrder(Object.entries(file.items).map(([key, item]) => ({ key, item })));
  const result = { added: 0, known: 0, refused: /** @type {{key: string, cause: Said}[]} */ ([]) };
  for (const [done, { key, item }] of items.entries()) {
    if (signal?.aborted) break;
    onProgress?.({ done, total: items.length });
    const before = [keys.peek().length, readText(key)];
    const cause = await importItem(key, typeof item === "string" ? item : JSON.stringify(item), file.version < FORMAT);
    if (cause) result.refused.push({ key, cause });
    else if (before[0] === keys.peek().length && before[1] === readText(key)) result.known += 1;
    else result.added += 1;
  }
  await recordLateWins();
  return result;
}

/**
 * Games go last, so that the queue which came with them keeps a puzzle that is also one of theirs.
 * @template {{key: string}} Item
 * @param {Item[]} items
 */
export function inOrder(items) {
  return [...items].sort((a, b) => Number(a.key.startsWith("game:")) - Number(b.key.startsWith("game:")));
}

/**
 * Adds one item to what is here; to add it again changes nothing. One that cannot be read is set aside, and the result
 * is then the cause.
 * @param {string} key
 * @param {string} text
 * @param {boolean} isOlder Whether it is of an earlier format.
 * @returns {Promise<Said | null>}
 */
export async function importItem(key, text, isOlder) {
  if (key.startsWith(ASIDE)) {
    keepAside(key, text);
    return null;
  }
  const [kind, ...id] = key.split(":");
  try {
    if (!Object.hasOwn(KINDS, kind)) throw new EngineError("input", say("This version of pysky does not know it."));
    const present = isOlder ? JSON.stringify(await call("save.migrate", { key, text, now: moment() })) : text;
    const value = parsed(present, KINDS[kind].isWhole);
    if (!value) throw new EngineError("input", say("It is damaged."));
    await KINDS[kind].add(value, id.join(":"));
    return null;
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    keepAside(key, text);
    return error.said;
  }
}

function puzzlesInPlay() {
  return games.peek().flatMap(({ save }) => (save.finished ? [] : save.puzzle));
}

/**
 * A game that went another way here is kept beside it.
 * @param {Save} save
 * @param {string} id
 */
async function addImportedGame(save, id) {
  await call("save.verify", { save });
  const here = gameItem(id).fresh();
  if (!here || (continues(save, here) && !continues(here, save))) addGame(save, id);
  else if (!storedGames.peek().some((game) => continues(game.save, save))) addGame(save);
  keepDailies([save]);
}

/**
 * @param {import("./draft.js").DraftStore} store
 * @param {import("./draft.js").Draft} more
 */
async function addDraft(store, more) {
  await call("workshop.edit", { draft: more.puzzle });
  if (store.item.fresh()) store.edit(more.puzzle);
  else store.item.set(more);
}
