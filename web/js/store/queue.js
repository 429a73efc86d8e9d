// The puzzles to play next, which Classic and Proof share. Remarks and unread lines keep their places among them.

/** @import { QueueEntry } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
import { computed } from "@preact/signals";
import { call, EngineError } from "../engine/engine.js";
import { say } from "../words/catalogue.js";
import { stored } from "./storage.js";

const MAX_PUZZLES = 10_000;

/** @param {any[]} value */
export const isQueue = (value) => value.every((entry) => typeof (entry.puzzle ?? entry.text) === "string");

export const queue = stored("queue", /** @type {QueueEntry[]} */ ([]), isQueue);

/** The IDs of its puzzles, in order. */
export const queuedPuzzles = computed(() => queue.value.flatMap(({ puzzle }) => puzzle ?? []));

/**
 * Throws, and changes nothing, where the queue would be too long.
 * @param {(entries: QueueEntry[]) => QueueEntry[]} change
 */
export function changeQueue(change) {
  const entries = change(queue.fresh());
  if (entries.filter(({ puzzle }) => puzzle).length > MAX_PUZZLES) {
    throw new EngineError("input", say("There are too many puzzles: the limit is {limit}.", { limit: MAX_PUZZLES }));
  }
  queue.set(entries);
}

/**
 * @param {QueueEntry[]} more
 * @param {"front" | "back"} [end]
 */
export function addToQueue(more, end = "back") {
  changeQueue((entries) => (end === "front" ? [...more, ...entries] : [...entries, ...more]));
}

/** @typedef {{order?: string, rules?: string}} ReadingChoices How the player has chosen to read a text. */

/**
 * Reads text onto the end of the queue, or in place of an entry that is being mended. Gives what Python read.
 * @param {string} text
 * @param {ReadingChoices & {replacing?: QueueEntry}} [how]
 * @param {JobOptions} [options]
 */
export async function readIntoQueue(text, { replacing, ...choices } = {}, options = {}) {
  const reading = await call("queue.read", { text, ...choices }, options);
  changeQueue((entries) => replaced(entries, replacing, reading.entries));
  return reading;
}

/** @param {QueueEntry} entry */
export function removeFromQueue(entry) {
  changeQueue((entries) => replaced(entries, entry, []));
}

/**
 * Adds to the end what is neither in the queue nor among these puzzles.
 * @param {QueueEntry[]} more
 * @param {string[]} known
 */
export function mergeIntoQueue(more, known) {
  const present = new Set([...known, ...queue.fresh().map(wordsOf)]);
  addToQueue(more.filter((entry) => !present.has(wordsOf(entry))));
}

/** @param {QueueEntry} entry */
function wordsOf({ puzzle, text }) {
  return puzzle ?? text;
}

/**
 * Where the queue has no such entry, the others go at its end.
 * @param {QueueEntry[]} entries
 * @param {QueueEntry | undefined} old
 * @param {QueueEntry[]} others
 */
function replaced(entries, old, others) {
  if (!old) return [...entries, ...others];
  const index = entries.includes(old) ? entries.indexOf(old) : entries.map(wordsOf).indexOf(wordsOf(old));
  return index < 0 ? [...entries, ...others] : [...entries.slice(0, index), ...others, ...entries.slice(index + 1)];
}
