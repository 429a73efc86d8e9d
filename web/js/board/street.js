/** @import { Street } from "../bridge.js" */
import { el, fill } from "../ui/dom.js";
import { placeOf } from "./geometry.js";
import { skyline } from "./skyline.js";

/**
 * The card that shows a clue's line side-on. It lies over the half of the board that the line is not in.
 * @param {HTMLElement} card
 * @param {number} n
 * @param {number} spot
 * @param {number} value
 * @param {Street} street
 */
export function drawStreet(card, n, spot, value, street) {
  const [row, column] = placeOf(n, spot);
  const isRow = row >= 0 && row < n;
  const early = (isRow ? row : column) < n / 2;
  card.dataset.at = isRow ? (early ? "bottom" : "top") : early ? "right" : "left";
  // A clue on the right looks leftwards here too, so that the towers stand as they do on the board.
  card.classList.toggle("mirrored", column === n);
  const eye = el("b", { class: "eye" }, String(value || ""));
  fill(card, el("div", {}, eye, skyline(street)), el("p", {}, street.summary));
}
