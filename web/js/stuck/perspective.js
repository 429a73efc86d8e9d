/** @import { Corner } from "../bridge.js" */

/**
 * Where each point of a square lies in a photo of it. A point is given as its shares of the way across and down.
 * @param {readonly Corner[]} corners Clockwise from the square's top left.
 * @returns {(across: number, down: number) => Corner}
 */
export function perspective([a, b, c, d]) {
  // A corner's weight is its depth, where that of the first is 1. The far side of a tilted square is the deeper.
  const area = (/** @type {Corner} */ p, /** @type {Corner} */ q, /** @type {Corner} */ r) =>
    (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  const [right, below] = [area(a, c, d) / area(b, c, d), area(a, b, c) / area(b, c, d)];
  return (across, down) => {
    const [fromA, fromB, fromD] = [1 - across - down, across * right, down * below];
    const depth = fromA + fromB + fromD;
    return {
      x: (fromA * a.x + fromB * b.x + fromD * d.x) / depth,
      y: (fromA * a.y + fromB * b.y + fromD * d.y) / depth,
    };
  };
}
