/** Where spots lie on the screen. Rows and columns run from -1 to n, with the clues on the outside. */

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
 * @param {number} direction 0 to 3, for up, right, down and left.
 * @param {(spot: number) => unknown} canStop
 */
export function neighbour(n, spot, direction, canStop) {
  const [row, column] = placeOf(n, spot);
  // A line runs from the clue on one side, through its cells, to the clue on the other.
  const clue = direction % 2 ? 2 * n + row : column;
  const isOnLine = direction % 2 ? row >= 0 && row < n : column >= 0 && column < n;
  const alongSide = Array.from({ length: n }, (_, index) => spot - (spot % n) + index);
  const line = isOnLine ? [n * n + clue, ...cellsBefore(n, clue), n * n + n + clue] : alongSide;
  if (direction === 0 || direction === 3) line.reverse();
  return line.slice(line.indexOf(spot) + 1).find(canStop) ?? spot;
}
