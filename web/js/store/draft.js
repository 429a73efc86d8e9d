// The Workshop's puzzle, with what came before and after it for Undo and Redo.

import { stored } from "./storage.js";

const MAX_UNDOS = 500;

/** @typedef {{puzzle: string, past: string[], future: string[]}} Draft Each text is a state, as Python wrote it. */

/** @param {any} value */
export function isDraft({ puzzle, past, future }) {
  return [past, future].every(Array.isArray) && [puzzle, ...past, ...future].every((text) => typeof text === "string");
}

export const draft = stored("draft", /** @type {Draft | null} */ (null), isDraft);

/**
 * Makes this the present state. Undo brings back the one before.
 * @param {string} puzzle
 */
export function editDraft(puzzle) {
  const now = draft.fresh();
  if (now?.puzzle === puzzle) return;
  draft.set({ puzzle, past: now ? [...now.past, now.puzzle].slice(-MAX_UNDOS) : [], future: [] });
}
