// Asks Python for the parts of a printout. Only an answer key waits for the solver.

/** @import { Operations } from "../bridge.js" */
/** @import { PrintJob } from "./job.js" */
import { call, refusal } from "../engine/engine.js";
import { printing } from "../store/printing.js";
import { useAnswer, useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";

/** QR codes hold the title and are slow to draw, so they wait for a pause in its typing. */
const TYPING_PAUSE_MS = 400;

/**
 * @param {PrintJob} job
 * @returns {Operations["print.handout"]["request"]["subject"] | null}
 */
function subjectOf({ source, puzzle, puzzles, link, title }) {
  const { seed, boardSize, cellMillimetres } = printing.value;
  if (source === "worksheets") return { type: source, seed };
  if (source === "board") return { type: source, puzzle: puzzle || null, size: boardSize, cell: cellMillimetres };
  if (source === "code") return { type: source, link, title };
  return puzzles?.length ? { type: "puzzles", puzzles } : null;
}

/** @param {PrintJob} job */
export function usePrintout(job) {
  const { hasCodes, hasIds, packLevels } = printing.value;
  const subject = subjectOf(job);
  const { perPage, explained, answers } = job.setup;
  const pause = () => new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS, job.title));
  const settledTitle = useResult(pause, [job.title]).latest ?? job.title;
  const setup = { paper: job.paper.name, perPage, explained, hasIds, codesTitle: hasCodes ? settledTitle : null };
  const handout = useAnswer("print.handout", subject && { subject, setup }, { onError: refusal });
  const listed = subject?.type === "puzzles" ? subject : null;
  const solved = useAnswer("print.key", answers ? listed : null, { onError: refusal });
  const key = answers ? (solved.value ?? handout.value?.key) : undefined;

  // Printing waits neither for the warnings nor for the levels. A pack is sound, and knows its levels.
  const unknown = job.source === "pack" ? null : listed;
  const warnings = useAnswer("print.warnings", unknown, { background: true, onError: refusal });
  const levels = useAnswer("print.levels", unknown, { background: true, onError: refusal });
  const works = [
    { task: handout.task, label: t("Preparing the pages…") },
    { task: solved.task, label: t("Solving for the answer key…") },
    { task: levels.task, label: t("Grading…") },
  ];
  const lacksKey = answers && listed && !key;
  const lacksTitle = hasCodes && settledTitle !== job.title;
  return {
    puzzles: handout.value?.puzzles ?? [],
    /** The sheets of a moment ago hold their place until the new ones come. */
    sheets: (subject && handout.latest?.sheets) ?? [],
    key: key ?? [],
    levels: job.source === "pack" ? packLevels : (levels.value ?? []),
    warnings: warnings.value ?? [],
    refused: handout.refused,
    isStale: handout.task.isRunning,
    isWhole: Boolean(handout.value && !lacksKey && !lacksTitle),
    work: works.find(({ task }) => task.isRunning),
  };
}

/**
 * A puzzle as an SVG that stands alone, with its words in the player's language.
 * @param {Omit<Operations["workshop.picture"]["request"], "captions">} request
 * @param {JobOptions} [options]
 */
export async function captionedPicture(request, options) {
  const captions = await call("workshop.captions", request, options);
  const svg = await call("workshop.picture", { ...request, captions: captions.map(worded) }, options);
  return new Blob([svg], { type: "image/svg+xml" });
}
