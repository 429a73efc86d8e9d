// Draws the node of one cell or clue, and names it for a screen reader.

/** @import { BoardView } from "../bridge.js" */
/** @import { CellLook, ClueLook } from "./looks.js" */
import { tintOf } from "../city/palette.js";
import { PARK, symbolName, t, worded } from "../words/catalogue.js";
import { clueName, colourName } from "../words/names.js";

/** @type {Record<string, () => string>} The flags that are spoken. */
const FLAG_NAMES = {
  given: () => t("given"),
  built: () => t("built on"),
  broken: () => t("at fault"),
  wrong: () => t("wrong"),
  guess: () => t("since the save point"),
  met: () => t("met"),
  ticked: () => t("ticked off"),
  unchecked: () => t("needs checking"),
  green: () => t("unchanged since its last check"),
  clash: () => t("part of the clash"),
  suspect: () => t("may be wrong"),
  doubtful: () => t("needs checking"),
  spare: () => t("spare"),
  locked: () => t("locked"),
  stuck: () => t("where logic sticks"),
  differs: () => t("differs between solutions"),
  asked: () => t("asked for"),
  supposed: () => t("supposed"),
  focus: () => t("evidence"),
  target: () => t("conclusion"),
};

/** @param {string[]} flags */
function spokenFlags(flags) {
  return flags.flatMap((flag) => FLAG_NAMES[flag]?.() ?? []);
}

/**
 * @param {number} n
 * @param {number} cell
 * @param {CellLook} look
 */
function cellName(n, cell, { height, proposed, marks, notes, struck, colour, flags }) {
  const spelt = (/** @type {number[]} */ symbols) => symbols.map(symbolName).join(" ");
  const kept = marks.filter((mark) => !struck.includes(mark));
  const parts = [
    t("Row {row}, column {column}", { row: Math.floor(cell / n) + 1, column: (cell % n) + 1 }),
    height ? symbolName(height) : t("empty"),
    kept.length > 0 && t("marks {heights}", { heights: spelt(kept) }),
    struck.length > 0 && t("struck {heights}", { heights: spelt(struck) }),
    notes.length > 0 && t("notes {heights}", { heights: spelt(notes) }),
    proposed !== 0 && t("{height} proposed", { height: symbolName(proposed) }),
    colour > 0 && colourName(colour),
    ...spokenFlags(flags),
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * A cell's digit, letter and marks are attributes that CSS draws, so that a move changes few nodes.
 * @param {HTMLElement} node
 * @param {BoardView} view
 * @param {number} cell
 * @param {CellLook} look
 */
export function drawCell(node, { size, symbols }, cell, look) {
  const { height, proposed, marks, notes, struck, lit, colour, letter, flags } = look;
  // An argument that strikes some of a cell's marks could not be followed under a tower.
  const isAmongMarks = struck.length > 0 && flags.includes("target") && marks.includes(proposed);
  const shown = isAmongMarks ? 0 : proposed || height;
  const kind = shown === PARK ? "park" : shown ? "tower" : "lot";
  node.className = ["cell", kind, ...flags, shown && proposed ? "proposed" : ""].join(" ");
  node.style.setProperty("--tint", String(shown > 0 ? tintOf(shown, Math.max(...symbols)) : 0));
  node.setAttribute("aria-label", cellName(size, cell, look));
  node.setAttribute("aria-selected", String(flags.includes("selected")));
  Object.assign(node.dataset, { digit: shown > 0 ? shown : "", colour, letter });

  const hasMarks = !shown && marks.length + struck.length + notes.length > 0;
  if (!hasMarks) return node.replaceChildren(...(shown === PARK ? [document.createElement("i")] : []));
  if (!node.querySelector(".marks")) {
    node.innerHTML = `<span class="marks">${symbols.map((mark) => `<i data-mark="${mark}"></i>`).join("")}</span>`;
  }
  symbols.forEach((mark, index) => {
    const classes = {
      marked: marks.includes(mark),
      noted: notes.includes(mark),
      struck: struck.includes(mark),
      lit: mark === lit,
      proposed: mark === proposed,
    };
    const slot = node.children[0].children[index];
    for (const [name, isOn] of Object.entries(classes)) slot.classList.toggle(name, isOn);
  });
}

/**
 * @param {HTMLElement} node
 * @param {BoardView} view
 * @param {number} clue
 * @param {ClueLook} look
 */
export function drawClue(node, { size }, clue, { value, proposed, isBarred, street, flags }) {
  node.toggleAttribute("disabled", isBarred);
  node.setAttribute("aria-label", [clueName(size, clue), value || t("blank"), ...spokenFlags(flags)].join(", "));
  node.setAttribute("aria-description", street ? worded(street.says) : "");
  node.className = ["clue", ...flags, value ? "" : "blank", proposed ? "proposed" : ""].join(" ");
  node.dataset.digit = String(proposed || value || "");
}
