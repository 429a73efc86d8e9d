/** Saved games, one key each. A log only ever grows, which is how two browser tabs tell whose game is further on. */
/** @import { Save } from "../bridge.js" */
/** @import { GameMode } from "../types.js" */
import { moment, today } from "../ui/words.js";
import { keepDailies } from "./dailies.js";
import { noteGame } from "./seen.js";
import { keys, newId, read, remove, write } from "./storage.js";

const LAST_TIME = Date.UTC(9999, 0);

/** @param {any} save */
export function isSave(save) {
  const { mode, puzzle, moves, elapsed, updated } = save;
  const timed = Number.isFinite(elapsed) && Number.isFinite(updated) && Math.abs(updated) < LAST_TIME;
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
  save.helped ||= safe && Boolean(stored?.helped);
  noteGame(save);
  if (!stored) keepDailies([save]);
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
  noteGame(save);
  keepDailies([save]);
  if (stored && continues(save, stored)) remove(`game:${id}`);
}

/** @param {Save} save */
export function inProgress(save) {
  return save.moves.length > (save.preset ?? 0) && !save.finished;
}

/**
 * The one rule for a game that is left, however it is left. What goes is finished, or untouched and easily had again.
 * @param {Save} save
 */
export function worthKeeping(save) {
  if (save.finished) return Boolean(save.daily && (save.daily >= today() || moment(save.updated).day >= today()));
  return inProgress(save) || Boolean(save.series);
}

/**
 * @param {GameMode} mode
 * @param {(save: Save) => boolean} matches
 */
export function findGame(mode, matches) {
  return allGames().find(({ save }) => save.mode === mode && matches(save));
}
