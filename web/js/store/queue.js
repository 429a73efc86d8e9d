/** The puzzles to play next, as the player's own text. Classic and Proof share it. */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { notify } from "../ui/notices.js";
import { firstFew } from "../ui/words.js";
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
 * The first valid puzzle, which leaves the queue; null where there is none.
 * @param {JobOptions} options
 * @returns {Promise<string | null>}
 */
export async function takeFromQueue(options) {
  const text = queueText();
  if (!text.trim()) return null;
  const { puzzle, rest, skipped } = await call("queue.take", { text }, options);
  if (text !== queueText()) return takeFromQueue(options);
  if (skipped.length) notify(`Skipped, and left in the queue to mend:\n${firstFew(skipped)}`, { topic: "queue" });
  if (puzzle) setQueue(rest);
  return puzzle;
}
