// One step of a lesson on screen. The stored attempt is the truth: each action goes to Python with it, and comes back
// as the next attempt and its view. So a reload, or another tab's move, only draws it again.

/** @import { LessonName, LessonState, Operations, Outcome } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
import { batch, useSignal } from "@preact/signals";
import { call, refusal } from "../engine/engine.js";
import { attemptsAt, keepAttempt, learning } from "../store/learning.js";
import { report } from "../ui/notices.js";
import { inTurn, useResult } from "../ui/tasks.js";

/** @typedef {Operations["learn.act"]["request"]["action"]} LessonAction */

/**
 * @param {LessonName} lesson
 * @param {number} task Counted from 0.
 */
export function useAttempt({ slug, steps }, task) {
  const state = useSignal(/** @type {LessonState | null} */ (null));
  /** Those of the last move. */
  const remarks = useSignal(/** @type {Partial<Outcome>} */ ({}));
  const kept = (progress = learning.fresh()) => attemptsAt(slug, progress).find((one) => one.task === task);

  /** @param {LessonState} next */
  function take(next, said = {}) {
    batch(() => {
      keepAttempt(next.attempt, next.attempt.passed && task === steps - 1);
      state.value = next;
      remarks.value = said;
    });
  }

  /** @param {JobOptions & {signal: AbortSignal}} options */
  async function open(options) {
    const attempt = kept();
    // An attempt is refused where the lesson has changed since. That step then starts again.
    const resumed = attempt && (await call("learn.act", { attempt, action: { type: "look" } }, options).catch(drop));
    const opened = resumed ?? (await call("learn.begin", { lesson: slug, task }, options));
    if (!options.signal.aborted) take(opened);
  }
  const stored = JSON.stringify(kept(learning.value));
  const isDrawn = state.value !== null && stored === JSON.stringify(state.value.attempt);
  const opening = useResult(isDrawn ? null : open, [stored]).task;

  return {
    state: state.value,
    remarks,
    opening,
    /** @param {LessonAction} action */
    act: (action) =>
      inTurn(async () => {
        const attempt = kept();
        if (!attempt) return;
        const next = await call("learn.act", { attempt, action });
        take(next, next.outcome);
      }).catch(report),
    /**
     * A question, which changes nothing.
     * @param {LessonAction} action
     * @param {JobOptions} options
     */
    think: async (action, options) => {
      const attempt = await inTurn(() => kept());
      return attempt && (await call("learn.act", { attempt, action }, options)).outcome;
    },
  };
}

/**
 * Any error but a refusal is thrown again.
 * @param {unknown} error
 */
function drop(error) {
  refusal(error);
  return undefined;
}
