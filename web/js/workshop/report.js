/** @import { ReportStage } from "../bridge.js" */
import { useSignal } from "@preact/signals";
import { call } from "../engine/engine.js";
import { useResult } from "../ui/tasks.js";

/** @typedef {Omit<ReportStage, "stages"> & {puzzle?: string, stages?: Stage[]}} Findings */
/** @typedef {NonNullable<ReportStage["stages"]>[number] | "workshop.verdict"} Stage */
/** @typedef {ReturnType<typeof useReport>} Report */

/**
 * What Python has to say about a puzzle, stage by stage. An edit drops it, and never waits for it.
 * @param {string | undefined} puzzle
 */
export function useReport(puzzle) {
  const gathered = useSignal(/** @type {Findings} */ ({}));
  const attempt = useSignal(0);
  const { task } = useResult(
    async (options) => {
      if (!puzzle) return;
      /** @type {Findings} */
      let found = gathered.peek().puzzle === puzzle ? gathered.peek() : { puzzle, stages: ["workshop.verdict"] };
      while (found.stages?.length) {
        const [stage, ...later] = found.stages;
        const request = { puzzle, filled: found.contents?.heights };
        const more = await call(stage, request, { ...options, background: true });
        if (options.signal.aborted) return;
        const details = [...(found.details ?? []), ...(more.details ?? [])];
        found = { ...found, ...more, details, stages: [...later, ...(more.stages ?? [])] };
        gathered.value = found;
      }
    },
    [puzzle, attempt.value],
  );
  /** @type {Findings} */
  const found = gathered.value.puzzle === puzzle ? gathered.value : { stages: ["workshop.verdict"] };
  return {
    ...found,
    task,
    /** The stage before which Cancel stopped it. */
    stoppedAt: task.isRunning ? undefined : found.stages?.[0],
    goOn: () => {
      attempt.value += 1;
    },
  };
}
