/** @import { PlaySettings, Save } from "../bridge.js" */
import { storedChoices } from "./items.js";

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
  /** The mode whose new games take the queue's puzzles. */
  queueMode: /** @type {Save["mode"]} */ ("classic"),
  proofRules: "",
  proofSize: 5,
  proofGivens: 45,
  proofClues: 90,
  proofSeed: "",
  proofDrawn: 0,
  proofInfeasible: false,
};

/** @typedef {typeof DEFAULTS} Settings */

export const { choices: settings, change: changeSettings } = storedChoices("settings", DEFAULTS, {
  theme: new Set(["system", "light", "dark"]),
  errors: new Set(["off", "rules", "solution"]),
  queueMode: new Set(["classic", "proof"]),
});
