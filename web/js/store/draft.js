// A puzzle that is being typed, with what came before and after it for Undo and Redo.

/** @import { DraftView } from "../bridge.js" */
import { CACHE, isLike, stored } from "./storage.js";

const MAX_UNDOS = 500;

/** @typedef {{puzzle: string, past: string[], future: string[]}} Draft Each text is a state, as Python wrote it. */

/** @param {any} value */
export function isDraft({ puzzle, past, future }) {
  return [past, future].every(Array.isArray) && [puzzle, ...past, ...future].every((text) => typeof text === "string");
}

export class DraftStore {
  #kept;

  /** @param {string} key */
  constructor(key) {
    this.key = key;
    this.item = stored(key, /** @type {Draft | null} */ (null), isDraft);
    this.#kept = stored(`${CACHE}${key}`, /** @type {{release: string, view: DraftView} | null} */ (null), (value) =>
      isLike(value, { release: "", view: { draft: "", board: {} } }),
    );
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

  /**
   * The last view lets a visit show the board before Python is up. This script's address changes with each release, so
   * a view of another shape is never drawn.
   * @param {DraftView} view
   */
  keepView(view) {
    this.#kept.set({ release: import.meta.url, view });
  }

  keptView() {
    const last = this.#kept.peek();
    return last?.release === import.meta.url && last.view.draft === this.item.peek()?.puzzle ? last.view : null;
  }
}

export const workshopDraft = new DraftStore("draft");
/** The puzzle with which the player wants help. */
export const broughtDraft = new DraftStore("brought");
