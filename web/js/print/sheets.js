/** @import { Figure } from "../bridge.js" */
import { byId, el, fill } from "../ui/dom.js";
import { range } from "../ui/words.js";

/** @typedef {{title: string, perPage: number, paper: string}} PageSetup */

const RULES =
  "Write a tower’s height in each cell: 1 to 5 in a 5×5 grid, and so on. Each height goes once in every row and column.\nA number outside counts the towers seen from there. A taller tower hides the shorter ones behind it.";

/**
 * @param {string} caption
 * @param {string} svg
 * @param {string} [id]
 */
function figure(caption, svg, id) {
  const picture = el("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: caption });
  return el("figure", {}, el("figcaption", {}, caption), picture, id && el("code", {}, id));
}

/**
 * @param {HTMLElement[]} figures
 * @param {PageSetup} layout
 * @param {string} [note]
 */
function sheets(figures, { title, perPage, paper }, note) {
  return range(0, Math.ceil(figures.length / perPage) - 1).map((page) =>
    el(
      "section",
      { class: `sheet ${paper} per-${perPage}` },
      el("div", { class: "sheet-head" }, el("h2", {}, title), note && el("p", {}, "Name:")),
      el("p", {}, note),
      el("div", { class: "sheet-figures" }, ...figures.slice(page * perPage, (page + 1) * perPage)),
    ),
  );
}

/**
 * Lays out the pages, which only the printer sees, and opens the browser's print dialog. They stay until
 * `clearSheets`, since a phone fires afterprint before it has taken them.
 * @param {Figure[]} figures
 * @param {PageSetup} layout
 */
export async function printSheets(figures, layout) {
  const puzzles = figures.map(({ label, picture, id }, index) => figure(`No. ${index + 1} · ${label}`, picture, id));
  const answers = figures.flatMap(({ answer }, index) =>
    answer ? figure(`No. ${index + 1} · ${answer.label}`, answer.picture) : [],
  );
  const key = { ...layout, title: layout.title ? `${layout.title}: answers` : "Answers", perPage: 6 };
  const paper = byId("paper");
  fill(paper, ...sheets(puzzles, layout, RULES), ...sheets(answers, key));
  document.documentElement.toggleAttribute("data-printing", true);
  await Promise.all([...paper.querySelectorAll("img")].map((picture) => picture.decode()));
  print();
}

export function clearSheets() {
  fill(byId("paper"));
  document.documentElement.removeAttribute("data-printing");
}
