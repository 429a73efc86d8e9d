// The last view of a game, which lets a visit show the board before Python is up.

/** @import { GameView, Save } from "../bridge.js" */
import { CACHE, isLike, stored } from "./storage.js";

const kept = stored(`${CACHE}view`, /** @type {{of: string, view: GameView} | null} */ (null), (value) =>
  isLike(value, { of: "", view: { board: {}, status: [] } }),
);

/**
 * This script's address changes with each release, so a view of another shape is never drawn.
 * @param {string} id
 * @param {Save} save
 */
function subject(id, save) {
  return `${import.meta.url} ${id} ${save.moves.length}`;
}

/**
 * @param {string} id
 * @param {Save} save
 * @param {GameView} view
 */
export function keepView(id, save, view) {
  kept.set({ of: subject(id, save), view });
}

/**
 * @param {string} id
 * @param {Save | null} save
 */
export function keptView(id, save) {
  const last = kept.peek();
  return save && last?.of === subject(id, save) ? last.view : null;
}
