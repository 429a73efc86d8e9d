/** Saved games, one key each. A log only ever grows, which is how two browser tabs tell whose game is further on. */
/** @import { GameMode, GameView, Save } from "../types.js" */
import { keys, newId, read, readText, remove, tryToStore, write } from "./storage.js";

/** @param {any} save */
export function isSave(save) {
  const { mode, puzzle, moves, elapsed, updated } = save;
  const timed = Number.isFinite(elapsed) && Number.isFinite(updated);
  return ["classic", "proof"].includes(mode) && typeof puzzle === "string" && Array.isArray(moves) && timed;
}

/**
 * @param {string} id
 * @returns {Save | null}
 */
export function readGame(id) {
  return read(`game:${id}`, isSave);
}

/** Newest first. */
export function allGames() {
  return keys("game:")
    .flatMap((key) => {
      const id = key.slice("game:".length);
      const save = readGame(id);
      return save ? [{ id, save }] : [];
    })
    .sort((a, b) => b.save.updated - a.save.updated);
}

/**
 * Whether `later` holds all that `earlier` does.
 * @param {Save} later
 * @param {Save} earlier
 */
export function continues(later, earlier) {
  const sameGame = later.mode === earlier.mode && later.puzzle === earlier.puzzle;
  return sameGame && earlier.moves.every((move, index) => move === later.moves[index]);
}

/**
 * Gives the id that the game is now under: a new one where another tab has taken it a different way.
 * @param {string} id
 * @param {Save} save
 */
export function writeGame(id, save) {
  const stored = readGame(id);
  const safe = !stored || continues(save, stored);
  if (!safe && continues(stored, save)) return id;
  const home = safe ? id : newId();
  write(`game:${home}`, save);
  return home;
}

/**
 * Unless another tab has played on.
 * @param {string} id
 * @param {Save} save
 */
export function discardGame(id, save) {
  const stored = readGame(id);
  if (stored && continues(save, stored)) remove(`game:${id}`);
}

/**
 * This file's address changes with each release, so a view of another shape is never drawn.
 * @param {string} id
 * @param {Save} save
 */
function stamp(id, save) {
  return `${import.meta.url} ${id} ${save.moves.length}\n`;
}

/**
 * The last view lets a return visit show the board before Python is up.
 * @param {string} id
 * @param {Save} save
 * @param {GameView} view
 */
export function keepView(id, save, view) {
  tryToStore(`view:${save.mode}`, stamp(id, save) + JSON.stringify(view));
}

/**
 * @param {string} id
 * @param {Save} save
 * @returns {GameView | null}
 */
export function keptView(id, save) {
  const text = readText(`view:${save.mode}`);
  const start = stamp(id, save);
  return text?.startsWith(start) ? JSON.parse(text.slice(start.length)) : null;
}

/** @param {Save} save */
export function inProgress(save) {
  return save.moves.length > 0 && !save.finished;
}

/**
 * @param {GameMode} mode
 * @param {(save: Save) => boolean} matches
 */
export function findGame(mode, matches) {
  return allGames().find(({ save }) => save.mode === mode && !save.finished && matches(save));
}
