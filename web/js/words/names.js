// The names of things that several screens speak of.

import { t } from "./catalogue.js";

/** @param {number} size */
export function sizeName(size) {
  return `${size}×${size}`;
}

/** @param {string} name It is given a capital, as a title or a label has it. */
function heading(name) {
  return t("{Name}", { name });
}

/** @param {string} level */
export function levelName(level) {
  const names = { easy: t("easy"), medium: t("medium"), hard: t("hard"), expert: t("expert"), master: t("master") };
  return heading(names[/** @type {keyof typeof names} */ (level)]);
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
  const [side, line] = [Math.floor(clue / size), (clue % size) + 1];
  if (side === 0) return heading(t("the top clue of column {column}", { column: line }));
  if (side === 1) return heading(t("the bottom clue of column {column}", { column: line }));
  if (side === 2) return heading(t("the left clue of row {row}", { row: line }));
  return heading(t("the right clue of row {row}", { row: line }));
}

/** @param {number} colour From 1, as a player may give it to a cell. */
export function colourName(colour) {
  return [t("red"), t("orange"), t("yellow"), t("green"), t("purple"), t("grey")][colour - 1];
}
