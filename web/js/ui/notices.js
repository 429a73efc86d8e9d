// What the player must be told whatever screen they are on. A notice has a row of its own, and so covers no control.

import { signal } from "@preact/signals";
import { EngineError, refusal } from "../engine/engine.js";
import { say, worded } from "../words/catalogue.js";
import { moveOn, screenKey } from "./address.js";

/**
 * @typedef {object} Notice
 * @property {Said} said
 * @property {string} topic
 * @property {{label: Said, run: () => unknown}} [action]
 */

export const notices = signal(/** @type {Notice[]} */ ([]));
screenKey.subscribe(() => dismiss("error"));

/**
 * It takes the place of a notice on the same topic. One on the topic "error" goes when the player moves on.
 * @param {Said} said
 * @param {Partial<Omit<Notice, "said">>} [options]
 */
export function notify(said, { topic = "error", action } = {}) {
  notices.value = [...notices.peek().filter((notice) => notice.topic !== topic), { said, topic, action }];
}

/** @param {string} topic */
export function dismiss(topic) {
  const rest = notices.peek().filter((notice) => notice.topic !== topic);
  if (rest.length < notices.peek().length) notices.value = rest;
}

/**
 * Tells the player what went wrong, unless they cancelled it themselves.
 * @param {unknown} error
 */
export function report(error) {
  if (!(error instanceof EngineError)) {
    reportError(error);
    notify(String(error));
  } else if (error.kind !== "cancelled") notify(error.said);
}

/**
 * What to do if Python refuses what the address names: go to a place that works, and say why.
 * @param {Fields} instead
 */
export function refuseLink(instead = { home: "" }) {
  return (/** @type {unknown} */ error) => {
    const cause = worded(refusal(error));
    moveOn(instead);
    notify(say("That link could not be opened: {cause}", { cause }));
  };
}
