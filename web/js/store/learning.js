// The lessons that are done, and where the learner stands in each that is begun.

/** @import { Attempt } from "../bridge.js" */
import { isLike, stored } from "./storage.js";

/** @typedef {{done: string[], attempts: Record<string, Attempt>}} Learning */

/** @type {Learning} */
const NOTHING = { done: [], attempts: {} };

export const isLearning = (/** @type {unknown} */ value) => isLike(value, NOTHING);
export const learning = stored("learning", NOTHING, isLearning);

/**
 * @param {Attempt} attempt
 * @param {boolean} endsLesson
 */
export function keepAttempt(attempt, endsLesson) {
  const { done, attempts } = learning.fresh();
  learning.set({
    done: endsLesson ? [...new Set([...done, attempt.lesson])] : done,
    attempts: { ...attempts, [attempt.lesson]: attempt },
  });
}

/**
 * A lesson that is begun here stays as it stands.
 * @param {Learning} more
 */
export function addLearning(more) {
  const { done, attempts } = learning.fresh();
  const fresh = Object.entries(more.attempts).filter(([lesson]) => !Object.hasOwn(attempts, lesson));
  learning.set({
    done: [...new Set([...done, ...more.done])],
    attempts: { ...attempts, ...Object.fromEntries(fresh) },
  });
}
