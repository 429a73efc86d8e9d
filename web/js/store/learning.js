// The lessons that are done, and where the learner stands in each step that is begun.

/** @import { Attempt } from "../bridge.js" */
import { isLike, stored } from "./storage.js";

/** @typedef {{done: string[], attempts: Record<string, Attempt>}} Learning An attempt's key only keeps it apart. */

/** @type {Learning} */
const NOTHING = { done: [], attempts: {} };

export const isLearning = (/** @type {unknown} */ value) => isLike(value, NOTHING);
export const learning = stored("learning", NOTHING, isLearning);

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
  const { lesson, task } = attempt;
  const { done, attempts } = learning.fresh();
  const others = without(attempts, (other) => other?.lesson === lesson && other.task === task);
  learning.set({
    done: endsLesson ? [...new Set([...done, lesson])] : done,
    attempts: { ...others, [`${lesson} ${task}`]: attempt },
  });
}

/**
 * A lesson that was done once still counts as done.
 * @param {string} lesson
 */
export function forgetAttempts(lesson) {
  const { done, attempts } = learning.fresh();
  learning.set({ done, attempts: without(attempts, (attempt) => attempt?.lesson === lesson) });
}

/**
 * A lesson that is begun here stays as it stands.
 * @param {Learning} more
 */
export function addLearning(more) {
  const own = learning.fresh();
  learning.set({
    done: [...new Set([...own.done, ...more.done])],
    attempts: { ...without(more.attempts, (one) => attemptsAt(one?.lesson, own).length > 0), ...own.attempts },
  });
}

/**
 * @param {Learning["attempts"]} attempts
 * @param {(attempt: Attempt) => boolean} isDropped
 */
function without(attempts, isDropped) {
  return Object.fromEntries(Object.entries(attempts).filter(([, attempt]) => !isDropped(attempt)));
}
