import assert from "node:assert/strict";
import { test } from "node:test";
import { district } from "../js/share/district.js";

test("a shared skyline repeats a height in its first row, and so is no puzzle's solution", () => {
  for (let size = 1; size <= 16; size++) {
    for (let day = 1; day <= 31; day++) {
      const { heights, columns } = district({ seed: `2027-01-${day} quick`, size, state: "solved" });
      assert.deepEqual([heights[0], heights[columns - 1]], [1, 1]);
    }
  }
});

test("each day has a skyline of its own, which is the same for everyone", () => {
  const [one, same, other] = [4, 4, 5].map(
    (day) => district({ seed: `2027-01-0${day} quick`, size: 5, state: "solved" }).heights,
  );
  assert.deepEqual(one, same);
  assert.notDeepEqual(one, other);
});
