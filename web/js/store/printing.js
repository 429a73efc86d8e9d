/** What the Print dialog remembers: its choices, and the last pack that it made. */
import { read, write } from "./storage.js";

const DEFAULTS = {
  source: "current",
  count: 6,
  size: 0,
  level: "",
  title: "Skyscrapers",
  perPage: 1,
  paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  answers: true,
  pack: "",
  packName: "",
};

/** @typedef {typeof DEFAULTS} Printing A size of 0 and an empty level stand for those of New Game. */

/** @param {any} stored */
export function isPrinting(stored) {
  return Object.entries(DEFAULTS).every(([name, value]) => typeof (stored[name] ?? value) === typeof value);
}

/** @returns {Printing} */
export function printing() {
  return { ...DEFAULTS, ...read("printing", isPrinting) };
}

/** @param {Partial<Printing>} changes */
export function changePrinting(changes) {
  write("printing", { ...printing(), ...changes });
}
