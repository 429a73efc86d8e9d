/** @import { LotView, Sketch } from "../bridge.js" */
import { el } from "../ui/dom.js";

const LEGEND = { shows: "sure to show", hidden: "hidden", open: "may show", supposed: "supposed" };

/** @param {LotView} lot */
function lotNode({ label, low, high, sight, supposed }) {
  const looks = `lot lot-${sight} ${supposed ? "lot-supposed" : ""} ${low < high ? "lot-unsettled" : ""}`;
  return el("span", { class: looks, "--low": low, "--high": high }, el("i"), el("span", {}, label));
}

/**
 * An argument's line, side-on. A tower is drawn solid up to its least height, and in outline up to its greatest.
 * @param {Sketch} sketch
 */
export function sketchFigure({ clue, mirrored, tallest, lots, caption, description }) {
  const eye = el("b", { class: "eye" }, String(clue));
  const line = el("div", { role: "img", "aria-label": description, "--tallest": tallest }, eye, ...lots.map(lotNode));
  return el("figure", { class: mirrored ? "sketch mirrored" : "sketch" }, line, el("figcaption", {}, caption));
}

/** @param {Sketch[]} sketches */
export function sketchLegend(sketches) {
  const used = sketches.flatMap(({ lots }) => lots.flatMap((lot) => [lot.sight, lot.supposed && "supposed"]));
  const entries = Object.entries(LEGEND).filter(([look]) => used.includes(look));
  const nodes = entries.map(([look, meaning]) => el("span", { class: `lot-${look}` }, el("i"), meaning));
  return nodes.length > 0 && el("p", { class: "sketch-legend", "aria-hidden": "true" }, ...nodes);
}
