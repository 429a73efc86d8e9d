import assert from "node:assert/strict";
import { test } from "node:test";
import { perspective } from "../js/stuck/perspective.js";

test("a tilted square keeps its corners, and has its middle where its diagonals cross", () => {
  const corners = [
    { x: 20, y: 0 },
    { x: 40, y: 0 },
    { x: 60, y: 30 },
    { x: 0, y: 30 },
  ];
  const place = perspective(corners);
  assert.deepEqual([place(0, 0), place(1, 0), place(1, 1), place(0, 1)].map(rounded), corners);
  assert.deepEqual(rounded(place(0.5, 0.5)), { x: 30, y: 7.5 });
});

/** @param {{x: number, y: number}} point */
function rounded({ x, y }) {
  return { x: Math.abs(Number(x.toFixed(6))), y: Math.abs(Number(y.toFixed(6))) };
}
