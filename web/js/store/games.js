// Saved games, one item each, and the rule for which of them are kept. Only Python says what a save holds.

/** @import { GameView, Patch, Save } from "../bridge.js" */
import { batch, computed } from "@preact/signals";
import { keptView, newId, stored } from "./items.js";
import { noteGame } from "./seen.js";
import { CACHE, keys } from "./storage.js";

export const GAME = "game:";
const MODEL = { mode: new Set(["classic", "proof"]), puzzle: "", moves: [], elapsed: 0, updated: 0 };
const MAX_FINISHED = 50;
const MAX_UNTOUCHED = 10;

/** @typedef {{id: string, save: Save}} Game */

/** @param {string} id */
export function gameItem(id) {
  return stored(GAME + id, /** @type {Save | null} */ (null), MODEL);
}

/**
 * A game's place. It names the puzzle too, so that the address is also a link for someone who does not have the game.
 * @param {string} id
 */
export function gamePlace(id) {
  const save = gameItem(id).peek();
  return { game: id, p: save?.puzzle, mode: save?.mode === "proof" ? "proof" : null };
}

/** Every game that is stored, newest first. */
export const storedGames = computed(() =>
  keys.value
    .filter((key) => key.startsWith(GAME))
    .flatMap((key) => {
      const id = key.slice(GAME.length);
      const save = gameItem(id).value;
      return save ? [{ id, save }] : [];
    })
    .sort((a, b) => b.save.updated - a.save.updated),
);

/** The games to show the player, newest first. One that they only glanced at is left out once there is a newer. */
export const games = computed(() => storedGames.value.filter(({ save }, index) => !index || !isPassedOver(save)));

/** The id of the game on screen. It outlasts the page if the player leaves in a game, and is otherwise null. */
export const leftOpen = stored(`${CACHE}open`, /** @type {string | null} */ (null), "");

/** Its subject is the game's id and the length of its log. */
export const lastView = /** @type {ReturnType<typeof keptView<GameView>>} */ (keptView("view"));

/** @param {Save} save */
export function inProgress(save) {
  return save.moves.length > (save.preset ?? 0) && !save.finished;
}

/** @param {Save} save It has no move, and can easily be had again. */
export function isPassedOver(save) {
  return !inProgress(save) && !save.finished && !save.series;
}

/**
 * The one rule for which games are kept. Only the player deletes one that is begun, or that came in a series. The
 * newest that are finished stay for their reviews. The newest that were passed over stay for Back and for other tabs.
 */
export function removeSurplusGames() {
  const all = storedGames.peek();
  const finished = all.filter(({ save }) => save.finished && save.win?.recorded !== false);
  const passedOver = all.filter(({ save }) => isPassedOver(save));
  for (const { id } of [...finished.slice(MAX_FINISHED), ...passedOver.slice(MAX_UNTOUCHED)]) gameItem(id).set(null);
}

/**
 * Gives its id.
 * @param {Save} save
 */
export function addGame(save, id = newId()) {
  batch(() => {
    gameItem(id).set(save);
    noteGame(save);
  });
  return id;
}

/**
 * @param {string} id
 * @param {Patch} patch
 */
export function patchGame(id, { moves, times, fields }) {
  const save = gameItem(id).fresh();
  if (!save || (!moves.length && !Object.keys(fields).length)) return;
  addGame({ ...save, ...fields, moves: save.moves.concat(moves), times: (save.times ?? []).concat(times) }, id);
}
