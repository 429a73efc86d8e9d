// The puzzle of each daily that was opened. It outlives the game, since a later release may make another for its date.

/** @import { Save } from "../bridge.js" */
import { computed } from "@preact/signals";
import { inProgress, storedGames } from "./games.js";
import { isLike, stored } from "./storage.js";

const MAX_PUZZLES = 1200;

/** @typedef {Pick<Save, "daily" | "slot" | "puzzle" | "level">} KeptDaily */

/** @param {any[]} value */
export const areDailies = (value) => value.every((one) => isLike(one, { daily: "", slot: "", puzzle: "" }));

/** Newest first. */
export const dailies = stored("dailies", /** @type {KeptDaily[]} */ ([]), areDailies);

/** The games of daily puzzles without their logs, as Python takes them in `opened`. */
export const dailyGames = computed(() =>
  storedGames.value
    .filter(({ save }) => save.daily && save.mode === "classic")
    .map(({ id, save }) => ({ ...save, id, begun: inProgress(save), moves: null, times: null })),
);

/**
 * A daily that has its puzzle keeps it.
 * @param {KeptDaily[]} more
 */
export function keepDailies(more) {
  const here = dailies.fresh();
  const fresh = more
    .filter((one) => one.daily && !here.some(({ daily, slot }) => daily === one.daily && slot === one.slot))
    .map(({ daily, slot, puzzle, level }) => ({ daily, slot, puzzle, level }));
  if (fresh.length) dailies.set([...fresh, ...here].slice(0, MAX_PUZZLES));
}
