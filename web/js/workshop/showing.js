// What the Workshop lays over the draft on request. The address's `show` says which: a "solution", whose `number`
// it gives too; the "spare" numbers; or a pasted "grid", whose `heights` it gives.

/** @import { BoardView, DraftView } from "../bridge.js" */
import { useLayoutEffect } from "preact/hooks";
import { useAnswerShown } from "../store/seen.js";
import { amend, closeDialog, place } from "../ui/address.js";
import { useAnswer } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";

/**
 * @typedef {object} Showing
 * @property {BoardView} [board]
 * @property {Said} says
 * @property {"plain" | "good" | "bad"} [tone]
 * @property {import("../ui/Progress.jsx").Wait} [wait]
 * @property {Commands} offers
 */

/** @param {"solution" | "spare" | "grid"} what */
export function show(what, /** @type {number[]} */ heights = []) {
  closeDialog();
  amend({ show: what, number: null, heights: heights.join() || null });
}

export function stopShowing() {
  amend({ show: null, number: null, heights: null });
}

/**
 * What is shown ends any remark, and lasts until the draft changes.
 * @param {import("./editor.js").Editor} editor
 * @param {DraftView | null} view
 * @param {import("./Report.jsx").Report} report
 * @returns {Showing | undefined}
 */
export function useShowing(editor, view, { verdict, solutions, hasMore, flags }) {
  const { show: what, number, heights: pasted } = place.value;
  useLayoutEffect(() => () => view && editor.view.peek() !== view && stopShowing(), [view]);
  useLayoutEffect(() => {
    if (what) editor.remark.value = null;
  }, [what]);
  const total = solutions.length;
  const index = Math.max(0, Math.min(Number(number) - 1 || 0, total - 1));
  const solution = what === "solution" ? solutions.at(index) : undefined;
  const heights = what === "grid" ? pasted?.split(",").map(Number) : solution;
  const grid = useAnswer("workshop.check", view && heights ? { puzzle: view.puzzle, heights } : null, {
    onError: stopShowing,
  });
  const isSpare = view && what === "spare" && verdict === "one";
  const spare = useAnswer("workshop.spare", isSpare ? { draft: view.draft } : null);
  useAnswerShown(solution && grid.value && view?.puzzle);

  /** @type {Command} */
  const close = { label: t("Close"), icon: "close", look: "icon", shortcut: "Escape", run: stopShowing };
  if (isSpare) {
    const hidden = !spare.value?.board.flags.spare.length;
    const run = () => editor.repair("workshop.minimise", {});
    const found = spare.value ?? { says: say("Looking for spare numbers…"), wait: { ...spare, onCancel: stopShowing } };
    return { ...found, offers: [{ label: t("Minimise"), look: "primary", hidden, run }, close] };
  }
  if (!solution) return grid.value && { ...grid.value, offers: [close] };
  const checked = number ? grid.latest : grid.value;
  const board = checked && { ...checked.board, flags: { differs: flags?.differs ?? [] } };
  if (total === 1 && !hasMore) return { board, says: say("This is the only solution."), tone: "good", offers: [close] };
  const slots = { number: index + 1, total };
  const says = [
    hasMore ? say("Solution {number} of at least {total}.", slots) : say("Solution {number} of {total}.", slots),
  ];
  if (index === 0 && view?.intended.length) says.push(say("You started from this one."));
  const turn = (/** @type {number} */ step) => () => amend({ number: ((index + step + total) % total) + 1 });
  /** @type {Commands} */
  const turns = [
    { label: t("Previous"), icon: "back", look: "icon", run: turn(-1) },
    { label: t("Next"), icon: "next", look: "icon", run: turn(1) },
  ];
  return { board, says, offers: [...turns, close] };
}
