/** What the player has seen of each puzzle. It outlives the game, so that starting afresh does not shed it. */
/** @import { Save } from "../bridge.js" */
import { read, write } from "./storage.js";

const MAX_PUZZLES = 1000;
const FACTS = /** @type {const} */ (["helped", "revealed", "finished"]);

/** @typedef {Record<(typeof FACTS)[number], string[]>} Seen The puzzles of which each fact holds, newest last. */

/** @param {any} stored */
export function isSeen(stored) {
  return FACTS.every((fact) => Array.isArray(stored[fact]));
}

/** @returns {Seen} */
function seen() {
  return read("seen", isSeen) ?? { helped: [], revealed: [], finished: [] };
}

/**
 * Whether any of it was new.
 * @param {Partial<Seen>} more
 */
export function addSeen(more) {
  const all = seen();
  const before = JSON.stringify(all);
  for (const fact of FACTS) all[fact] = [...new Set([...all[fact], ...(more[fact] ?? [])])].slice(-MAX_PUZZLES);
  const changed = JSON.stringify(all) !== before;
  if (changed) write("seen", all);
  return changed;
}

/** @param {string} puzzle */
export function noteAnswerShown(puzzle) {
  addSeen({ helped: [puzzle], revealed: [puzzle] });
}

/** @param {Save} save */
export function noteGame(save) {
  const facts = FACTS.filter((fact) => save[fact]);
  if (facts.length) addSeen(Object.fromEntries(facts.map((fact) => [fact, [save.puzzle]])));
}

/**
 * A game in play takes on what was seen of its puzzle anywhere else.
 * @param {Save} save
 */
export function inheritSeen(save) {
  if (save.finished) return;
  const { helped, revealed, finished } = seen();
  save.helped ||= helped.includes(save.puzzle);
  save.revealed ||= revealed.includes(save.puzzle);
  save.repeat ||= finished.includes(save.puzzle);
}
