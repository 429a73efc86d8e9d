// What is to be printed, and how. In the address, `source` says what, unless it is the puzzle that the address names.

/** @import { PageSetup } from "../store/printing.js" */
import { changePrinting, printing } from "../store/printing.js";
import { queuedPuzzles } from "../store/queue.js";
import { amend, place } from "../ui/address.js";
import { LONGEST_FRAGMENT } from "../ui/QrCode.jsx";
import { t } from "../words/catalogue.js";
import { papers } from "./papers.js";

/** @typedef {ReturnType<typeof printJob>} PrintJob */

export const PER_PAGE = [1, 2, 4, 6];

/** @param {string} puzzle The ID in the address, or "". */
export function printJob(puzzle) {
  const { link = "", author } = place.value;
  const kept = printing.value;
  const hasLink = link.startsWith("#") && encodeURI(link).length <= LONGEST_FRAGMENT;
  const sources = [
    ...(hasLink ? [{ value: "code", label: t("QR code") }] : []),
    ...(puzzle ? [{ value: "puzzle", label: t("This puzzle") }] : []),
    ...(queuedPuzzles.value.length ? [{ value: "queue", label: t("The queue") }] : []),
    { value: "pack", label: t("A pack of puzzles") },
    { value: "worksheets", label: t("Worksheets for children") },
    { value: "board", label: t("A board for blocks") },
  ];
  const wishes = [place.value.source, "puzzle", kept.source];
  const source = wishes.find((wish) => sources.some(({ value }) => value === wish)) ?? "pack";

  // Each source has its own title in the address. A pack also keeps its title and its layout, for another day.
  const setupName = source === "pack" ? "packSetup" : "setup";
  const setup = kept[setupName];
  const titleField = source === "puzzle" ? "title" : `${source}-title`;
  const typedTitle = place.value[titleField];
  const title = typedTitle ?? (source === "pack" ? setup.title : "");
  const changeSetup = (/** @type {Partial<PageSetup>} */ changes) =>
    changePrinting({ [setupName]: { ...setup, ...changes } });

  const offered = papers().filter(({ isBook }) => !isBook || ["puzzle", "queue", "pack"].includes(source));
  return {
    puzzle,
    link,
    sources,
    source,
    setup,
    changeSetup,
    title,
    typedTitle,
    heading: title.trim() || t("Skyscrapers"),
    author: source === "puzzle" ? author : undefined,
    papers: offered,
    paper: offered.find(({ value }) => value === setup.paper) ?? offered[0],
    /** @param {string} text */
    changeTitle(text) {
      amend({ [titleField]: text || null });
      if (source === "pack") changeSetup({ title: text });
    },
    /** @param {string} chosen */
    changeSource(chosen) {
      amend({ source: chosen });
      if (!puzzle) changePrinting({ source: chosen });
    },
  };
}
