// What is to be printed, and how. In the address, `source` says what, unless it is the puzzle that the address names.

/** @import { PageSetup } from "../store/printing.js" */
import { changePrinting, printing } from "../store/printing.js";
import { queuedPuzzles } from "../store/queue.js";
import { amend, place } from "../ui/address.js";
import { dismiss } from "../ui/notices.js";
import { LONGEST_FRAGMENT } from "../ui/QrCode.jsx";
import { t } from "../words/catalogue.js";

/** @typedef {ReturnType<typeof printJob>} PrintJob */

/** @param {string} puzzle The ID in the address, or "". */
export function printJob(puzzle) {
  const { link = "", author } = place.value;
  const kept = printing.value;
  const hasLink = link.startsWith("#") && encodeURI(link).length <= LONGEST_FRAGMENT;
  const sources = Object.entries({
    code: hasLink ? t("QR code") : "",
    puzzle: puzzle && t("This puzzle"),
    queue: queuedPuzzles.value.length ? t("The queue") : "",
    pack: t("A pack of puzzles"),
    worksheets: t("Worksheets for children"),
    board: t("A board for blocks"),
  }).filter(([, label]) => label);
  const wishes = [place.value.source, "puzzle", kept.source];
  const source = wishes.find((wish) => sources.some(([name]) => name === wish)) ?? "pack";
  const changeSource = (/** @type {string} */ chosen) => {
    dismiss("error");
    amend({ source: chosen });
    if (!puzzle) changePrinting({ source: chosen });
  };
  /** @type {string[] | undefined} The other sources do not print a list of puzzles. */
  const puzzles = { puzzle: [puzzle], queue: queuedPuzzles.value, pack: kept.pack }[source];

  // Each source has its own title in the address. A pack also keeps its title and its layout, for another day.
  const setupName = source === "pack" ? "packSetup" : "setup";
  const setup = kept[setupName];
  const changeSetup = (/** @type {Partial<PageSetup>} */ changes) =>
    changePrinting({ [setupName]: { ...setup, ...changes } });
  const titleField = source === "puzzle" ? "title" : `${source}-title`;
  const title = place.value[titleField] ?? (source === "pack" ? setup.title : "");
  const changeTitle = (/** @type {string} */ text) => {
    amend({ [titleField]: text || null });
    if (source === "pack") changeSetup({ title: text });
  };

  const papers = CHOICES.papers.filter(({ isBook }) => puzzles || !isBook);
  const paper = papers.find(({ name }) => name === setup.paper) ?? papers[0];
  const credit = { title, heading: title.trim() || t("Skyscrapers"), author: source === "puzzle" ? author : undefined };
  return {
    puzzle,
    link,
    puzzles,
    sources,
    source,
    changeSource,
    setup,
    changeSetup,
    ...credit,
    changeTitle,
    papers,
    paper,
  };
}
