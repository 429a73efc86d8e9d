/** @import { Card } from "../bridge.js" */
import { el } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { icon } from "../ui/icons.js";
import { sizeName } from "../ui/words.js";

/** @param {Card} card */
function verb({ state, game, finished }) {
  if (finished) return "Open";
  if (state === "begun" || (game && state !== "new")) return "Resume";
  return state === "new" ? "Play" : "Replay";
}

/**
 * One of the day's puzzles. The whole card is its button.
 * @param {Card} card
 * @param {HTMLElement} picture
 * @param {() => void} play
 */
export function puzzleCard(card, picture, play) {
  const { name, size, level, variant, state, status } = card;
  const kind = el("span", {}, `${sizeName(size)} ${level ?? ""} `, variant && el("em", {}, `with ${variant}`));
  const standing = el("small", {}, state === "solved" && icon("check"), status);
  const node = el(
    "button",
    { type: "button", class: "daily-card", "data-state": state, "data-focus": card.slot, onclick: play },
    picture,
    el("span", { class: "daily-words" }, el("b", {}, name), " ", kind, " ", standing),
    " ",
    el("span", { class: "daily-verb" }, verb(card)),
  );
  return el("li", {}, singleTap(node));
}

/** Holds a card's place until Python has said what is on it. */
export function blankCard() {
  return el(
    "li",
    { "aria-hidden": "true" },
    el("div", { class: "daily-card" }, el("span", { class: "daily-picture" })),
  );
}
