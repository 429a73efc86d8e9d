/** @import { Panel } from "../board/panel.js" */

import { pager } from "../board/reasoning.js";
import { call } from "../engine/engine.js";
import { noteAnswerShown } from "../store/seen.js";

/**
 * Shows one step of the explained solution, with buttons to the steps on either side.
 * @param {Panel} panel
 * @param {string} puzzle
 * @param {number} [index]
 */
export async function showStep(panel, puzzle, index = 0) {
  const request = { puzzle, index: Math.max(0, index) };
  const step = await panel.busy.run("Working out the steps…", (options) => call("workshop.step", request, options));
  if (!step) return;
  // Counted here, so that quick presses each go one step on.
  let wanted = step.index;
  /** @param {number} to */
  const go = (to) => {
    wanted += to - step.index;
    showStep(panel, puzzle, wanted);
  };
  noteAnswerShown(puzzle);
  panel.reasoning.explain(step.reasoning, pager(step.index, go));
}
