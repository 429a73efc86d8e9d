/**
 * Where the player was: the tab, each board's game, the lesson, and a pause. Each browser tab keeps its own, and a new one starts from the
 * latest. Losing it loses no game.
 */
import { fullKey } from "./local.js";
import { readText, tryToStore } from "./storage.js";

const BOARDS = /** @type {const} */ (["classic", "daily-game", "proof"]);

/**
 * @typedef {(typeof BOARDS)[number]} BoardPlace
 * @typedef {BoardPlace | "tab" | "learn" | "paused"} Place
 */

/** @param {string} id A game's. */
export function isOnABoard(id) {
  return BOARDS.some((board) => recall(board) === id);
}

/** @param {Place} name */
export function recall(name) {
  try {
    return sessionStorage.getItem(fullKey(`place:${name}`)) ?? readText(`place:${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {Place} name
 * @param {string} value
 */
export function remember(name, value) {
  tryToStore(`place:${name}`, value);
  try {
    sessionStorage.setItem(fullKey(`place:${name}`), value);
  } catch {
    // Blocked storage: a reload starts afresh.
  }
}
