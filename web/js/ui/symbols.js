/** How what a cell holds is drawn, spoken and typed. Which symbols a puzzle has comes in its view. */
import { icon } from "./icons.js";

export const PARK = -1;
export const PARK_KEY = "x";

/** @param {number} symbol */
export function symbolName(symbol) {
  return symbol === PARK ? "park" : String(symbol);
}

/**
 * A height's digits, or a tree.
 * @param {number} symbol
 */
export function symbolFace(symbol) {
  if (symbol !== PARK) return String(symbol);
  const tree = icon("park");
  tree.classList.add("tree");
  return tree;
}
