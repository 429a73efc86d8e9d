// Asks Python for the parts of a printout. Only an answer key waits for the solver.

/** @import { Operations } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
/** @import { PrintJob } from "./job.js" */
import { call, refusal } from "../engine/engine.js";
import { printing } from "../store/printing.js";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";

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
  const paper = { ...job.paper, width: Math.floor(job.paper.width), height: Math.floor(job.paper.height) };
  const { perPage, explained, answers } = job.setup;
  const setup = { paper, perPage, explained, hasIds, codesTitle: hasCodes ? job.title : null };
  const handout = useAnswer("print.handout", subject && { subject, setup }, { onError: refusal });
  const hasKey = answers && (subject?.type === "puzzles" || subject?.type === "worksheets");
  const key = useAnswer("print.key", hasKey ? { subject } : null, { onError: refusal });

  // Printing waits neither for the warnings nor for the levels. A pack is sound, and knows its levels.
  const unknown = subject?.type === "puzzles" && job.source !== "pack" ? subject : null;
  const warnings = useAnswer("print.warnings", unknown, { background: true, onError: refusal });
  const levels = useAnswer("print.levels", unknown, { background: true, onError: refusal });
  const works = [
    { task: handout.task, label: t("Preparing the pages…") },
    { task: key.task, label: t("Solving for the answer key…") },
    { task: levels.task, label: t("Grading…") },
  ];
  return {
    puzzles: handout.value?.puzzles ?? [],
    /** The sheets of a moment ago hold their place until the new ones come. */
    sheets: (subject && handout.latest?.sheets) ?? [],
    key: key.value ?? [],
    levels: job.source === "pack" ? packLevels : (levels.value ?? []),
    warnings: warnings.value ?? [],
    refused: handout.refused,
    isStale: handout.task.isRunning,
    isWhole: Boolean(handout.value && (key.value || !hasKey)),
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
