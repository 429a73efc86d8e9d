// A command is something that the player can do, described once. Its button, its row in a menu, its shortcut, its line
// in the list of keys and its dialog are all made from that description.

/** @import { ComponentProps } from "preact" */
import { closeDialog, go, openDialog, place } from "./address.js";
import { begin } from "./tasks.js";

/**
 * @typedef {object} CommandFields
 * @property {string} label
 * @property {import("./Icon.jsx").IconName} [icon]
 * @property {"plain" | "primary" | "quiet" | "icon" | "tool" | "item" | "card"} [look] An "icon" shows no label, a
 *   "tool" has it under its icon, and an "item" is a row of a menu.
 * @property {string} [shortcut] The names of its keys, parted by spaces. They work even while its button is hidden or
 *   disabled, since the screen may be a move behind the player.
 * @property {() => unknown} [run] What it does at once.
 * @property {import("./tasks.js").Job<unknown>} [job] What it does with Python, while its progress says `busy`.
 * @property {string} [busy]
 * @property {Fields} [to] The place that it leads to.
 * @property {string} [dialog] The name of the dialog that it opens. A screen draws it if the command has its `content`.
 * @property {Children} [content]
 * @property {string} [heading] That of its dialog, where it is not the label.
 * @property {boolean} [wide] Its dialog is wide.
 *
 * @typedef {Omit<ComponentProps<"button">, keyof CommandFields> & Record<`data-${string}`, unknown>} Attributes
 * @typedef {CommandFields & Attributes} Command
 * @typedef {(Command | false | null | undefined)[]} Commands One that does not apply can be false or null.
 */

/** @param {Commands} commands */
export function present(commands) {
  return commands.flatMap((command) => command || []);
}

/** @param {CommandFields} command */
export function perform({ run, job, busy, to, dialog }) {
  if (dialog) return openDialog(dialog);
  if (to) return go(to);
  if (place.peek().dialog === "menu") closeDialog();
  return job ? begin(job, busy) : run?.();
}
