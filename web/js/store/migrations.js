/** The one place where an item of an older format becomes one of the present format (docs/saves.md). */
import { duration } from "../ui/words.js";

/** @type {Record<number, (key: string, item: any) => object>} By format: the fields that the next one changes. */
const STEPS = {
  1: (key, item) => (key.startsWith("game:") ? gameFromFormat1(item) : {}),
};

/** @param {any} save Not yet checked, so it may be damaged. */
function gameFromFormat1({ mode, moves, practice, finished, elapsed, daily }) {
  return {
    // A practice position was the log's first move, unless it was the empty board.
    preset: practice && /^set \S+ /.test(moves?.[0]) ? 1 : 0,
    // Where a puzzle came from was not stored, so an untouched one is kept.
    series: moves?.length === 0 && !daily && !practice,
    // The win is in the records already.
    praise: finished && mode === "classic" ? `Finished in ${duration(elapsed)}.` : null,
  };
}

/**
 * @param {string} key
 * @param {any} item
 */
export function migrated(key, item) {
  let result = item;
  while (typeof result?.version === "number" && result.version in STEPS) {
    result = { ...result, ...STEPS[result.version](key, result), version: result.version + 1 };
  }
  return result;
}
