/** @import { BoardView, Overlay } from "../bridge.js" */
import { el } from "../ui/dom.js";
import { Board } from "./board.js";

/**
 * A board to look at and not to play on. The words beside it say what it shows.
 * @param {BoardView} view
 * @param {Overlay} [overlay]
 */
export function boardPicture(view, overlay) {
  const board = new Board();
  board.render(view);
  board.setOverlay(overlay ?? null);
  board.showCoordinates(Boolean(overlay));
  return el("div", { class: "picture", inert: true, "aria-hidden": "true", "--n": view.size }, board.element);
}
