// What Print remembers: its choices, and the last pack that it made.

/** @import { PackPart } from "../bridge.js" */
import { computed } from "@preact/signals";
import { storedChoices } from "./items.js";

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

const { choices, change } = storedChoices("printing", DEFAULTS, {
  parts: [{ count: 0, size: 0, level: "", rules: "", style: "" }],
});
export const changePrinting = change;

/** A first pack is printed on the paper that was last used. */
export const printing = computed(() => {
  const { setup, packSetup } = choices.value;
  return {
    ...choices.value,
    packSetup: packSetup === SETUP ? { ...SETUP, paper: setup.paper, perPage: 4 } : packSetup,
  };
});
