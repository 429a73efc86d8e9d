// What outlives a game, so that starting afresh does not shed it.

/** @import { Save } from "../bridge.js" */
import { useLayoutEffect } from "preact/hooks";
import { stored } from "./items.js";

const MAX_PUZZLES = 1000;
const MAX_DAILIES = 1200;
const FACTS = /** @type {const} */ (["helped", "revealed", "finished"]);

/** @typedef {Record<(typeof FACTS)[number], string[]>} Seen The puzzles of which each fact holds, newest last. */

const seen = stored("seen", /** @type {Seen} */ ({ helped: [], revealed: [], finished: [] }));

/**
 * The puzzle of each daily that was opened, since a later release may make another for its date. Newest first.
 * @typedef {Pick<Save, "daily" | "slot" | "puzzle" | "level">} KeptDaily
 */
export const dailies = stored("dailies", /** @type {KeptDaily[]} */ ([]), [{ daily: "", slot: "", puzzle: "" }]);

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

/** @param {string | false | undefined} puzzle The one whose answer is on screen, if any. */
export function useAnswerShown(puzzle) {
  useLayoutEffect(() => {
    if (puzzle) addSeen({ helped: [puzzle], revealed: [puzzle] });
  }, [puzzle]);
}

/** @param {Save} save */
export function noteGame({ daily, slot, puzzle, level, ...facts }) {
  for (const fact of FACTS) if (facts[fact] && !seenOf(puzzle).includes(fact)) addSeen({ [fact]: [puzzle] });
  if (!daily || !slot || dailies.fresh().some((one) => one.daily === daily && one.slot === slot)) return;
  dailies.set([{ daily, slot, puzzle, level }, ...dailies.peek()].slice(0, MAX_DAILIES));
}
