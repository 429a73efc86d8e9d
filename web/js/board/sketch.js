/** @import { LotView, Sketch } from "../bridge.js" */
import { el } from "../ui/dom.js";

const LEGEND = { shows: "sure to show", hidden: "hidden", open: "may show", supposed: "supposed" };

/** @param {LotView} lot */
function lotNode({ label, low, high, sight, supposed }) {
  const node = el("span", { class: `lot lot-${sight}` }, el("i"), el("span", {}, label));
  node.classList.toggle("lot-supposed", supposed);
  node.classList.toggle("lot-unsettled", low < high);
  node.style.setProperty("--low", String(low));
  node.style.setProperty("--high", String(high));
  return node;
}

/**
 * An argument's line, side-on. A tower is drawn solid up to its least height, and in outline up to its greatest.
 * @param {Sketch} sketch
 */
export function sketchFigure({ clue, mirrored, tallest, lots, caption, description }) {
  const eye = el("b", { class: "eye" }, String(clue));
  const line = el("div", { role: "img", "aria-label": description }, eye, ...lots.map(lotNode));
  line.style.setProperty("--tallest", String(tallest));
  return el("figure", { class: mirrored ? "sketch mirrored" : "sketch" }, line, el("figcaption", {}, caption));
}

/** @param {Sketch[]} sketches */
export function sketchLegend(sketches) {
  const used = sketches.flatMap(({ lots }) => lots.flatMap((lot) => [lot.sight, lot.supposed && "supposed"]));
  const entries = Object.entries(LEGEND).filter(([look]) => used.includes(look));
  const nodes = entries.map(([look, meaning]) => el("span", { class: `lot-${look}` }, el("i"), meaning));
  return nodes.length > 0 && el("p", { class: "sketch-legend", "aria-hidden": "true" }, ...nodes);
}
