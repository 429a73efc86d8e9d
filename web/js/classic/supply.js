/** The next puzzle is made in the background while this one is played. */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";

/** @typedef {{size: number, level: string}} Recipe */

/** @type {{name: string, puzzle: Promise<string>, stop: AbortController} | null} */
let spare = null;

/** @param {Recipe} recipe */
export function prepare({ size, level }) {
  const name = `${size} ${level}`;
  if (spare?.name === name) return spare;
  spare?.stop.abort();
  const stop = new AbortController();
  const made = call("make", { size, level }, { background: true, signal: stop.signal });
  const next = { name, stop, puzzle: made.then(([puzzle]) => puzzle) };
  // Whoever takes it hears of a failure; until then it is only forgotten.
  next.puzzle.catch(() => {
    if (spare === next) spare = null;
  });
  spare = next;
  return next;
}

/**
 * @param {Recipe} recipe
 * @param {JobOptions} options
 */
export function take(recipe, { signal }) {
  const taken = prepare(recipe);
  spare = null;
  signal?.addEventListener("abort", () => taken.stop.abort());
  return taken.puzzle;
}
