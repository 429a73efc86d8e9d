// New puzzles. In Classic the next one is made in the background while this one is played.

/** @import { Save } from "../bridge.js" */
/** @import { Recipe } from "./Chooser.jsx" */
import { call } from "../engine/engine.js";
import { changeSettings, settings } from "../store/settings.js";
import { moveOn } from "../ui/address.js";
import { useResult } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";
import { openGame, startQueued } from "./starting.js";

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
 * New puzzles for Proof, by its settings. A seed gives one series, however many puzzles are asked for at a time.
 * @param {number} count
 * @param {JobOptions} options
 */
export async function makeProofPuzzles(count, options) {
  const { proofSize: size, proofRules: rules, proofGivens: givens, proofClues: clues } = settings.peek();
  const { proofInfeasible: infeasible, proofSeed: seed, proofDrawn: skip } = settings.peek();
  const made = await call("make", { size, rules, givens, clues, infeasible, seed: seed || null, skip, count }, options);
  if (seed) changeSettings({ proofDrawn: skip + made.length });
  return made;
}

/**
 * A game of a new puzzle, of the kind that the settings name.
 * @param {Save["mode"]} mode
 * @param {JobOptions} options
 */
export async function freshGame(mode, options) {
  if (mode === "proof") {
    const [puzzle] = await makeProofPuzzles(1, options);
    return openGame(mode, puzzle, { series: settings.peek().proofSeed !== "" }, options);
  }
  // A spare that is not ready could be behind any amount of other background work, so it is not waited for.
  const recipe = chosenRecipe();
  const spare = spares.get(JSON.stringify(recipe));
  spares.delete(JSON.stringify(recipe));
  return openGame(mode, spare ?? (await call("make", recipe, options))[0], { level: recipe.level }, options);
}

/** @type {typeof freshGame} The queue comes first. */
export async function nextGame(mode, options) {
  return (await startQueued(mode, options)) ?? freshGame(mode, options);
}

/** @type {(mode: Save["mode"]) => Command} */
export function nextPuzzle(mode) {
  return {
    label: t("Next puzzle"),
    busy: t("Making a puzzle…"),
    job: (options) => nextGame(mode, options).then(moveOn),
  };
}
