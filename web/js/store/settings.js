/** @import { PlaySettings } from "../bridge.js" */
import { computed } from "@preact/signals";
import { isLike, stored } from "./storage.js";

const DEFAULTS = {
  theme: "system",
  /** An empty one follows the browser. */
  language: "",
  errors: /** @type {PlaySettings["errors"]} */ ("rules"),
  tidy: true,
  timer: true,
  welcomed: false,
  size: 5,
  level: "easy",
  rules: "",
  style: "",
  proofRules: "",
  proofSize: 5,
  proofGivens: 45,
  proofClues: 90,
  proofSeed: "",
  proofDrawn: 0,
  proofInfeasible: false,
};

const CHOICES = { theme: ["system", "light", "dark"], errors: ["off", "rules", "solution"] };

/** @typedef {typeof DEFAULTS} Settings */

/** @param {any} value */
export function areSettings(value) {
  const whole = { ...DEFAULTS, ...value };
  const isChoice = Object.entries(CHOICES).every(([name, choices]) => choices.includes(whole[name]));
  return isLike(value, {}) && isLike(whole, DEFAULTS) && isChoice;
}

/** Only what the player has changed is stored. */
export const changedSettings = stored("settings", /** @type {Partial<Settings>} */ ({}), areSettings);

export const settings = computed(() => ({ ...DEFAULTS, ...changedSettings.value }));

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  changedSettings.set({ ...changedSettings.fresh(), ...changes });
}
