/** The words and drawings of the help. The drawings are fixed, since the rules show before Python is up. */
/** @import { BoardView, LineView } from "../bridge.js" */
import { boardPicture } from "../board/picture.js";
import { skyline } from "../board/skyline.js";
import { el } from "../ui/dom.js";

/** @param {string} text */
const p = (text) => el("p", {}, text);

/** @param {[string, string][]} pairs */
function keyList(pairs) {
  const rows = pairs.map(([keys, effect]) => el("tr", {}, el("th", { scope: "row" }, keys), el("td", {}, effect)));
  return [el("h3", {}, "Keys"), el("table", { class: "key-list" }, el("tbody", {}, ...rows))];
}

/**
 * A 3×3 board.
 * @param {Partial<BoardView>} parts
 */
function smallBoard(parts) {
  const street = { name: "", summary: "", heights: [], sights: [] };
  const [blank, none] = [Array(9).fill(0), Array(9).fill([])];
  const frame = { size: 3, rules: [], symbols: [1, 2, 3], largestClue: 3, units: [] };
  const base = { ...frame, givens: blank, heights: blank, marks: none, struck: none, flags: {}, clues: [] };
  return boardPicture({ ...base, streets: Array(12).fill(street), ...parts });
}

/**
 * @param {HTMLElement} picture
 * @param {string[]} texts
 */
function drawn(picture, ...texts) {
  return el("div", { class: "drawn" }, picture, el("div", {}, ...texts.map(p)));
}

export const LATIN_RULE = "Build a tower in every cell. Each row and each column has every height exactly once.";

export function clueRule() {
  /** @type {LineView} */
  const line = { heights: [2, 1, 4, 3, 5], sights: ["seen", "hidden", "seen", "hidden", "seen"] };
  return drawn(
    el("div", { class: "view" }, el("b", { class: "eye" }, "3"), skyline(line)),
    "A clue counts the towers that you see from there.",
    "A taller tower hides the shorter ones behind it. This 3 sees 2, 4 and 5.",
  );
}

export function rules() {
  const heights = [1, 2, 3, 3, 1, 2, 2, 3, 1];
  const solved = smallBoard({ heights, givens: heights, clues: [2, 2, 1, 2, 1, 3, 3, 1, 2, 1, 2, 2] });
  return [drawn(solved, LATIN_RULE), clueRule()];
}

export function classicHelp() {
  return [
    el("h3", {}, "Playing"),
    p("Select a cell, or drag over several. The upper row of keys builds a tower; the lower row makes a pencil mark."),
    p(
      "Or pick the height first: press its key with no cell selected, or hold it over a filled one, and then tap cells.",
    ),
    p(
      "With parks, the tree key plants or marks one, and Built marks a cell as no park. Only the towers need be placed.",
    ),
    p("Point at a clue, or hold it, to look down its street. Click it to tick it off."),
    p(
      "Hint shows where to look, then why, then does it. In the menu, Check answers “Am I right so far?” and can take you back.",
    ),
    p("Before a guess, set a save point. Games with Hint, Check or Why not? count as helped. Solve sets no record."),
    ...keyList([
      ["Arrows", "Move, also onto the clues. With Shift, select more cells"],
      ["1 to 9", "Build. For 10 and up, type both digits"],
      ["Shift + digit", "Pencil mark. For 10 and up, Shift + A, B, C and so on"],
      ["X, Shift + X; O", "With parks: a park, its mark; built on"],
      ["P, M", "Pencil on or off; fill marks"],
      ["Delete, Backspace, 0", "Erase"],
      ["Space, Enter", "Tick off a clue"],
      ["U or Ctrl+Z; R or Ctrl+Y", "Undo; redo"],
      ["H, C, W", "Hint; Check; Why not?"],
      ["S, B, D", "Save point; back to it; drop it"],
      ["Escape, ?", "Close a hint or drop the selection; this help"],
    ]),
  ];
}

export function proofHelp() {
  const clues = [0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0];
  const [all, low] = [
    [1, 2, 3],
    [1, 3],
  ];
  const tried = { clues, heights: [2, 0, 0, 0, 0, 0, 0, 0, 0], marks: [[], low, low, low, all, all, low, all, all] };
  const struck = [[2], ...Array(8).fill([])];
  return [
    p("Here you are the solver. Win by filling the grid, or by proving that it cannot be filled."),
    drawn(
      smallBoard({ ...tried, flags: { unchecked: [15] } }),
      "1. Insert. Empty cells show their valid numbers. Click one and pick. The clues of its row and column then need checking.",
    ),
    drawn(
      smallBoard({ ...tried, flags: { broken: [15] } }),
      "2. Check. Click any clue, or Check all. A failed check is a dead end. So is a cell with no valid number, or a number with no place in a line, diagonal or box.",
    ),
    drawn(
      smallBoard({ clues, marks: Array(9).fill(all), struck, flags: { unchecked: [15] } }),
      "3. Undo. Leaving a dead end strikes the number that led there, for as long as this position stands.",
    ),
    p(
      "A full grid with no clue left to check is solved. A dead end with nothing to undo proves that there is no solution. For such puzzles, tick “Allow infeasible” in Puzzle settings.",
    ),
    p("Watch lets the solver play these same moves; Solve does it at once."),
    ...keyList([
      ["Arrows", "Move, also onto the clues"],
      ["1 to 9", "Insert. For 10 and up, type both digits"],
      ["X", "With parks: insert a park"],
      ["Space, Enter", "Open the picker, or check the clue"],
      ["C", "Check all"],
      ["Escape, Backspace", "Close the picker; otherwise undo"],
    ]),
  ];
}

export function dailyHelp() {
  return [
    p("Three new puzzles come at your midnight. Solve any one, with or without hints, to add the day to your streak."),
    p(
      "A puzzle that you open on its day counts until the next day ends. A day that you lose by flying across time zones does not end a streak.",
    ),
    p("The calendar opens past days, which fill in its towers and leave the streak as it is."),
  ];
}

export function workshopHelp() {
  return [
    p(
      "Type a puzzle onto the board, paste one, or drop a file here. Typing runs along the top, bottom, left and right clues, then through the cells.",
    ),
    p(
      "After each edit you hear whether it has no solution, one or several. Numbers that clash are boxed, spare ones are underlined with dots, and cells that differ between solutions are shaded.",
    ),
    p(
      "With several solutions, the towers show how far reasoning gets, and the marks what some solution has in each other cell. Make unique and Set level can aim at a level, and leave alone what you lock.",
    ),
    p("Explain walks through the solution. To check an answer of your own, paste it as a filled grid."),
    ...keyList([
      ["Arrows", "Move"],
      ["1 to 9", "Write and go on. For 10 and up, type both digits; Enter ends a lone 1"],
      ["X", "A park, where the rules have them"],
      ["L", "Lock or unlock"],
      ["Space, 0 or a full stop", "Leave blank and go on"],
      ["Delete, Backspace", "Erase; go back and erase"],
      ["U or Ctrl+Z; R or Ctrl+Y", "Undo; redo"],
      ["Ctrl+V", "Paste a puzzle or a grid"],
    ]),
  ];
}
