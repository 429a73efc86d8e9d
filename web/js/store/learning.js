/** The lessons that are done, and where the learner stands in each that is begun. */
/** @import { Attempt } from "../bridge.js" */
import { read, write } from "./storage.js";

/** @typedef {{done: string[], attempts: Record<string, Attempt>}} Learning */

/** @param {any} stored */
export function isLearning({ done, attempts }) {
  return Array.isArray(done) && attempts?.constructor === Object;
}

/** @returns {Learning} */
export function learning() {
  return read("learning", isLearning) ?? { done: [], attempts: {} };
}

/**
 * @param {Attempt} attempt
 * @param {boolean} endsLesson
 */
export function keepAttempt(attempt, endsLesson) {
  const { done, attempts } = learning();
  if (endsLesson) delete attempts[attempt.lesson];
  else attempts[attempt.lesson] = attempt;
  write("learning", { done: endsLesson ? [...new Set([...done, attempt.lesson])] : done, attempts });
}

/**
 * Whether it added anything. A lesson that is begun here stays as it stands.
 * @param {Learning} more
 */
export function addLearning(more) {
  const { done, attempts } = learning();
  const merged = { done: [...new Set([...done, ...more.done])], attempts: { ...more.attempts, ...attempts } };
  write("learning", merged);
  return merged.done.length > done.length || Object.keys(merged.attempts).length > Object.keys(attempts).length;
}
