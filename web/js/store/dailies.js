/** The puzzle of each daily that was opened. It outlives the game, since a later release may make another for that date. */
/** @import { Save } from "../bridge.js" */
import { read, write } from "./storage.js";

const MAX_PUZZLES = 1200;

/** @typedef {Pick<Save, "daily" | "slot" | "puzzle" | "level">} KeptDaily */

/** @param {any} stored */
export function areDailies({ opened }) {
  return Array.isArray(opened) && opened.every((one) => typeof one?.daily === "string");
}

/** @returns {KeptDaily[]} Newest first. */
export function keptDailies() {
  return read("dailies", areDailies)?.opened ?? [];
}

/**
 * Whether any was new. A daily that has its puzzle keeps it.
 * @param {KeptDaily[]} more
 */
export function keepDailies(more) {
  const here = keptDailies();
  const fresh = more
    .filter((one) => one.daily && !here.some(({ daily, slot }) => daily === one.daily && slot === one.slot))
    .map(({ daily, slot, puzzle, level }) => ({ daily, slot, puzzle, level }));
  if (fresh.length) write("dailies", { opened: [...fresh, ...here].slice(0, MAX_PUZZLES) });
  return fresh.length > 0;
}
