/** @import { LineView } from "../bridge.js" */
import { el } from "../ui/dom.js";
import { symbolFace } from "../ui/symbols.js";

const SPOKEN = { seen: "seen", hidden: "hidden", unsure: "perhaps seen", empty: "empty", park: "park", plain: "high" };

/** @param {LineView} line */
export function describe({ heights, sights }) {
  return heights.map((height, index) => `${height > 0 ? `${height} ` : ""}${SPOKEN[sights[index]]}`).join(", ");
}

/**
 * A line of towers, side-on.
 * @param {LineView} line
 */
export function skyline(line) {
  const towers = line.heights.map((height, index) => {
    if (line.sights[index] === "park") return el("span", {}, symbolFace(height));
    const look = { class: line.sights[index], "--height": height / line.heights.length };
    return el("span", look, el("i"), height ? String(height) : "·");
  });
  return el("span", { class: "skyline", role: "img", "aria-label": describe(line) }, ...towers);
}
