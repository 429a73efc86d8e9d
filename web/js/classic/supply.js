/** The next puzzle is made in the background while this one is played. */
/** @import { Recipe } from "../game/chooser.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";

/** @type {{name: string, puzzle: string | null, stop: AbortController} | null} */
let spare = null;

/** @param {Recipe} recipe */
function nameOf({ size, level, rules, style }) {
  return `${size} ${level} ${rules} ${style}`;
}

/** @param {Recipe} recipe */
export async function prepare(recipe) {
  if (spare?.name === nameOf(recipe)) return;
  spare?.stop.abort();
  /** @type {NonNullable<typeof spare>} */
  const next = { name: nameOf(recipe), puzzle: null, stop: new AbortController() };
  spare = next;
  // A failure is reported when the puzzle is wanted, and made again.
  [next.puzzle] = await call("make", recipe, { background: true, signal: next.stop.signal }).catch(() => [null]);
}

/**
 * A spare that is not ready could be behind any amount of other background work, so it is not waited for.
 * @param {Recipe} recipe
 * @param {JobOptions} options
 * @returns {Promise<string>}
 */
export async function take(recipe, options) {
  const ready = spare?.name === nameOf(recipe) ? spare.puzzle : null;
  spare?.stop.abort();
  spare = null;
  return ready ?? (await call("make", recipe, options))[0];
}
