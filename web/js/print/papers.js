// The sizes of paper, in millimetres, and telling the browser which one is in use.

import { useLayoutEffect } from "preact/hooks";
import { t } from "../words/catalogue.js";

/** @typedef {{value: string, label: string, width: number, height: number, margin: number, isBook: boolean}} Paper */

const INCH = 25.4;
const SHEET_MARGIN = 12;
/** It leaves room for the binding. */
const BOOK_MARGIN = 16;
/** Where the browser sets the margins, a sheet is this much shorter, to leave room for its header and footer. */
const SHARE_OF_UNSIZED_PAGE = 0.87;

/** @returns {Paper[]} */
export function papers() {
  const sheet = (/** @type {string} */ label, /** @type {number} */ width, /** @type {number} */ height) => ({
    value: label.toLowerCase(),
    label,
    width,
    height,
    margin: SHEET_MARGIN,
    isBook: false,
  });
  /** @type {typeof sheet} */
  const book = (name, width, height) => ({
    ...sheet(name, width, height),
    // Translators: A size of paper, as in "Book, A5".
    label: t("Book, {name}", { name }),
    margin: BOOK_MARGIN,
    isBook: true,
  });
  const inches = (/** @type {number} */ width, /** @type {number} */ height) =>
    book(`${width}×${height}″`, width * INCH, height * INCH);
  return [
    sheet("A4", 210, 297),
    sheet("Letter", 8.5 * INCH, 11 * INCH),
    sheet("A3", 297, 420),
    book("A5", 148, 210),
    book("B5", 176, 250),
    book("JIS B5", 182, 257),
    inches(5, 8),
    inches(5.5, 8.5),
    inches(6, 9),
    inches(7, 10),
    inches(8, 10),
  ];
}

/**
 * The room within the margins.
 * @param {Paper} paper
 */
export function roomOn({ width, height, margin }) {
  return { width: width - 2 * margin, height: height - 2 * margin };
}

/**
 * Gives the browser the page's size and margins, and the sheets their shape in print.
 * Safari before 18.2 ignores the first two, and that of an iPhone or iPad is not trusted with them.
 * @param {Paper} paper
 */
export function usePageSize(paper) {
  useLayoutEffect(() => {
    const styles = new CSSStyleSheet();
    styles.insertRule(`@page { size: ${paper.width}mm ${paper.height}mm; margin: ${paper.margin}mm }`);
    const isSized = styles.cssRules[0].cssText.includes("size:") && !CSS.supports("-webkit-touch-callout", "none");
    const { width, height } = roomOn(paper);
    // A millimetre is spared, so that rounding never spills a sheet onto a second page.
    styles.insertRule(`.sheet { --shape: ${width / (isSized ? height - 1 : height * SHARE_OF_UNSIZED_PAGE)} }`);
    document.adoptedStyleSheets = [styles];
    return () => {
      document.adoptedStyleSheets = [];
    };
  }, [paper.value]);
}
