/** @import { PlaySettings } from "../bridge.js" */
import { read, write } from "./storage.js";

const DEFAULTS = {
  theme: "system",
  errors: /** @type {PlaySettings["errors"]} */ ("rules"),
  tidy: true,
  timer: true,
  plain: false,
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

/** @type {(() => void)[]} */
const listeners = [];

/** @param {any} stored */
export function areSettings(stored) {
  const given = (/** @type {[string, unknown]} */ [name]) => name in stored;
  return (
    Object.entries(DEFAULTS)
      .filter(given)
      .every(([name, value]) => typeof stored[name] === typeof value) &&
    Object.entries(CHOICES)
      .filter(given)
      .every(([name, choices]) => choices.includes(stored[name]))
  );
}

/** @returns {Settings} */
export function settings() {
  return { ...DEFAULTS, ...read("settings", areSettings) };
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  write("settings", { ...settings(), ...changes });
  for (const listener of listeners) listener();
}

/** @param {() => void} listener Called now, and after each change. */
export function watchSettings(listener) {
  listeners.push(listener);
  listener();
}
