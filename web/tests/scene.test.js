import assert from "node:assert/strict";
import test from "node:test";
import { RAISED } from "../js/city/camera.js";
import { drawScene, restingPose } from "../js/city/scene.js";

/** A canvas that takes any call, and a palette that has every colour. */
const context = new Proxy({}, { get: () => () => context, set: () => true });
const palette = new Proxy({}, { get: () => [0, 0, 0] });

/** Whether a point lies within a convex shape. */
function covers(shape, [x, y]) {
  const sides = shape.map(([fromX, fromY], index) => {
    const [toX, toY] = shape[(index + 1) % shape.length];
    return Math.sign((toX - fromX) * (y - fromY) - (toY - fromY) * (x - fromX));
  });
  return sides.every((side) => side === sides[0]);
}

test("no tower hides a clue of the raised city, however it is turned", () => {
  const frame = { width: 600, height: 400 };
  const places = [0, 1, 2, 3].flatMap((line) =>
    [-1, 4].flatMap((edge) => [
      { row: line, column: edge },
      { row: edge, column: line },
    ]),
  );
  const signs = places.map((place, index) => ({ ...place, spot: 16 + index, text: "1" }));
  for (let turn = RAISED.turn; turn < 360; turn += 15) {
    const scene = { rows: 4, columns: 4, tallest: 4, heights: Array(16).fill(4), camera: { ...RAISED, turn }, signs };
    const { drawn } = drawScene(context, frame, scene, restingPose(scene), palette);
    drawn.forEach(({ spot, shapes }, index) => {
      if (spot < 16) return;
      const [[left, top], , [right, bottom]] = shapes[0];
      const centre = [(left + right) / 2, (top + bottom) / 2];
      const nearerWalls = drawn.slice(index).flatMap((thing) => (thing.spot < 16 ? thing.shapes : []));
      assert.ok(centre[1] > 0 && !nearerWalls.some((wall) => covers(wall, centre)), `spot ${spot} at ${turn}°`);
    });
  }
});
