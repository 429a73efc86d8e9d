/** @import { Save } from "../bridge.js" */
/** @import { Said } from "../words/catalogue.js" */
import { gameItem } from "../store/games.js";
import { say, t, worded } from "../words/catalogue.js";
import { kindName, sizeName, slotName } from "../words/names.js";
import { dayName, today } from "../words/time.js";

/**
 * A game's place. It names the puzzle too, so that the address is also a link for someone who does not have the game.
 * @param {string} id
 */
export function gamePlace(id) {
  const save = gameItem(id).peek();
  return { game: id, p: save?.puzzle, mode: save?.mode === "proof" ? "proof" : null };
}

/** @param {Said} cause Why Python refused the puzzle in the address. */
export function linkRefusal(cause) {
  return say("That link could not be opened: {cause}", { cause: worded(cause) });
}

/**
 * A daily puzzle of another day says which.
 * @param {Save} save
 */
export function gameName({ puzzle, mode, level, daily, slot }) {
  const size = Number.parseInt(puzzle, 10);
  if (mode === "proof") return t("Proof, {size}", { size: sizeName(size) });
  if (!daily || !slot) return kindName(size, level);
  if (daily === today.value) return t("Today’s {puzzle}", { puzzle: slotName(slot) });
  return t("{puzzle}, {date}", { puzzle: slotName(slot), date: dayName(daily, { day: "numeric", month: "short" }) });
}
