// The moves that need no cell, as Classic, Proof and the lessons all offer them.

import { t } from "../words/catalogue.js";

/**
 * @param {import("../bridge.js").GameView | null} view
 * @param {(action: import("./session.js").Action) => unknown} act
 */
export function movesOf(view, act) {
  const press = (/** @type {import("../bridge.js").Press["type"] | "check"} */ type) => () => act({ type });
  const { canUndo = true, canRedo, canFinish, hasPoint, fills, tone } = view ?? {};
  const fill = fills === "clues" ? t("Trim marks") : t("Fill marks");
  const redo = "r Ctrl+y Ctrl+Shift+z";
  // These share a line with the status, which needs room to tell of a fault.
  const back = canRedo && /** @type {const} */ ({ icon: "flag", look: "icon" });
  const drop = /** @type {const} */ ({ icon: "close", look: "icon", hidden: !hasPoint || tone === "bad" });
  return /** @satisfies {Record<string, Command>} */ ({
    undo: { label: t("Undo"), icon: "undo", shortcut: "u Ctrl+z", disabled: !canUndo, run: press("undo") },
    redo: { label: t("Redo"), icon: "redo", look: "icon", shortcut: redo, hidden: !canRedo, run: press("redo") },
    restart: { label: t("Restart"), icon: "turnLeft", run: press("restart") },
    fill: { label: fill, icon: "fill", shortcut: "m", run: press("fill") },
    finish: { label: t("Finish"), look: "primary", hidden: !canFinish, run: press("finish") },
    checkAll: { label: t("Check all"), icon: "check", shortcut: "c", run: press("check") },
    savePoint: { label: t("Save point"), icon: "flag", shortcut: "s", run: press("point") },
    backToPoint: { label: t("Back to point"), shortcut: "b", hidden: !hasPoint, ...back, run: press("back") },
    dropPoint: { label: t("Drop point"), shortcut: "d", ...drop, run: press("keep") },
  });
}
