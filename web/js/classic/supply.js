// New puzzles. The next one is made in the background while this one is played.

/** @import { Save } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
/** @import { Recipe } from "../game/Chooser.jsx" */
import { call } from "../engine/engine.js";
import { openGame, startQueued } from "../game/starting.js";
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
 * The id of a game of the chosen kind. A spare that is not ready could be behind any amount of other background work,
 * so it is not waited for.
 * @param {JobOptions} options
 */
export async function freshGame(options) {
  const recipe = chosenRecipe();
  const spare = spares.get(JSON.stringify(recipe));
  spares.delete(JSON.stringify(recipe));
  const level = /** @type {Save["level"]} */ (recipe.level);
  return openGame("classic", spare ?? (await call("make", recipe, options))[0], { level });
}

/**
 * The id of the next game. The queue comes first.
 * @param {JobOptions} options
 */
export async function nextGame(options) {
  return (await startQueued("classic")) ?? freshGame(options);
}
