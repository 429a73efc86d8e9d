/** What every tab can do with its puzzle. */
/** @import { Save } from "../bridge.js" */
/** @import { PuzzleMode } from "../types.js" */
import { call } from "../engine/engine.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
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

/** @param {string | undefined} puzzle */
export async function showGrade(puzzle) {
  if (!puzzle) return;
  const dialog = new Dialog("Grade").show([]);
  const grade = await dialog.busy.run("Grading…", (options) => call("grade", { puzzle }, options));
  if (!grade) return;
  dialog.show([
    el("p", {}, el("strong", {}, grade.summary)),
    el("p", {}, grade.techniques),
    el("p", { class: "aside" }, "A sticking point is a moment at which the easier levels’ techniques place nothing."),
  ]);
}
