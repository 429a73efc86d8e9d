// The city that stands for a puzzle. It is made up from a name alone, and so cannot give a solution away.

/** @import { Card } from "../bridge.js" */
/** @import { Scene } from "../city/scene.js" */
import { chance } from "../city/buildings.js";
import { SKYLINE } from "../city/camera.js";
import { PARK } from "../words/catalogue.js";

const [FEWEST_LOTS, MOST_LOTS] = [4, 7];

/**
 * Its towers rise towards the middle, and its four corners are all of one floor, as no solution's can be. Until the
 * puzzle is solved the land has only trees, and a few low towers once it is begun.
 * @param {string} name One name gives one city.
 * @param {number} size The puzzle's.
 * @param {Card["state"]} state
 * @returns {Scene}
 */
export function district(name, size, state) {
  const side = Math.max(FEWEST_LOTS, Math.min(size, MOST_LOTS));
  const seed = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
  const [middle, tallest] = [(side - 1) / 2, side + 2];
  const heights = Array.from({ length: side ** 2 }, (_, cell) => {
    const fromMiddle = Math.hypot(Math.floor(cell / side) - middle, (cell % side) - middle);
    const centrality = 1 - fromMiddle / Math.hypot(middle, middle);
    const height = Math.min(tallest, 1 + Math.round(tallest * centrality * (0.45 + chance(seed + cell))));
    if (state === "solved") return height;
    const luck = chance(seed - cell - 1);
    if (luck < 0.3) return PARK;
    return state === "begun" && luck > 0.6 ? Math.min(height, 2) : 0;
  });
  return { rows: side, columns: side, tallest, heights, camera: { ...SKYLINE, skyline: side * 1.05 }, dusk: true };
}

/**
 * @param {string} day
 * @param {Card} card
 */
export function districtOf(day, { slot, size, state }) {
  return district(`${day} ${slot}`, size, state);
}
