/** @import { LineView } from "../bridge.js" */
import { el } from "../ui/dom.js";

const SPOKEN = { seen: "seen", hidden: "hidden", unsure: "perhaps seen", empty: "" };

/** @param {LineView} line */
export function describe({ heights, sights }) {
  return heights.map((height, index) => (height ? `${height} ${SPOKEN[sights[index]]}` : "empty")).join(", ");
}

/**
 * A line of towers, side-on.
 * @param {LineView} line
 */
export function skyline(line) {
  const towers = line.heights.map((height, index) => {
    const tower = el("span", { class: line.sights[index] }, el("i"), height ? String(height) : "·");
    tower.style.setProperty("--height", String(height / line.heights.length));
    return tower;
  });
  return el("span", { class: "skyline", role: "img", "aria-label": describe(line) }, ...towers);
}
