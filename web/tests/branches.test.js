import assert from "node:assert/strict";
import test from "node:test";
import { branchesOf } from "../js/watch/branches.js";

test("a try after an undo opens a new column, and hangs from the try that still stands", () => {
  const placed = branchesOf([1, 2, 2, 3, 1]).map(({ column, from, isLeaf }) => [column, from, isLeaf]);
  assert.deepEqual(placed, [
    [0, 0, false],
    [0, 0, true],
    [1, 0, false],
    [1, 1, true],
    [2, 0, true],
  ]);
});
