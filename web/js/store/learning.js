// The lessons that are done, and where the learner stands in each step that is begun.

/** @import { Attempt } from "../bridge.js" */
import { stored } from "./items.js";

/** @typedef {{done: string[], attempts: Record<string, Attempt>}} Learning An attempt's key is its lesson and task. */

export const learning = stored("learning", /** @type {Learning} */ ({ done: [], attempts: {} }));

/** @param {string} lesson */
export function attemptsAt(lesson) {
  return Object.values(learning.value.attempts).filter((attempt) => attempt?.lesson === lesson);
}

/** @param {Attempt} attempt */
export function keepAttempt(attempt) {
  const { done, attempts } = learning.fresh();
  learning.set({ done, attempts: { ...attempts, [`${attempt.lesson} ${attempt.task}`]: attempt } });
}

/** @param {string} lesson */
export function noteDone(lesson) {
  const { done, attempts } = learning.fresh();
  learning.set({ done: [...new Set([...done, lesson])], attempts });
}

/**
 * A lesson that was done once still counts as done.
 * @param {string} lesson
 */
export function forgetAttempts(lesson) {
  const { done, attempts } = learning.fresh();
  const others = Object.entries(attempts).filter(([, attempt]) => attempt?.lesson !== lesson);
  learning.set({ done, attempts: Object.fromEntries(others) });
}
