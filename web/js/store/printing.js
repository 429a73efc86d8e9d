// What Print remembers: its choices, and the last pack that it made.

/** @import { PackPart } from "../bridge.js" */
import { computed } from "@preact/signals";
import { isLike, stored } from "./storage.js";

const SETUP = {
  /** Only a pack's is used. Where it is empty, the pages have the game's name. */
  title: "",
  perPage: 1,
  paper: /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  explained: false,
  answers: true,
};

const DEFAULTS = {
  /** What Print opens on when it is given no puzzle. */
  source: "worksheets",
  /** @type {PackPart[]} Of the next pack. With none, it is of the kind last chosen in New Game. */
  parts: [],
  setup: SETUP,
  /** @type {string[]} Towers IDs. */
  pack: [],
  /** @type {string[]} */
  packLevels: [],
  packSetup: SETUP,
  hasCodes: false,
  hasIds: false,
  /** Of the worksheets, so that they and their answers can be printed again. */
  seed: "first",
  boardSize: 4,
  cellMillimetres: 30,
};

/**
 * @typedef {typeof DEFAULTS} Printing
 * @typedef {typeof SETUP} PageSetup
 */

/** @param {any} value */
export function isPrinting(value) {
  const part = { count: 0, size: 0, level: "", rules: "", style: "" };
  const whole = { ...DEFAULTS, ...value };
  return isLike(whole, DEFAULTS) && whole.parts.every((/** @type {unknown} */ one) => isLike(one, part));
}

const changed = stored("printing", /** @type {Partial<Printing>} */ ({}), isPrinting);

export const printing = computed(() => {
  // A first pack is printed on the paper that was last used.
  const { paper } = changed.value.setup ?? SETUP;
  return { ...DEFAULTS, packSetup: { ...SETUP, paper, perPage: 4 }, ...changed.value };
});

/** @param {Partial<Printing>} changes */
export function changePrinting(changes) {
  changed.set({ ...changed.fresh(), ...changes });
}
