/** The next puzzle is made in the background while this one is played. */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";

/** @typedef {{size: number, level: string}} Recipe */

/** @type {{name: string, puzzle: string | null, stop: AbortController} | null} */
let spare = null;

/** @param {Recipe} recipe */
function nameOf({ size, level }) {
  return `${size} ${level}`;
}

/** @param {Recipe} recipe */
export async function prepare({ size, level }) {
  if (spare?.name === nameOf({ size, level })) return;
  spare?.stop.abort();
  /** @type {NonNullable<typeof spare>} */
  const next = { name: nameOf({ size, level }), puzzle: null, stop: new AbortController() };
  spare = next;
  // A failure is reported when the puzzle is wanted, and made again.
  [next.puzzle] = await call("make", { size, level }, { background: true, signal: next.stop.signal }).catch(() => [
    null,
  ]);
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
