// Asks Python for the parts of a printout. Only an answer key waits for the solver.

/** @import { Operations } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
/** @import { Job } from "../ui/tasks.js" */
/** @import { Said } from "../words/catalogue.js" */
/** @import { PrintJob } from "./job.js" */
import { call, refusal } from "../engine/engine.js";
import { printing } from "../store/printing.js";
import { queuedPuzzles } from "../store/queue.js";
import { useResult } from "../ui/tasks.js";
import { worded } from "../words/catalogue.js";
import { roomOn } from "./papers.js";

/** @typedef {ReturnType<typeof usePrintout>} Printout */

const PER_WORKSHEET = 4;
/** QR codes hold the title and are slow to draw, so they wait for a pause in its typing. */
const TYPING_PAUSE_MS = 400;
/** The millimetres that a large board leaves for its sheet's heading and ruler, and for a browser's own. */
const BOARD_SURROUND = 64;
/** And those that it leaves at its sides, for the line to cut along. */
const BOARD_EDGES = 2;

/** @param {PrintJob} job */
export function usePrintout({ source, puzzle, setup, title, paper }) {
  const { pack, packLevels, seed, hasCodes, boardSize, cellMillimetres: cell } = printing.value;
  const isLesson = source === "worksheets";
  const lesson = usePart("print.worksheets", isLesson ? { seed } : null);
  /** @type {Record<string, string[] | undefined>} */
  const bySource = { puzzle: [puzzle], queue: queuedPuzzles.value, pack, worksheets: lesson.value?.puzzles };
  const puzzles = bySource[source] ?? [];
  const perPage = isLesson ? PER_WORKSHEET : setup.perPage;
  const some = puzzles.length ? { puzzles } : null;

  const room = roomOn(paper);
  const boardRequest = {
    puzzle: puzzle || `${boardSize}:${"/".repeat(Math.max(4 * boardSize - 1, 0))}`,
    cell,
    width: Math.floor(room.width) - BOARD_EDGES,
    height: Math.floor(room.height) - BOARD_SURROUND,
  };

  const sheets = usePart("print.sheets", some && { puzzles, perPage });
  const rules = usePart("print.rules", isLesson || setup.explained ? some : null);
  const codesRequest = some && hasCodes ? { puzzles, title, most: perPage, forCodes: true } : null;
  const codes = usePart("print.links", codesRequest, TYPING_PAUSE_MS);
  const answers = usePart("print.answers", setup.answers ? some : null);
  const board = usePart("print.board", source === "board" ? boardRequest : null);
  // Levels are written in when they come, and printing does not wait for them. A pack knows its own.
  const isUngraded = some && sheets.value && (source === "puzzle" || source === "queue");
  const grading = (/** @type {JobOptions} */ options) =>
    call("print.levels", { puzzles }, { ...options, background: true });
  const levels = useResult(isUngraded ? grading : null, [puzzles.join()]);

  const parts = [lesson, sheets, rules, codes, answers, board];
  return {
    puzzles,
    perPage,
    lesson: lesson.value,
    sheets: sheets.value ?? [],
    rules: rules.value,
    // While a title is typed, the codes of a moment ago hold their place.
    codes: (codesRequest && codes.latest) || [],
    answers: answers.value ?? [],
    tiles: board.value ?? [],
    levels: source === "pack" ? packLevels : (levels.value ?? []),
    /** Whether every part that was asked for has come. */
    isWhole: parts.every(({ isMissing }) => !isMissing),
    /** The work that the printer must wait for. */
    awaited: parts.map(({ task }) => task).find((task) => task.isRunning),
    isSolving: answers.task.isRunning,
    isGrading: levels.task.isRunning,
    refusal: worded(parts.find((part) => part.refusal)?.refusal ?? ""),
  };
}

/**
 * Python's answer, or why it refused. A refusal stands in the preview for as long as its cause does.
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["request"] | null} request
 * @param {number} [delay] In milliseconds.
 */
function usePart(name, request, delay = 0) {
  /** @type {Job<{result?: Operations[Name]["result"], said?: Said}>} */
  const ask = async (options) => {
    await new Promise((resolve) => setTimeout(resolve, delay));
    if (!request || options.signal.aborted) return {};
    try {
      return { result: await call(name, request, options) };
    } catch (error) {
      return { said: refusal(error) };
    }
  };
  const { value, latest, task } = useResult(request && ask, [JSON.stringify(request)]);
  return {
    value: value?.result,
    latest: latest?.result,
    refusal: value?.said,
    isMissing: request && !value?.result,
    task,
  };
}

/**
 * A puzzle as an SVG that stands alone, with its words in the player's language.
 * @param {Omit<Operations["workshop.picture"]["request"], "captions">} request
 * @param {JobOptions} [options]
 */
export async function captionedPicture(request, options) {
  const captions = await call("print.captions", request, options);
  const svg = await call("workshop.picture", { ...request, captions: captions.map(worded) }, options);
  return new Blob([svg], { type: "image/svg+xml" });
}
