// What the Workshop lays over the draft on request. The address's `show` says which: a "solution", whose `number`
// it gives too; the "spare" numbers; or a pasted "grid", whose `heights` it gives.

/** @import { ComponentChildren } from "preact" */
/** @import { BoardView, DraftView } from "../bridge.js" */
/** @import { Said } from "../words/catalogue.js" */
/** @import { Report } from "./report.js" */
import { useLayoutEffect } from "preact/hooks";
import { noteAnswerShown } from "../store/seen.js";
import { amend, closeDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useAnswer } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";

/** @typedef {{board?: BoardView, status: Said, tone?: "plain" | "good" | "bad", offer?: ComponentChildren}} Showing */

/** @param {{show: "solution" | "spare" | "grid", heights?: string}} fields */
export function show(fields) {
  closeDialog();
  amend({ number: null, heights: null, ...fields });
}

export function stopShowing() {
  amend({ show: null, number: null, heights: null });
}

/**
 * @param {DraftView | null} view
 * @param {Report} report
 * @param {() => unknown} minimise
 * @returns {Showing | null}
 */
export function useShowing(view, report, minimise) {
  const shown = [useSolution(view, report), useSpare(view, report, minimise), useGrid(view)].find(Boolean);
  if (!shown) return null;
  const close = <Button label={t("Close")} icon="close" look="icon" onClick={stopShowing} />;
  return { ...shown, offer: [shown.offer, close] };
}

/**
 * The solutions found so far. The one that the setter started from is the first.
 * @param {DraftView} view
 * @param {Report} report
 */
export function solutionsOf({ intended }, { solutions = [] }) {
  return intended.length ? [intended, ...solutions.filter((grid) => `${grid}` !== `${intended}`)] : solutions;
}

/**
 * @param {DraftView | null} view
 * @param {Report} report
 * @returns {Showing | null}
 */
function useSolution(view, report) {
  const all = view && place.value.show === "solution" ? solutionsOf(view, report) : [];
  const index = Math.max(0, Math.min(Number(place.value.number ?? 1) - 1 || 0, all.length - 1));
  const heights = all.at(index);
  const { value, latest } = useAnswer("workshop.check", view && heights ? { puzzle: view.puzzle, heights } : null);
  useLayoutEffect(() => {
    if (view && value) noteAnswerShown(view.puzzle);
  }, [value]);
  if (!view || !heights) return null;
  const checked = value ?? (place.value.number ? latest : undefined);
  const board = checked && { ...checked.board, flags: { differs: report.flags?.differs ?? [] } };
  if (all.length === 1 && !report.hasMore) return { board, status: say("This is the only solution."), tone: "good" };
  const slots = { number: index + 1, total: all.length };
  const turn = (/** @type {number} */ step) => amend({ number: ((index + step + all.length) % all.length) + 1 });
  return {
    board,
    status: [
      report.hasMore
        ? say("Solution {number} of at least {total}.", slots)
        : say("Solution {number} of {total}.", slots),
      ...(heights === view.intended ? [say("You started from this one.")] : []),
    ],
    offer: (
      <>
        <Button label={t("Previous")} icon="back" look="icon" onClick={() => turn(-1)} />
        <Button label={t("Next")} icon="next" look="icon" onClick={() => turn(1)} />
      </>
    ),
  };
}

/**
 * @param {DraftView | null} view
 * @param {Report} report
 * @param {() => unknown} minimise
 * @returns {Showing | null}
 */
function useSpare(view, report, minimise) {
  const isShown = view && place.value.show === "spare" && report.verdict === "one";
  const { value, task } = useAnswer(
    "workshop.spare",
    isShown ? { puzzle: view.puzzle, locked: view.board.flags.locked } : null,
  );
  if (!isShown) return null;
  if (!value) {
    const offer = <Progress task={task} label={t("Thinking…")} onCancel={stopShowing} />;
    return { status: say("Looking for spare numbers…"), offer };
  }
  return {
    board: { ...view.board, flags: { ...view.board.flags, spare: value.spots } },
    status: value.says,
    offer: value.spots.length > 0 && <Button label={t("Minimise")} look="primary" onClick={minimise} />,
  };
}

/**
 * @param {DraftView | null} view
 * @returns {Showing | null}
 */
function useGrid(view) {
  const heights = place.value.show === "grid" ? place.value.heights?.split(",").map(Number) : undefined;
  const request = view && heights ? { puzzle: view.puzzle, heights } : null;
  const { value } = useAnswer("workshop.check", request, { onError: stopShowing });
  return value ? { board: value.board, status: value.says, tone: value.tone } : null;
}
