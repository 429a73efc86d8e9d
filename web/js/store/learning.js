// The lessons that are done, and where the learner stands in each step that is begun.

/** @import { Attempt } from "../bridge.js" */
import { stored } from "./items.js";

/** @typedef {{done: string[], attempts: Record<string, Attempt>}} Learning An attempt's key is its lesson and task. */

export const learning = stored("learning", /** @type {Learning} */ ({ done: [], attempts: {} }));

/**
 * @param {string} lesson
 * @param {Learning} [progress]
 */
export function attemptsAt(lesson, progress = learning.value) {
  return Object.values(progress.attempts).filter((attempt) => attempt?.lesson === lesson);
}

/**
 * @param {Attempt} attempt
 * @param {boolean} endsLesson
 */
export function keepAttempt(attempt, endsLesson) {
  const { done, attempts } = learning.fresh();
  learning.set({
    done: endsLesson ? [...new Set([...done, attempt.lesson])] : done,
    attempts: { ...attempts, [`${attempt.lesson} ${attempt.task}`]: attempt },
  });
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
