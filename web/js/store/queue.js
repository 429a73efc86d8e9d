// The puzzles to play next, which Classic and Proof share. Remarks and unread lines keep their places among them.

/** @import { QueueEntry } from "../bridge.js" */
import { computed } from "@preact/signals";
import { call, refuse } from "../engine/engine.js";
import { say } from "../words/catalogue.js";
import { stored } from "./items.js";

const MAX_PUZZLES = 10_000;

export const queue = stored("queue", /** @type {QueueEntry[]} */ ([]), [{}]);

/** The IDs of its puzzles, in order. */
export const queuedPuzzles = computed(() => queue.value.flatMap(({ puzzle }) => puzzle ?? []));

/**
 * Throws, and changes nothing, where the queue would be too long.
 * @param {(entries: QueueEntry[]) => QueueEntry[]} change
 */
export function changeQueue(change) {
  const entries = change(queue.fresh());
  if (entries.filter(({ puzzle }) => puzzle).length > MAX_PUZZLES) {
    refuse(say("There are too many puzzles: the limit is {limit}.", { limit: MAX_PUZZLES }));
  }
  queue.set(entries);
}

/** @param {QueueEntry[]} more */
export function addToQueue(more) {
  changeQueue((entries) => [...entries, ...more]);
}

/** @typedef {{order?: string, rules?: string}} ReadingChoices How the player has chosen to read a text. */

/**
 * Reads text onto the end of the queue, or in place of an entry that is being mended.
 * @param {string} text
 * @param {ReadingChoices & {replacing?: QueueEntry}} [how]
 * @param {JobOptions} [options]
 */
export async function readIntoQueue(text, { replacing, ...choices } = {}, options = {}) {
  replaceInQueue(replacing, await call("queue.read", { text, ...choices }, options));
}

/** @param {QueueEntry} entry */
export function removeFromQueue(entry) {
  replaceInQueue(entry, []);
}

/**
 * Where the queue has no such entry, the others go at its end.
 * @param {QueueEntry | undefined} old
 * @param {QueueEntry[]} others
 */
function replaceInQueue(old, others) {
  const isAlike = (/** @type {QueueEntry} */ entry) => entry.puzzle === old?.puzzle && entry.text === old?.text;
  changeQueue((entries) => {
    const index = old && entries.includes(old) ? entries.indexOf(old) : entries.findIndex(isAlike);
    return index < 0 ? [...entries, ...others] : entries.toSpliced(index, 1, ...others);
  });
}
