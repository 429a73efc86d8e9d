// The city that stands for a puzzle. It is made up from a seed alone, and so cannot give a solution away.

import { chance } from "../city/buildings.js";
import { SKYLINE } from "../city/camera.js";
import { PARK } from "../words/catalogue.js";

const [FEWEST_LOTS, MOST_LOTS] = [4, 7];

/**
 * Its towers rise towards the middle, and its four corners are all of one floor, as no solution's can be. Until the
 * puzzle is solved the land has only trees, and a few low towers once it is begun.
 * @param {Pick<import("../bridge.js").Card, "seed" | "size" | "state">} puzzle
 * @returns {import("../city/scene.js").Scene}
 */
export function district({ seed, size, state }) {
  const side = Math.max(FEWEST_LOTS, Math.min(size, MOST_LOTS));
  const number = [...seed].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const [middle, tallest] = [(side - 1) / 2, side + 2];
  const heights = Array.from({ length: side ** 2 }, (_, cell) => {
    const fromMiddle = Math.hypot(Math.floor(cell / side) - middle, (cell % side) - middle);
    const centrality = 1 - fromMiddle / Math.hypot(middle, middle);
    const height = Math.min(tallest, 1 + Math.round(tallest * centrality * (0.45 + chance(number + cell))));
    if (state === "solved") return height;
    const luck = chance(number - cell - 1);
    if (luck < 0.3) return PARK;
    return state === "begun" && luck > 0.6 ? Math.min(height, 2) : 0;
  });
  return { rows: side, columns: side, tallest, heights, camera: { ...SKYLINE, skyline: side * 1.05 }, dusk: true };
}
