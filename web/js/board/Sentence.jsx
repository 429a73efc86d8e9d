/** @import { BoardView } from "../bridge.js" */
/** @import { Part } from "../words/catalogue.js" */
import { tintOf } from "../city/palette.js";
import { PARK, partsOf, spelt, t } from "../words/catalogue.js";
import { clueName } from "../words/names.js";

const ALPHABET = "ABCDEFGHJKLMNPQRSTUVWXYZ";
/** The index of a clue that a sentence speaks of in general, and that has no place on the board. */
export const ANY_CLUE = -1;

/**
 * The letter of each cell that some sentences name. I and O are left out, since they look like digits.
 * @param {Said} said
 * @param {Said} whole The reasoning that they are part of. Its cells are lettered in the order of first mention.
 * @param {number} size
 * @returns {Record<number, string>}
 */
export function lettersIn(said, whole, size) {
  const [named, all] = [said, whole].map((some) => [
    ...new Set(partsOf(some).flatMap((part) => cellOf(part, size) ?? [])),
  ]);
  return Object.fromEntries(named.map((cell) => [cell, ALPHABET[all.indexOf(cell) % ALPHABET.length]]));
}

/** @type {(part: Part, size: number) => number | null} */
const cellOf = (part, size) =>
  typeof part !== "string" && part.kind === "Cell" ? part.row * size + part.column : null;

/**
 * Sentences in which a clue, a height or a lettered cell looks as it does on the board.
 * @param {{said: Said, view: Pick<BoardView, "size" | "symbols">, letters?: Record<number, string>}} props
 */
export function Sentence({ said, view, letters = {} }) {
  const drawn = (/** @type {Part} */ part) => {
    if (typeof part === "string") return part;
    if (part.kind === "Height") return <Tile height={part.value} tallest={Math.max(...view.symbols)} />;
    const face = part.kind === "Clue" ? part.value : letters[Number(cellOf(part, view.size))];
    if (!face) return spelt(part);
    const heard =
      part.kind === "Clue" && part.index !== ANY_CLUE
        ? t("{value} ({name})", { value: String(face), name: clueName(view.size, part.index) })
        : spelt(part);
    return (
      <span class={part.kind === "Clue" ? "chip clue-chip" : "chip cell-chip"}>
        <span aria-hidden="true" data-face={face} />
        <span class="unseen">{heard}</span>
      </span>
    );
  };
  return <>{partsOf(said).map(drawn)}</>;
}

/**
 * A small tower seen from above. A height of 0 is an empty lot.
 * @param {{height: number, tallest: number}} props
 */
export function Tile({ height, tallest }) {
  if (height === PARK) {
    return (
      <span class="chip park-chip">
        <span class="unseen">{t("park")}</span>
      </span>
    );
  }
  return (
    <span class={height ? "chip height-chip" : "chip lot-chip"} style={{ "--tint": tintOf(height, tallest) }}>
      {height || "·"}
    </span>
  );
}
