/** The nodes of cells and clues, and what they say to a screen reader. */
/** @import { BoardView, Street } from "../bridge.js" */
import { el, fill } from "../ui/dom.js";
import { PARK, symbolFace, symbolName } from "../ui/symbols.js";
import { describe } from "./skyline.js";

/** @type {Record<string, string>} */
const SPOKEN_FLAGS = {
  given: "given",
  built: "built on",
  broken: "at fault",
  wrong: "wrong",
  guess: "since the save point",
  ticked: "ticked off",
  unchecked: "needs checking",
  green: "unchanged since its last check",
  clash: "part of the clash",
  spare: "spare",
  locked: "locked",
  stuck: "where logic sticks",
  differs: "differs between solutions",
  asked: "asked for",
  supposed: "supposed",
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
  const label = [`Row ${Math.floor(cell / n) + 1}`, `column ${(cell % n) + 1}`, height ? symbolName(height) : "empty"];
  const kept = marks.filter((mark) => !struck.includes(mark));
  if (kept.length) label.push(`marks ${kept.map(symbolName).join(" ")}`);
  if (struck.length) label.push(`struck ${struck.map(symbolName).join(" ")}`);
  if (ghost) label.push(`${symbolName(ghost)} proposed`);
  node.setAttribute("aria-label", [...label, ...spoken(flags)].join(", "));
  // An argument about a cell's last few marks cannot be followed under a tower, so its answer is ringed among them.
  const isRinged = flags.includes("target") && marks.includes(ghost) && [2, 3].includes(marks.length);
  const shown = isRinged ? 0 : ghost || height;
  node.className = ["cell", ...flags, ghost && shown ? "ghost" : ""].join(" ");
  node.style.setProperty("--height", String(shown / Math.max(...symbols)));
  if (shown === PARK) return fill(node, el("i", { class: "lawn" }), symbolFace(PARK));
  if (shown) return fill(node, el("i", { class: "tower" }), el("span", { class: "digit" }, String(shown)));
  // Drawn by CSS, so that the slots do not run together into one number as text.
  const slot = (/** @type {number} */ mark) => {
    const isThere = marks.includes(mark) || struck.includes(mark);
    const face = isThere && mark === PARK && symbolFace(PARK);
    const look = { "data-mark": isThere && (face ? "" : mark), class: mark === ghost && "proposed" };
    return el(struck.includes(mark) ? "s" : "span", look, face);
  };
  const parts = [
    marks.length + struck.length > 0 && el("span", { class: "marks" }, ...symbols.map(slot)),
    flags.includes("built") && el("i", { class: "footing" }),
  ].filter((part) => part !== false);
  const [before, after] = [node.querySelector(".marks"), parts[0]];
  if (!before || !after?.matches(".marks") || parts.length !== node.children.length) return fill(node, ...parts);
  // A height changes one mark in each of its peers, and drawing all their marks again would be most of a move's time.
  [...after.children].forEach((fresh, at) => {
    if (!fresh.isEqualNode(before.children[at])) before.children[at].replaceWith(fresh);
  });
}

/**
 * @param {HTMLElement} node
 * @param {{value: number, ghost: number, street: Street, flags: string[]}} look
 */
export function drawClue(node, { value, ghost, street, flags }) {
  node.setAttribute("aria-label", [street.name, value || "blank", ...spoken(flags)].join(", "));
  node.setAttribute("aria-description", street.summary && `${street.summary}: ${describe(street)}`);
  node.className = ["clue", ...flags, value ? "" : "blank", ghost ? "ghost" : ""].join(" ");
  const digits = String(ghost || value || "");
  node.style.setProperty("--digits", String(digits.length || 1));
  fill(node, el("span", {}, digits));
}
