/** @import { Board } from "./board.js" */

const NAMES_A_LINE = /\b(row|column)s? \d/i;

/**
 * Numbers the board's rows and columns for as long as the words in any of these name one.
 * @param {Board} board
 * @param {HTMLElement[]} texts
 */
export function numberLinesNamedIn(board, texts) {
  const observer = new MutationObserver(() =>
    board.showCoordinates(texts.some((node) => !node.hidden && NAMES_A_LINE.test(node.textContent ?? ""))),
  );
  for (const node of texts) observer.observe(node, { subtree: true, childList: true, attributeFilter: ["hidden"] });
}
