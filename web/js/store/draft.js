/** The Workshop's puzzle, with what came before and after it for Undo and Redo. */
import { read, write } from "./storage.js";

const MAX_UNDOS = 500;

/** @typedef {{puzzle: string, past: string[], future: string[]}} Draft Each text is a state, as Python wrote it. */

/** @param {any} draft */
export function isDraft({ puzzle, past, future }) {
  return (
    Array.isArray(past) && Array.isArray(future) && [puzzle, ...past, ...future].every((id) => typeof id === "string")
  );
}

/** @returns {Draft | null} */
export function readDraft() {
  return read("draft", isDraft);
}

/**
 * @param {Draft | null} draft
 * @param {string} puzzle
 * @returns {Draft}
 */
export function edited(draft, puzzle) {
  if (draft?.puzzle === puzzle) return draft;
  return { puzzle, past: draft ? [...draft.past, draft.puzzle].slice(-MAX_UNDOS) : [], future: [] };
}

/**
 * A draft that another tab stored meanwhile joins the history, where Undo finds it.
 * @param {Draft} draft
 * @param {Draft | null} replacing
 */
export function writeDraft(draft, replacing) {
  const other = readDraft()?.puzzle;
  const foreign = other && other !== replacing?.puzzle && other !== draft.puzzle;
  const kept = foreign ? { ...draft, past: [...draft.past, other] } : draft;
  write("draft", kept);
  return kept;
}
