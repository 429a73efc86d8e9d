// The names of things that several screens speak of.

import { t } from "./catalogue.js";

/** @param {number} size */
export function sizeName(size) {
  return `${size}×${size}`;
}

/** @param {string} level */
export function levelName(level) {
  const names = { easy: t("Easy"), medium: t("Medium"), hard: t("Hard"), expert: t("Expert"), master: t("Master") };
  return names[/** @type {keyof typeof names} */ (level)];
}

/** @param {string} slot One of a day's three puzzles. */
export function slotName(slot) {
  const names = { quick: t("Quick"), steady: t("Steady"), tough: t("Tough") };
  return names[/** @type {keyof typeof names} */ (slot)];
}

/**
 * As in "6×6 hard".
 * @param {number} size
 * @param {string | null} [level]
 */
export function kindName(size, level) {
  const slots = { size: sizeName(size) };
  /** @type {Record<string, string>} */
  const names = {
    easy: t("{size} easy", slots),
    medium: t("{size} medium", slots),
    hard: t("{size} hard", slots),
    expert: t("{size} expert", slots),
    master: t("{size} master", slots),
  };
  return names[level ?? ""] ?? slots.size;
}

/**
 * @param {number} size
 * @param {number} clue Its index, along the top, bottom, left and right.
 */
export function clueName(size, clue) {
  const slots = { number: (clue % size) + 1 };
  const side = Math.floor(clue / size);
  if (side === 0) return t("The top clue of column {number}", slots);
  if (side === 1) return t("The bottom clue of column {number}", slots);
  return side === 2 ? t("The left clue of row {number}", slots) : t("The right clue of row {number}", slots);
}

/** @param {number} colour From 1, as a player may give it to a cell. */
export function colourName(colour) {
  return [t("red"), t("orange"), t("yellow"), t("green"), t("purple"), t("grey")][colour - 1];
}
