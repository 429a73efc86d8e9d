/** The puzzles to play next, as the player's own text. Classic and Proof share it. */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { dismiss, notify } from "../ui/notices.js";
import { firstFew } from "../ui/words.js";
import { allGames, worthKeeping } from "./games.js";
import { read, write } from "./storage.js";

/** @param {any} stored */
export function isQueue(stored) {
  return typeof stored.text === "string";
}

/** @returns {string} */
export function queueText() {
  return read("queue", isQueue)?.text ?? "";
}

/** @param {string} text */
export function setQueue(text) {
  write("queue", { text });
  dismiss("queue");
  recount();
}

/** @type {((length: number) => void)[]} */
const watchers = [];
let counting = new AbortController();
let countedText = "";

/** @param {(length: number) => void} watcher Called with the number of puzzles, after each change. */
export function watchQueueLength(watcher) {
  watchers.push(watcher);
}

/** Tells the watchers, if the queue is not as they last heard. */
export async function recount() {
  if (queueText() === countedText) return;
  countedText = queueText();
  counting.abort();
  counting = new AbortController();
  const { signal } = counting;
  // A queue that cannot be read is reported by whatever wants a puzzle from it.
  const reading = await call("queue.read", { text: countedText }, { signal, background: true }).catch(() => null);
  for (const watcher of signal.aborted ? [] : watchers) watcher(reading?.count ?? 0);
}

/** @param {string[]} parts */
export function joined(parts) {
  return parts
    .filter((part) => part.trim())
    .map((part) => part.replace(/\n+$/, ""))
    .join("\n");
}

/**
 * Throws, and changes nothing, where the queue would be too long.
 * @param {string[]} lines
 * @param {"front" | "back"} end
 */
export async function addToQueue(lines, end) {
  if (!lines.length) return;
  const longer = () => joined(end === "front" ? [...lines, queueText()] : [queueText(), ...lines]);
  await call("queue.read", { text: longer() });
  setQueue(longer());
}

/**
 * Adds what is neither in the queue nor among the unfinished games that are kept. Gives how many puzzles, or null for no change.
 * @param {string} more
 * @param {"front" | "back"} end
 * @returns {Promise<number | null>}
 */
export async function mergeIntoQueue(more, end) {
  const known = allGames().flatMap(({ save }) => (worthKeeping(save) && !save.finished ? [save.puzzle] : []));
  const { text, count } = await call("queue.sift", { more, text: queueText(), known });
  if (!text.trim()) return null;
  await addToQueue([text], end);
  return count;
}

/**
 * The first valid puzzle, which leaves the queue; null where there is none.
 * @param {JobOptions} options
 * @param {() => Promise<unknown>} ready Awaited first, so that the puzzle goes straight from the queue into a save.
 * @returns {Promise<string | null>}
 */
export async function takeFromQueue(options, ready) {
  const text = queueText();
  if (!text.trim()) return null;
  const { puzzle, rest, skipped } = await call("queue.take", { text }, options);
  await ready();
  if (options.signal?.aborted) return null;
  if (text !== queueText()) return takeFromQueue(options, ready);
  if (puzzle) setQueue(rest);
  if (skipped.length) notify(`Skipped, and left in the queue to mend:\n${firstFew(skipped)}`, { topic: "queue" });
  return puzzle;
}
