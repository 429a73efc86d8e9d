// What the Workshop lays over the draft on request. The address's `show` says which: a "solution", whose `number`
// it gives too; the "spare" numbers; or a pasted "grid", whose `heights` it gives.

/** @import { ComponentChildren } from "preact" */
/** @import { BoardView, DraftView } from "../bridge.js" */
/** @import { Said } from "../words/catalogue.js" */
/** @import { Report } from "./Report.jsx" */
import { useLayoutEffect } from "preact/hooks";
import { noteAnswerShown } from "../store/seen.js";
import { amend, closeDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useAnswer } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";

/** @param {"solution" | "spare" | "grid"} what */
export function show(what, /** @type {number[]} */ heights = []) {
  closeDialog();
  amend({ show: what, number: null, heights: heights.join() || null });
}

export function stopShowing() {
  amend({ show: null, number: null, heights: null });
}

/**
 * @param {DraftView | null} view
 * @param {Report} report
 * @param {() => unknown} minimise
 * @returns {{board?: BoardView, says: Said, tone?: "plain" | "good" | "bad", offer?: ComponentChildren} | undefined}
 */
export function useShowing(view, { verdict, solutions, hasMore, flags }, minimise) {
  const { show: what, number, heights: pasted } = place.value;
  const total = solutions.length;
  const index = Math.max(0, Math.min(Number(number) - 1 || 0, total - 1));
  const solution = what === "solution" ? solutions.at(index) : undefined;
  const heights = what === "grid" ? pasted?.split(",").map(Number) : solution;
  const request = view && heights ? { puzzle: view.puzzle, heights } : null;
  const grid = useAnswer("workshop.check", request, { onError: stopShowing });
  const isSpare = view && what === "spare" && verdict === "one";
  const spare = useAnswer("workshop.spare", isSpare ? { draft: view.draft } : null);
  useLayoutEffect(() => {
    if (view && solution && grid.value) noteAnswerShown(view.puzzle);
  }, [grid.value]);

  if (spare.value) {
    const offer = <Button label={t("Minimise")} look="primary" onClick={minimise} />;
    return { ...spare.value, offer: spare.value.board.flags.spare.length > 0 && offer };
  }
  const progress = <Progress task={spare.task} label={t("Thinking…")} onCancel={stopShowing} />;
  if (isSpare) return { says: say("Looking for spare numbers…"), offer: progress };
  if (!solution) return grid.value;
  const checked = number ? grid.latest : grid.value;
  const board = checked && { ...checked.board, flags: { differs: flags?.differs ?? [] } };
  if (total === 1 && !hasMore) return { board, says: say("This is the only solution."), tone: "good" };
  const slots = { number: index + 1, total };
  const says = [
    hasMore ? say("Solution {number} of at least {total}.", slots) : say("Solution {number} of {total}.", slots),
  ];
  if (solution === view?.intended) says.push(say("You started from this one."));
  const turn = (/** @type {number} */ step) => amend({ number: ((index + step + total) % total) + 1 });
  const offer = (
    <>
      <Button label={t("Previous")} icon="back" look="icon" onClick={() => turn(-1)} />
      <Button label={t("Next")} icon="next" look="icon" onClick={() => turn(1)} />
    </>
  );
  return { board, says, offer };
}
