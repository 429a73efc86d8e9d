// The names of things that several screens speak of.

import { say, t } from "./catalogue.js";
import { dayName, today } from "./time.js";

/** @param {number} size */
export function sizeName(size) {
  return `${size}×${size}`;
}

/**
 * As in "6×6 hard".
 * @param {number} size
 * @param {string | null} [level]
 */
export function kindName(size, level) {
  const name = level && CHOICES.levels[level];
  return name ? t("{size}×{size} {level}", { size, level: name }) : sizeName(size);
}

/**
 * A daily puzzle of another day says which.
 * @param {import("../bridge.js").Save} save
 */
export function gameName({ puzzle, mode, level, daily, slot }) {
  const size = Number.parseInt(puzzle, 10);
  if (mode === "proof") return t("Proof, {size}", { size: sizeName(size) });
  if (!daily || !slot) return kindName(size, level);
  if (daily === today.value) return t("Today’s {puzzle}", { puzzle: CHOICES.slots[slot] });
  return t("{puzzle}, {date}", {
    puzzle: CHOICES.slots[slot],
    date: dayName(daily, { day: "numeric", month: "short" }),
  });
}

/**
 * The title and the author that a setter gave a puzzle, as one line.
 * @param {import("../bridge.js").Credit | null} [credit]
 */
export function creditLine(credit) {
  // The marks keep a name in a right-to-left script from reordering the words around it.
  const [title, author] = [credit?.title, credit?.author].map((text) => text && `\u2068${text}\u2069`);
  if (title && author) return t("{title}, by {author}", { title, author });
  return author ? t("By {author}", { author }) : title;
}

/**
 * @param {number} size
 * @param {number} clue Its index, along the top, bottom, left and right.
 */
export function clueName(size, clue) {
  const [side, line] = [Math.floor(clue / size), (clue % size) + 1];
  const names = [
    say("the top clue of column {column}", { column: line }),
    say("the bottom clue of column {column}", { column: line }),
    say("the left clue of row {row}", { row: line }),
    say("the right clue of row {row}", { row: line }),
  ];
  return t("{Name}", { name: names[side] });
}

/** @param {number} colour From 1, as a player may give it to a cell. */
export function colourName(colour) {
  return [t("red"), t("orange"), t("yellow"), t("green"), t("purple"), t("grey")][colour - 1];
}
