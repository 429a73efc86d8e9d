// What the player has seen of each puzzle. It outlives the game, so that starting afresh does not shed it.

/** @import { Save } from "../bridge.js" */
import { isLike, stored } from "./storage.js";

const MAX_PUZZLES = 1000;
const FACTS = /** @type {const} */ (["helped", "revealed", "finished"]);

/** @typedef {Record<(typeof FACTS)[number], string[]>} Seen The puzzles of which each fact holds, newest last. */

/** @type {Seen} */
const NOTHING = { helped: [], revealed: [], finished: [] };

export const isSeen = (/** @type {unknown} */ value) => isLike(value, NOTHING);
export const seen = stored("seen", NOTHING, isSeen);

/** @param {string} puzzle */
export function seenOf(puzzle) {
  return FACTS.filter((fact) => seen.peek()[fact].includes(puzzle));
}

/** @param {Partial<Seen>} more */
export function addSeen(more) {
  const all = { ...seen.fresh() };
  for (const fact of FACTS) all[fact] = [...new Set([...all[fact], ...(more[fact] ?? [])])].slice(-MAX_PUZZLES);
  seen.set(all);
}

/** @param {string} puzzle */
export function noteAnswerShown(puzzle) {
  addSeen({ helped: [puzzle], revealed: [puzzle] });
}

/** @param {Save} save */
export function noteGame(save) {
  const known = seenOf(save.puzzle);
  for (const fact of FACTS) if (save[fact] && !known.includes(fact)) addSeen({ [fact]: [save.puzzle] });
}
