// The times that came in friends' links. In a link a time is its seconds, with an "h" after them if it had help.

/** @import { Save } from "../bridge.js" */
import { stored } from "./items.js";
import { CACHE } from "./storage.js";

const MAX_TIMES = 200;
const LINKED_TIME = /^(\d{1,6})(h?)$/;

/**
 * @typedef {{elapsed: number, helped: boolean}} Time
 * @typedef {Pick<Save, "mode" | "puzzle" | "daily" | "slot"> | Pick<Save, "daily" | "slot">} Timed
 */

/** The newest first. Opening a link again brings its time back, so these are not exported. */
const sentTimes = stored(`${CACHE}sent`, /** @type {(Time & {of: string})[]} */ ([]), [{ of: "", elapsed: 0 }]);

/** @param {Timed} game A daily puzzle is known by its date, since its link does not hold it. */
function subject(game) {
  return "puzzle" in game && !game.daily ? `${game.mode} ${game.puzzle}` : `${game.daily} ${game.slot}`;
}

/**
 * Whatever is not a time is passed over.
 * @param {Timed | null} game
 * @param {string} [linked] The link's field.
 */
export function keepSentTime(game, linked = "") {
  const [, seconds, help] = LINKED_TIME.exec(linked) ?? [];
  if (!game || !seconds) return;
  const time = { of: subject(game), elapsed: Number(seconds) * 1000, helped: help === "h" };
  sentTimes.set([time, ...sentTimes.fresh().filter(({ of }) => of !== time.of)].slice(0, MAX_TIMES));
}

/** @param {Timed} game */
export function sentTime(game) {
  return sentTimes.value.find(({ of }) => of === subject(game));
}
