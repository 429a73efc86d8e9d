/** @import { JobOptions } from "../engine/engine.js" */
import { call } from "../engine/engine.js";
import { openGame, startQueued } from "../game/starting.js";
import { changeSettings, settings } from "../store/settings.js";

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
 * The id of a game of a new puzzle.
 * @param {JobOptions} options
 */
export async function freshProofGame(options) {
  const [puzzle] = await makeProofPuzzles(1, options);
  return openGame("proof", puzzle, { series: settings.peek().proofSeed !== "" });
}

/**
 * The id of the next game. The queue comes first.
 * @param {JobOptions} options
 */
export async function nextProofGame(options) {
  return (await startQueued("proof")) ?? freshProofGame(options);
}
