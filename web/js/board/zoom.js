/** @import { Board } from "./board.js" */
import { button } from "../ui/dom.js";

/**
 * Makes the cells of a large board big enough for a finger, in a stage that scrolls. See zoom.css for where it shows.
 * @param {HTMLElement} stage
 * @param {Board} board
 */
export function zoomButton(stage, board) {
  const toggle = () => {
    node.setAttribute("aria-pressed", String(stage.classList.toggle("zoomed")));
    board.scrollTo(board.cursor);
  };
  const node = button("Zoom", toggle, { icon: "zoom", class: "zoom", "aria-pressed": "false" });
  return node;
}
