/** The nodes of cells and clues, and what they say to a screen reader. */
/** @import { BoardView, Street } from "../bridge.js" */
import { el, fill } from "../ui/dom.js";
import { describe } from "./skyline.js";

/** @type {Record<string, string>} */
const SPOKEN_FLAGS = {
  given: "given",
  broken: "at fault",
  wrong: "wrong",
  guess: "since the save point",
  ticked: "ticked off",
  unchecked: "needs checking",
  green: "unchanged since its last check",
  clash: "part of the clash",
  spare: "spare",
  differs: "differs between solutions",
  evidence: "evidence",
  target: "conclusion",
};

/**
 * @typedef {object} CellLook
 * @property {number} height
 * @property {number[]} marks
 * @property {number[]} struck
 * @property {number} ghost A height that is proposed, or typed and not yet taken.
 * @property {string[]} flags
 */

/** @param {string[]} flags */
function spoken(flags) {
  return flags.flatMap((flag) => SPOKEN_FLAGS[flag] ?? []);
}

/**
 * @param {HTMLElement} node
 * @param {BoardView} view
 * @param {number} cell
 * @param {CellLook} look
 */
export function drawCell(node, { size: n, symbols }, cell, { height, marks, struck, ghost, flags }) {
  const label = [`Row ${Math.floor(cell / n) + 1}`, `column ${(cell % n) + 1}`, height || "empty"];
  const kept = marks.filter((mark) => !struck.includes(mark));
  if (kept.length) label.push(`marks ${kept.join(" ")}`);
  if (struck.length) label.push(`struck ${struck.join(" ")}`);
  if (ghost) label.push(`${ghost} proposed`);
  node.setAttribute("aria-label", [...label, ...spoken(flags)].join(", "));
  const shown = ghost || height;
  node.className = ["cell", ...flags, ghost ? "ghost" : ""].join(" ");
  node.style.setProperty("--height", String(shown / Math.max(...symbols)));
  if (shown) return fill(node, el("i", { class: "tower" }), el("span", { class: "digit" }, String(shown)));
  // Drawn by CSS, so that the slots do not run together into one number as text.
  const slot = (/** @type {number} */ mark) =>
    el(struck.includes(mark) ? "s" : "span", { "data-mark": [...marks, ...struck].includes(mark) && mark });
  fill(node, marks.length + struck.length > 0 && el("span", { class: "marks" }, ...symbols.map(slot)));
}

/**
 * @param {HTMLElement} node
 * @param {{value: number, ghost: number, street: Street, flags: string[]}} look
 */
export function drawClue(node, { value, ghost, street, flags }) {
  node.setAttribute("aria-label", [street.name, value || "blank", ...spoken(flags)].join(", "));
  node.setAttribute("aria-description", `${street.summary}: ${describe(street)}`);
  node.className = ["clue", ...flags, value ? "" : "blank", ghost ? "ghost" : ""].join(" ");
  fill(node, el("span", {}, String(ghost || value || "")));
}
