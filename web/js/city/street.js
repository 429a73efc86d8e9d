/** @import { Sighting } from "../bridge.js" */
/** @import { Scene } from "./scene.js" */

import { symbolName, t } from "../words/catalogue.js";
import { acrossStreet } from "./camera.js";

export const [LEFT_SIDE, RIGHT_SIDE] = [2, 3];

/**
 * One street with its clue, for `City` to draw.
 * @param {Sighting} street
 * @returns {{scene: Scene, label: string}}
 */
export function streetPicture({ heights, sights, clue, isMirrored }) {
  const n = heights.length;
  const tones = sights.map((sight) => (sight === "seen" || sight === "hidden" ? sight : undefined));
  const names = heights.map((height) => (height ? symbolName(height) : t("empty")));
  return {
    label: t("A street. Starting at its clue: {heights}.", { heights: names.join(", ") }),
    scene: {
      rows: 1,
      columns: n,
      tallest: Math.max(...heights, n - 1),
      heights: isMirrored ? heights.toReversed() : heights,
      tones: isMirrored ? tones.toReversed() : tones,
      camera: acrossStreet(isMirrored ? RIGHT_SIDE : LEFT_SIDE),
      signs: [{ spot: n, row: 0, column: isMirrored ? n : -1, text: String(clue || "?"), tone: "lit" }],
    },
  };
}
