// Asks Python for the parts of a printout. Only an answer key waits for the solver.

/** @import { JobOptions } from "../engine/engine.js" */
/** @import { Said } from "../words/catalogue.js" */
/** @import { PrintJob } from "./job.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call, EngineError } from "../engine/engine.js";
import { printing } from "../store/printing.js";
import { queuedPuzzles } from "../store/queue.js";
import { report } from "../ui/notices.js";
import { useAnswer, useResult } from "../ui/tasks.js";
import { worded } from "../words/catalogue.js";
import { roomOn } from "./papers.js";

/** @typedef {ReturnType<typeof usePrintout>} Printout */

const PER_WORKSHEET = 4;
/** The millimetres that a large board leaves for its sheet's heading and ruler, and for a browser's own. */
const BOARD_SURROUND = 52;

/** @param {PrintJob} job */
export function usePrintout({ source, puzzle, setup, title, paper }) {
  const { pack, packLevels, seed, hasCodes, boardSize, cellMillimetres: cell } = printing.value;
  const refusal = useSignal(/** @type {Said | null} */ (null));
  const onError = (/** @type {unknown} */ error) => {
    if (error instanceof EngineError && error.kind === "input") refusal.value = error.said;
    else report(error);
  };

  const isLesson = source === "worksheets";
  const lesson = useAnswer("print.worksheets", isLesson ? { seed } : null, { onError });
  /** @type {Record<string, string[] | undefined>} */
  const bySource = { puzzle: [puzzle], queue: queuedPuzzles.value, pack, worksheets: lesson.value?.puzzles };
  const puzzles = bySource[source] ?? [];
  const perPage = isLesson ? PER_WORKSHEET : setup.perPage;
  const some = puzzles.length ? { puzzles } : null;

  const room = roomOn(paper);
  const boardRequest = {
    puzzle: puzzle || `${boardSize}:${"/".repeat(Math.max(4 * boardSize - 1, 0))}`,
    cell,
    width: Math.floor(room.width),
    height: Math.floor(room.height) - BOARD_SURROUND,
  };
  useLayoutEffect(() => {
    refusal.value = null;
  }, [source, puzzles.join(), JSON.stringify(boardRequest)]);

  const needs = {
    sheets: some && { puzzles, perPage },
    rules: isLesson || setup.explained ? some : null,
    codes: some && hasCodes ? { puzzles, title, most: perPage, forCodes: true } : null,
    answers: setup.answers ? some : null,
    board: source === "board" ? boardRequest : null,
  };
  const sheets = useAnswer("print.sheets", needs.sheets, { onError });
  const rules = useAnswer("print.rules", needs.rules, { onError });
  const codes = useAnswer("print.links", needs.codes, { onError });
  const answers = useAnswer("print.answers", needs.answers, { onError });
  const board = useAnswer("print.board", needs.board, { onError });
  // Levels are written in when they come, and printing does not wait for them. A pack knows its own.
  const isUngraded = some && sheets.value && (source === "puzzle" || source === "queue");
  const grading = (/** @type {JobOptions} */ options) =>
    call("print.levels", { puzzles }, { ...options, background: true });
  const levels = useResult(isUngraded ? grading : null, [puzzles.join()], onError);

  const parts = [lesson, sheets, rules, codes, answers, board];
  return {
    puzzles,
    perPage,
    lesson: lesson.value,
    sheets: sheets.value ?? [],
    rules: rules.value,
    // While a title is typed, the codes of a moment ago hold their place.
    codes: (needs.codes && codes.latest) || [],
    answers: answers.value ?? [],
    tiles: board.value ?? [],
    levels: source === "pack" ? packLevels : (levels.value ?? []),
    /** The work that the printer must wait for. */
    awaited: parts.map(({ task }) => task).find((task) => task.isRunning),
    isSolving: answers.task.isRunning,
    isGrading: levels.task.isRunning,
    refusal: refusal.value && worded(refusal.value),
  };
}

/**
 * A puzzle as an SVG that stands alone, with its words in the player's language.
 * @param {Omit<import("../bridge.js").Operations["workshop.picture"]["request"], "captions">} request
 * @param {JobOptions} [options]
 */
export async function captionedPicture(request, options) {
  const captions = await call("print.captions", request, options);
  return call("workshop.picture", { ...request, captions: captions.map(worded) }, options);
}
