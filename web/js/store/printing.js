/** What the Print dialog remembers: its choices, and the last pack that it made. */
/** @import { PackPart } from "../bridge.js" */
import { read, write } from "./storage.js";

const SETUP = {
  title: "Skyscrapers",
  perPage: 1,
  paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  explained: false,
  answers: true,
};

const DEFAULTS = {
  source: "current",
  /** @type {PackPart[]} Of the next pack. With none, it is of the kind last chosen in New Game. */
  parts: [],
  setup: SETUP,
  /** @type {string[]} Towers IDs. */
  pack: [],
  /** @type {string[]} */
  packLevels: [],
  packName: "",
  packSetup: SETUP,
};

/**
 * @typedef {typeof DEFAULTS} Printing
 * @typedef {typeof SETUP} PageSetup
 */

/**
 * @param {any} value
 * @param {any} model
 * @returns {boolean}
 */
function isLike(value, model) {
  if (value?.constructor !== model.constructor) return false;
  return model.constructor !== Object || Object.keys(model).every((name) => isLike(value[name], model[name]));
}

/** @param {any} stored */
export function isPrinting(stored) {
  const part = { count: 0, size: 0, level: "", rules: "", style: "" };
  const whole = { ...DEFAULTS, ...stored };
  return isLike(whole, DEFAULTS) && whole.parts.every((/** @type {unknown} */ one) => isLike(one, part));
}

/** @returns {Printing} */
export function printing() {
  return { ...DEFAULTS, ...read("printing", isPrinting) };
}

/** @param {Partial<Printing>} changes */
export function changePrinting(changes) {
  write("printing", { ...printing(), ...changes });
}
