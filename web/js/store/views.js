/** The last view of each tab, which lets a return visit show the board before Python is up. */
/** @import { Mode } from "../types.js" */
/** @import { BoardPlace } from "./place.js" */
import { readText, tryToStore } from "./storage.js";

/**
 * This file's address changes with each release, so a view of another shape is never drawn.
 * @param {string} subject
 */
function stamp(subject) {
  return `${import.meta.url} ${subject}\n`;
}

/**
 * @param {Mode | BoardPlace} mode
 * @param {string} subject What exactly it is a view of.
 * @param {object} view
 */
export function keepView(mode, subject, view) {
  tryToStore(`view:${mode}`, stamp(subject) + JSON.stringify(view));
}

/**
 * @param {Mode | BoardPlace} mode
 * @param {string} subject
 * @param {(view: any) => void} draw
 */
export function drawKeptView(mode, subject, draw) {
  const text = readText(`view:${mode}`);
  try {
    if (text?.startsWith(stamp(subject))) draw(JSON.parse(text.slice(stamp(subject).length)));
  } catch {
    // A damaged picture of the board is no loss: Python is about to draw it again.
  }
}
