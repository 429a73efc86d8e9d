/** @import { Credit, Figure, Printout, RulesPage, PrintedPage } from "../bridge.js" */
/** @import { PageSetup } from "../store/printing.js" */
/** @import { Child } from "../ui/dom.js" */
import { byId, el, fill, svgImage } from "../ui/dom.js";

const ID_LETTERS_A_PAGE = 1000;

/** Whether the browser takes a page's size and margins from us. That of an iPhone or iPad is not trusted to. */
function sizesPages() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const isUnderstood = rules.some((rule) => rule.cssText.startsWith("@page") && rule.cssText.includes("size:"));
  return isUnderstood && !CSS.supports("-webkit-touch-callout", "none");
}

/**
 * @param {Figure} figure
 * @param {number} [longestId] A longer one would take the picture's room.
 */
function figureOf({ caption, note, picture, id }, longestId = 0) {
  return el(
    "figure",
    {},
    el("figcaption", {}, el("b", {}, caption), el("small", {}, note)),
    svgImage(picture, caption),
    id && id.length <= longestId && el("code", {}, id),
  );
}

/** @param {string[]} sentences */
function paragraphs(sentences) {
  return el("div", { class: "sheet-rules" }, ...sentences.map((text) => el("p", {}, text)));
}

/**
 * @param {PrintedPage} sheet
 * @param {number} places How many figures a full sheet has.
 */
function figureSheet({ rules, figures }, places) {
  const drawn = figures.map((figure) => figureOf(figure, ID_LETTERS_A_PAGE / places));
  return [paragraphs(rules), el("div", { class: `sheet-figures per-${places}` }, ...drawn)];
}

/** @param {RulesPage} page */
function rulesSheet({ rules, stages, steps, variants }) {
  const row = (/** @type {Figure[]} */ figures) =>
    el("div", { class: "primer-row" }, ...figures.map((figure) => figureOf(figure)));
  const further = [el("h3", {}, "Rules that some puzzles add"), paragraphs(variants.rules), row(variants.figures)];
  return [
    el("div", { class: "primer-text" }, el("h3", {}, "How to play"), paragraphs(rules)),
    el(
      "div",
      { class: "primer" },
      el("h3", {}, "A worked example"),
      row(stages),
      el("p", {}, "Rows count from the top, and columns from the left."),
      el("ol", {}, ...steps.map((text) => el("li", {}, text))),
      ...(variants.rules.length ? further : []),
    ),
  ];
}

/**
 * Lays out the pages, which only the printer sees, and opens the browser's print dialog. They stay until
 * `clearSheets`, since a phone fires afterprint before it has taken them.
 * @param {Printout} printout
 * @param {PageSetup} setup
 * @param {Credit} credit
 */
export async function printSheets({ rulesPage, sheets, key }, { paper, perPage }, { title = "", author }) {
  /**
   * The key is numbered apart, since it is not handed out.
   * @param {Child[][]} contents
   * @param {string} heading
   * @param {string} pageWord
   * @param {string} [blank] What the reader fills in.
   */
  const pages = (contents, heading, pageWord, blank) =>
    contents.map((content, index) =>
      el(
        "section",
        { class: `sheet ${paper}` },
        el(
          "div",
          { class: "sheet-head" },
          el("div", {}, el("h2", {}, heading), author && el("p", {}, `by ${author}`)),
          blank && el("p", {}, blank),
        ),
        ...content,
        el("footer", {}, `${pageWord} ${index + 1} of ${contents.length}`),
      ),
    );
  const handedOut = [...(rulesPage ? [rulesSheet(rulesPage)] : []), ...sheets.map((one) => figureSheet(one, perPage))];
  const answers = key.map((one) => figureSheet(one, 6));
  const holder = byId("paper");
  fill(
    holder,
    ...pages(handedOut, title, "Page", "Name:"),
    ...pages(answers, title ? `${title}: answers` : "Answers", "Answers, page"),
  );
  document.documentElement.setAttribute("data-printing", sizesPages() ? "sized" : "");
  await Promise.all([...holder.querySelectorAll("img")].map((picture) => picture.decode()));
  print();
}

export function clearSheets() {
  fill(byId("paper"));
  document.documentElement.removeAttribute("data-printing");
}
