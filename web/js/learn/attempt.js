// One step of a lesson, or of practice, on screen. The stored attempt is the truth: each action goes to Python with it, and comes back
// as the next attempt and its view. So a reload, or another tab's move, only draws it again.

/** @import { Attempt, LessonState, Operations, Outcome } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
/** @import { Stored } from "../store/storage.js" */
import { batch, useSignal } from "@preact/signals";
import { call, refusal } from "../engine/engine.js";
import { addTrials } from "../store/skills.js";
import { report } from "../ui/notices.js";
import { inTurn, useResult } from "../ui/tasks.js";

/** @typedef {Operations["learn.act"]["request"]["action"]} LessonAction */

/**
 * @template T
 * @param {object} home Where the attempt is stored, and how it begins.
 * @param {Stored<T>} home.item
 * @param {(value: T) => Attempt | undefined} home.find
 * @param {(attempt: Attempt) => void} home.keep
 * @param {(options: JobOptions) => Promise<LessonState>} home.begin
 */
export function useAttempt({ item, find, keep, begin }) {
  const state = useSignal(/** @type {LessonState | null} */ (null));
  /** Those of the last move. */
  const remarks = useSignal(/** @type {Partial<Outcome>} */ ({}));
  const kept = () => find(item.fresh());

  /** @param {LessonState} next */
  function take(next, said = {}) {
    const wasSettled = kept()?.passed || kept()?.missed;
    if (next.meeting && !wasSettled) addTrials([{ ...next.meeting, time: Date.now() }]).catch(report);
    batch(() => {
      keep(next.attempt);
      state.value = next;
      remarks.value = said;
    });
  }

  /** @param {JobOptions & {signal: AbortSignal}} options */
  async function open(options) {
    const attempt = kept();
    // An attempt is refused where the lesson has changed since. That step then starts again.
    const resumed = attempt && (await call("learn.act", { attempt, action: { type: "look" } }, options).catch(drop));
    const opened = resumed ?? (await begin(options));
    if (!options.signal.aborted) take(opened);
  }
  const stored = JSON.stringify(find(item.value));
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
     * A question, which makes no move. The attempt only notes that it was asked.
     * @param {LessonAction} action
     * @param {JobOptions} options
     */
    think: async (action, options) => {
      const attempt = await inTurn(() => kept());
      if (!attempt) return undefined;
      const next = await call("learn.act", { attempt, action }, options);
      await inTurn(() => JSON.stringify(kept()) === JSON.stringify(attempt) && take(next));
      return next.outcome;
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
