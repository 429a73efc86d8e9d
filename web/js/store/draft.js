// A puzzle that is being typed, with what came before and after it for Undo and Redo.

/** @import { DraftView } from "../bridge.js" */
import { keptView, stored } from "./items.js";

const MAX_UNDOS = 500;

/** @typedef {{puzzle: string, past: string[], future: string[]}} Draft Each text is a state, as Python wrote it. */

export class DraftStore {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    this.item = stored(key, /** @type {Draft | null} */ (null), { puzzle: "", past: [""], future: [""] });
    /** Its subject is the state that it shows. */
    this.lastView = /** @type {ReturnType<typeof keptView<DraftView>>} */ (keptView(key));
  }

  /**
   * Makes this the present state. Undo brings back the one before.
   * @param {string} puzzle
   */
  edit(puzzle) {
    const now = this.item.fresh();
    if (now?.puzzle === puzzle) return;
    this.item.set({ puzzle, past: now ? [...now.past, now.puzzle].slice(-MAX_UNDOS) : [], future: [] });
  }

  /** @param {"past" | "future"} towards Undo, or redo. */
  travel(towards) {
    const now = this.item.fresh();
    const puzzle = now?.[towards].at(-1);
    if (!now || !puzzle) return;
    const behind = towards === "past" ? "future" : "past";
    this.item.set({ ...now, puzzle, [towards]: now[towards].slice(0, -1), [behind]: [...now[behind], now.puzzle] });
  }
}

export const workshopDraft = new DraftStore("draft");
/** The puzzle with which the player wants help. */
export const broughtDraft = new DraftStore("brought");
