// One step of a lesson, or of practice, on screen. The stored attempt is the truth: each action goes to Python with it,
// and comes back as the next attempt and its view. So a reload, or another tab's move, only draws it again.

/** @import { Attempt, Drill, LessonState, Operations, Outcome } from "../bridge.js" */
import { batch, useSignal } from "@preact/signals";
import { call } from "../engine/engine.js";
import { addTrials } from "../store/skills.js";
import { report } from "../ui/notices.js";
import { inTurn, useResult } from "../ui/tasks.js";

/** @typedef {Operations["learn.act"]["request"]["action"]} LessonAction */

/**
 * @param {Drill} task
 * @param {() => Attempt | null | undefined} kept Reads the stored attempt.
 * @param {(attempt: Attempt) => void} keep
 */
export function useAttempt(task, kept, keep) {
  const state = useSignal(/** @type {LessonState | null} */ (null));
  /** Those of the last move. */
  const remarks = useSignal(/** @type {Partial<Outcome>} */ ({}));
  const isKept = (/** @type {unknown} */ attempt) => JSON.stringify(attempt) === JSON.stringify(kept());

  /** @param {LessonState} next */
  function take(next, said = {}) {
    if (next.meeting) addTrials([{ ...next.meeting, time: Date.now() }]).catch(report);
    batch(() => {
      keep(next.attempt);
      state.value = next;
      remarks.value = said;
    });
  }

  const open = async (/** @type {JobOptions} */ options) =>
    take(await call("learn.open", { ...task, kept: kept() }, options));
  useResult(state.value && isKept(state.value.attempt) ? null : open, [JSON.stringify(kept())]);

  return {
    state: state.value,
    remarks,
    act: (/** @type {LessonAction} */ action) =>
      inTurn(async () => {
        const attempt = kept();
        const next = attempt && (await call("learn.act", { attempt, action }));
        if (next) take(next, next.outcome);
      }).catch(report),
    /** A question, which makes no move, and which moves do not wait for. The attempt only notes that it was asked. */
    think: async (/** @type {LessonAction} */ action, /** @type {JobOptions} */ options) => {
      const attempt = await inTurn(kept);
      const next = attempt && (await call("learn.act", { attempt, action }, options));
      await inTurn(() => next && isKept(attempt) && take(next));
      return next?.outcome;
    },
  };
}
