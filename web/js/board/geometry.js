/** Where spots lie on the screen. Rows and columns run from -1 to n, with the clues on the outside. */

export const SIDES = ["top", "bottom", "left", "right"];

/**
 * @param {number} n
 * @param {number} spot
 * @returns {[row: number, column: number]}
 */
export function placeOf(n, spot) {
  const [along, band] = [spot % n, Math.floor(spot / n)];
  if (band < n) return [band, along];
  const edge = (band - n) % 2 ? n : -1;
  return band - n < 2 ? [edge, along] : [along, edge];
}

/**
 * Null for a corner, or beyond the board.
 * @param {number} n
 * @param {number} row
 * @param {number} column
 */
export function spotAt(n, row, column) {
  const inside = (/** @type {number} */ index) => index >= 0 && index < n;
  if (inside(row) && inside(column)) return row * n + column;
  if (inside(column) && (row === -1 || row === n)) return n * n + (row < 0 ? 0 : n) + column;
  if (inside(row) && (column === -1 || column === n)) return n * n + (column < 0 ? 2 * n : 3 * n) + row;
  return null;
}

/**
 * The cells that a clue looks along, nearest first.
 * @param {number} n
 * @param {number} clue
 */
export function cellsBefore(n, clue) {
  const [side, line] = [Math.floor(clue / n), clue % n];
  const cells = Array.from({ length: n }, (_, index) => (side < 2 ? index * n + line : line * n + index));
  return side % 2 ? cells.reverse() : cells;
}

/**
 * The next spot that can be stopped at in some direction, or the same one at the edge.
 * @param {number} n
 * @param {number} spot
 * @param {[down: number, across: number]} step
 * @param {(spot: number) => boolean} canStop
 */
export function neighbour(n, spot, [down, across], canStop) {
  const [row, column] = placeOf(n, spot);
  for (let steps = 1; steps <= n + 1; steps++) {
    const next = spotAt(n, row + down * steps, column + across * steps);
    if (next !== null && canStop(next)) return next;
  }
  return spot;
}
