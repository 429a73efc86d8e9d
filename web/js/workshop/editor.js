/** @import { Draft } from "../store/draft.js" */
/** @import { BoardView, Operations } from "../bridge.js" */
import { call, EngineError } from "../engine/engine.js";
import { edited, readDraft, writeDraft } from "../store/draft.js";
import { setAside } from "../store/storage.js";
import { drawKeptView, keepView } from "../store/views.js";
import { Turns } from "../ui/turns.js";

const FIRST_SIZE = 5;

/** The draft and its history. Edits are sent one at a time, in the order in which they were made. */
export class Editor {
  /** @type {Draft | null} */
  draft = null;
  #turns = new Turns();

  /** @param {(puzzle: string, board: BoardView) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Takes up the stored draft, which an import or another tab may have changed. */
  restore() {
    const kept = !this.draft && readDraft()?.puzzle;
    if (kept) drawKeptView("workshop", kept, (board) => this.onChange(kept, board));
    return this.#turns.take(async () => {
      const stored = readDraft();
      try {
        await this.#adopt(
          stored ? { puzzle: stored.puzzle } : { size: FIRST_SIZE },
          (id) => stored ?? edited(null, id),
        );
      } catch (error) {
        if (!(error instanceof EngineError && error.kind === "input")) throw error;
        setAside("draft", error.message);
        await this.#adopt({ size: FIRST_SIZE }, (id) => edited(null, id));
      }
    });
  }

  /** @param {{puzzle: string} | {size: number} | {spot: number, value: number}} change */
  edit(change) {
    return this.#turns.take(() =>
      this.#adopt({ puzzle: this.draft?.puzzle, ...change }, (id) => edited(this.draft, id)),
    );
  }

  /** @param {"past" | "future"} towards Undo, or redo. */
  travel(towards) {
    return this.#turns.take(async () => {
      const { draft } = this;
      const puzzle = draft?.[towards].at(-1);
      if (!draft || !puzzle) return;
      const behind = towards === "past" ? "future" : "past";
      const moved = { ...draft, [towards]: draft[towards].slice(0, -1), [behind]: [...draft[behind], draft.puzzle] };
      await this.#adopt({ puzzle }, () => ({ ...moved, puzzle }));
    });
  }

  /** The puzzle, once every edit made so far is in it. */
  async settled() {
    await this.#turns.settled;
    return this.draft?.puzzle;
  }

  /**
   * @param {Operations["workshop.edit"]["request"]} request
   * @param {(puzzle: string) => Draft} draftOf
   */
  async #adopt(request, draftOf) {
    const { puzzle, board } = await call("workshop.edit", request);
    this.draft = writeDraft(draftOf(puzzle), this.draft);
    keepView("workshop", puzzle, board);
    this.onChange(puzzle, board);
  }
}
