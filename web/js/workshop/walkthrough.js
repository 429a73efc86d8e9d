/** @import { Panel } from "../board/panel.js" */
/** @import { Opener } from "../game/sharing.js" */
import { noteAnswerShown } from "../store/seen.js";
import { button } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";

const WORKING = "Working out the steps…";

/**
 * The explained solution, a step at a time. Any step can be jumped to, and taken over in Classic.
 * @param {Panel} panel
 * @param {string} puzzle
 * @param {Opener} openIn
 */
export async function showWalkthrough(panel, puzzle, openIn) {
  const outline = await panel.busy.call(WORKING, "walkthrough.outline", { puzzle });
  if (!outline) return;
  noteAnswerShown(puzzle);
  const last = outline.titles.length - 1;
  const titles = outline.titles.map((title, index) => (index < last ? `${index + 1}/${last} ${title}` : title));

  /** @param {number} index */
  const playFrom = async (index) => {
    const moves = await panel.busy.call(WORKING, "walkthrough.moves", { puzzle, index });
    if (moves) await openIn("classic", puzzle, { moves, preset: moves.length });
  };

  // Kept up to date ahead of Python's answer, so that quick presses each go one step on.
  const paging = { titles, index: 0, notable: { name: "hard step", stops: outline.hard }, go };

  /** @param {number} wanted */
  async function go(wanted) {
    const index = Math.max(0, Math.min(wanted, last));
    const wasOpen = panel.reasoning.isOpen;
    paging.index = index;
    const step = await panel.busy.call(WORKING, "walkthrough.step", { puzzle, index });
    if (!step || (wasOpen && !panel.reasoning.isOpen)) return;
    const title = index < last ? `${index + 1} of ${last}: ${step.title}` : step.title;
    const play = index < last && singleTap(button("Play from here", () => playFrom(index)));
    panel.reasoning.explain({ ...step, title }, [], { paging, extras: [play] });
  }
  await go(0);
}
