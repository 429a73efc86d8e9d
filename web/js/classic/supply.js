// New puzzles. The next one is made in the background while this one is played.

/** @import { JobOptions } from "../engine/engine.js" */
/** @import { Recipe } from "../game/Chooser.jsx" */
import { call } from "../engine/engine.js";
import { settings } from "../store/settings.js";
import { useResult } from "../ui/tasks.js";

/** @type {Map<string, string>} A puzzle that is ready, by the JSON of its recipe. */
const spares = new Map();

/** @returns {Recipe} */
export function chosenRecipe() {
  const { size, level, rules, style } = settings.value;
  return { size, level, rules, style };
}

/**
 * A failure is not reported here, but when the puzzle is wanted and made again.
 * @param {Recipe | null} recipe
 */
export function useSpare(recipe) {
  const key = JSON.stringify(recipe);
  const make = async (/** @type {JobOptions} */ options) => {
    if (recipe && !spares.has(key)) spares.set(key, (await call("make", recipe, { ...options, background: true }))[0]);
  };
  useResult(make, [key], () => {});
}

/**
 * A spare that is not ready could be behind any amount of other background work, so it is not waited for.
 * @param {Recipe} recipe
 * @param {JobOptions} options
 */
export async function makePuzzle(recipe, options) {
  const key = JSON.stringify(recipe);
  const spare = spares.get(key);
  spares.delete(key);
  return { puzzle: spare ?? (await call("make", recipe, options))[0], level: recipe.level };
}
