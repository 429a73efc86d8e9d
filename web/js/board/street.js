/** @import { Street } from "../bridge.js" */
import { el, fill } from "../ui/dom.js";
import { skyline } from "./skyline.js";

const GAP = 3;

/**
 * The card that shows a clue's line side-on.
 * @param {HTMLElement} card
 * @param {HTMLElement} clue
 * @param {Street} street
 */
export function drawStreet(card, clue, street) {
  const side = clue.parentElement?.dataset.side ?? "";
  // A clue on the right looks leftwards here too, so that the towers stand as they do on the board.
  card.classList.toggle("mirrored", side === "right");
  const eye = el("b", { class: "eye" }, clue.textContent);
  fill(card, el("div", {}, eye, skyline(street)), el("p", {}, street.summary));
  placeBeside(card, clue.getBoundingClientRect(), side);
}

/**
 * Next to the clue, and over no cell of its line. A row's card goes above where it can, clear of the finger.
 * @param {HTMLElement} card
 * @param {DOMRect} clue
 * @param {string} side
 */
function placeBeside(card, clue, side) {
  const [city, stage] = [card.parentElement, card.closest(".stage")].map((node) => node?.getBoundingClientRect());
  if (!city || !stage) return;
  const isRow = side === "left" || side === "right";
  const [before, after] = [clue.left - stage.left - GAP, stage.right - clue.right - GAP];
  card.style.setProperty("--room", `${isRow ? stage.width * 0.7 : Math.max(before, after)}px`);
  const { width, height } = card.getBoundingClientRect();
  const above = clue.top - GAP - height;
  const beside = {
    left: after >= before ? clue.right + GAP : clue.left - GAP - width,
    top: above >= stage.top ? above : clue.bottom + GAP,
  };
  const left = isRow ? (side === "left" ? clue.left : clue.right - width) : beside.left;
  const top = isRow ? beside.top : side === "top" ? clue.top : clue.bottom - height;
  card.style.translate = `${left - city.left}px ${top - city.top}px`;
}
