/** Drawing the units that are neither rows nor columns. */
/** @import { BoardView } from "../bridge.js" */
import { el } from "../ui/dom.js";
import { placeOf } from "./geometry.js";

/**
 * A frame for each box, to lie over the grid.
 * @param {BoardView} view
 */
export function boxFrames({ size, units }) {
  const frames = units
    .filter(({ kind }) => kind === "box")
    .map(({ spots }) => {
      const [[top, left], [bottom, right]] = [placeOf(size, Math.min(...spots)), placeOf(size, Math.max(...spots))];
      const frame = el("i");
      frame.style.gridArea = `${top + 1} / ${left + 1} / ${bottom + 2} / ${right + 2}`;
      return frame;
    });
  return frames.length > 0 && el("div", { class: "boxes" }, ...frames);
}

/**
 * Each cell draws its own stretch of a diagonal, which so runs behind its tower and its marks.
 * @param {BoardView} view
 * @param {HTMLElement[]} cells
 */
export function markDiagonals({ units }, cells) {
  for (const { spots } of units.filter(({ kind }) => kind === "diagonal")) {
    for (const spot of spots) cells[spot].toggleAttribute(spots.includes(0) ? "data-falling" : "data-rising", true);
  }
}
