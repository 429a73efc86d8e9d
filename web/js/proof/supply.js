import { call } from "../engine/engine.js";
import { changeSettings, settings } from "../store/settings.js";

/**
 * New puzzles for Proof, by its settings. A seed gives one series, however many puzzles are asked for at a time.
 * @param {number} count
 * @param {import("../engine/engine.js").JobOptions} options
 */
export async function makeProofPuzzles(count, options) {
  const { proofSize: size, proofRules: rules, proofGivens: givens, proofClues: clues } = settings.peek();
  const { proofInfeasible: infeasible, proofSeed: seed, proofDrawn: skip } = settings.peek();
  const made = await call("make", { size, rules, givens, clues, infeasible, seed: seed || null, skip, count }, options);
  if (seed) changeSettings({ proofDrawn: skip + made.length });
  return made;
}
