/** What every tab can do with its puzzle. */
/** @import { Save } from "../bridge.js" */
/** @import { PuzzleMode } from "../types.js" */
import { call } from "../engine/engine.js";
import { Dialog } from "../ui/dialog.js";
import { el, smallPrint } from "../ui/dom.js";
import { copy, linkTo } from "../ui/files.js";
import { report } from "../ui/notices.js";

/** @typedef {(mode: PuzzleMode, puzzle: string, details?: Partial<Save>) => Promise<void>} Opener */

/**
 * @param {Save | null} save
 * @param {PuzzleMode} mode
 */
export async function copyLink(save, mode) {
  if (!save) return;
  const { puzzle, credit } = save;
  await call("link.write", { puzzle, mode, credit }).then((fragment) => copy(linkTo(fragment), "Link"), report);
}

/** @param {Save | null} save */
export async function showGrade(save) {
  if (!save) return;
  const dialog = new Dialog("Grade").show([]);
  const grade = await dialog.busy.call("Grading…", "grade", { puzzle: save.puzzle });
  if (!grade) return;
  dialog.show([
    el("p", {}, el("strong", {}, grade.summary)),
    el("p", {}, grade.techniques),
    smallPrint("A sticking point is a moment at which the easier levels’ techniques place nothing."),
  ]);
}
