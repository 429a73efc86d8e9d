// Hint, Check and "Why not?".
//
// The question stands in the address: `ask` names it, and `at` is the length of the game's log when it was asked. So a
// reload, or the way back from a lesson, asks it again, and any move leaves it behind with no clean-up.

/** @import { Action } from "./session.js" */
import { amend, place } from "../ui/address.js";
import { inTurn, useResult } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";

/**
 * @typedef {object} Coached
 * @property {() => number} logLength
 * @property {(action: Action) => Promise<unknown>} act
 * @property {(action: Action, options: JobOptions) => Promise<import("../bridge.js").Outcome | undefined>} think
 */

/**
 * @param {import("../ui/address.js").Place} place
 * @returns {Action | null}
 */
function questionAt({ ask, cell, height }) {
  if (ask === "hint" || ask === "check") return { type: ask };
  return ask === "why-not" && cell && height ? { type: ask, cell: Number(cell), height: Number(height) } : null;
}

/** @param {Coached} game */
export function useCoach({ logLength, act, think }) {
  const isCurrent = place.value.at === String(logLength());
  const question = isCurrent ? questionAt(place.value) : null;
  const inputs = [JSON.stringify(question), logLength()];
  const { value: outcome, task } = useResult(question && ((options) => think(question, options)), inputs);
  const closed = { ask: null, at: null, beat: null, cell: null, height: null };
  const close = () => amend(closed);
  /** @type {(ask: "hint" | "check" | "why-not", face: Command) => Command} Moves that are on their way come first. */
  const asking = (ask, face) => ({ ...face, run: () => inTurn(() => amend({ ...closed, ask, at: logLength() })) });

  const { reasoning, changes = [], rewind } = outcome ?? {};
  const deed = changes.some(({ height, marks }) => height || marks) ? t("Do it") : t("Erase");
  const label = rewind ? t("Take me back") : changes.length ? deed : t("Done");
  const run = () => {
    close();
    if (rewind) act({ type: "rewind" });
    else if (changes.length) act({ type: "write", changes });
  };
  const isDoubting = isCurrent && place.value.ask === "why-not" && !question;
  return {
    task,
    onCancel: close,
    hint: asking("hint", { label: t("Hint"), icon: "hint", shortcut: "h" }),
    check: asking("check", { label: t("Check"), icon: "check", shortcut: "c" }),
    whyNot: asking("why-not", { label: t("Why not?"), icon: "help", shortcut: "w" }),
    telling: reasoning ? { reasoning, ending: { label, run }, onClose: close } : null,
    /** An answer that needs no reasoning, such as that all is right so far. */
    answer: reasoning ? undefined : outcome?.message,
    /** While "Why not?" waits for its cell and height, this takes them. */
    onDoubt: isDoubting ? (/** @type {number} */ cell, /** @type {number} */ height) => amend({ cell, height }) : null,
  };
}
