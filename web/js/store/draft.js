// The Workshop's puzzle, with what came before and after it for Undo and Redo.

/** @import { DraftView } from "../bridge.js" */
import { CACHE, isLike, stored } from "./storage.js";

const MAX_UNDOS = 500;

/** @typedef {{puzzle: string, past: string[], future: string[]}} Draft Each text is a state, as Python wrote it. */

/** @param {any} value */
export function isDraft({ puzzle, past, future }) {
  return [past, future].every(Array.isArray) && [puzzle, ...past, ...future].every((text) => typeof text === "string");
}

export const draft = stored("draft", /** @type {Draft | null} */ (null), isDraft);

const kept = stored(`${CACHE}draft`, /** @type {{release: string, view: DraftView} | null} */ (null), (value) =>
  isLike(value, { release: "", view: { draft: "", board: {} } }),
);

/**
 * Makes this the present state. Undo brings back the one before.
 * @param {string} puzzle
 */
export function editDraft(puzzle) {
  const now = draft.fresh();
  if (now?.puzzle === puzzle) return;
  draft.set({ puzzle, past: now ? [...now.past, now.puzzle].slice(-MAX_UNDOS) : [], future: [] });
}

/** @param {"past" | "future"} towards Undo, or redo. */
export function travelDraft(towards) {
  const now = draft.fresh();
  const puzzle = now?.[towards].at(-1);
  if (!now || !puzzle) return;
  const behind = towards === "past" ? "future" : "past";
  draft.set({ ...now, puzzle, [towards]: now[towards].slice(0, -1), [behind]: [...now[behind], now.puzzle] });
}

/**
 * The last view lets a visit show the board before Python is up. This script's address changes with each release, so
 * a view of another shape is never drawn.
 * @param {DraftView} view
 */
export function keepDraftView(view) {
  kept.set({ release: import.meta.url, view });
}

export function keptDraftView() {
  const last = kept.peek();
  return last?.release === import.meta.url && last.view.draft === draft.peek()?.puzzle ? last.view : null;
}
