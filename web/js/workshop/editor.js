/** @import { Draft } from "../store/draft.js" */
/** @import { DraftView, Operations } from "../bridge.js" */
import { call, refusal } from "../engine/engine.js";
import { edited, readDraft, writeDraft } from "../store/draft.js";
import { setAside } from "../store/storage.js";
import { drawKeptView, keepView } from "../store/views.js";
import { Turns } from "../ui/turns.js";

/** @typedef {NonNullable<Operations["workshop.edit"]["request"]["change"]>} Edit */

/** The draft and its history. Edits are sent one at a time, in the order in which they were made. */
export class Editor {
  /** @type {Draft | null} */
  draft = null;
  /** @type {DraftView | null} */
  view = null;
  #turns = new Turns();

  /** @param {(view: DraftView) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Takes up the stored draft, which an import or another tab may have changed. */
  restore() {
    const kept = !this.draft && readDraft()?.puzzle;
    if (kept) drawKeptView("workshop", kept, (view) => this.#show(view));
    return this.#turns.take(async () => {
      const stored = readDraft();
      try {
        await this.#adopt({ draft: stored?.puzzle }, (state) => stored ?? edited(null, state));
      } catch (error) {
        setAside("draft", refusal(error));
        await this.#adopt({}, (state) => edited(null, state));
      }
    });
  }

  /** @param {Edit} change */
  edit(change) {
    return this.#turns.take(() => this.#adopt({ draft: this.draft?.puzzle, change }));
  }

  /** @param {string} draft One that Python has made from the present one. */
  replace(draft) {
    return this.#turns.take(() => this.#adopt({ draft }));
  }

  /** @param {"past" | "future"} towards Undo, or redo. */
  travel(towards) {
    return this.#turns.take(async () => {
      const { draft } = this;
      const puzzle = draft?.[towards].at(-1);
      if (!draft || !puzzle) return;
      const behind = towards === "past" ? "future" : "past";
      const moved = { ...draft, [towards]: draft[towards].slice(0, -1), [behind]: [...draft[behind], draft.puzzle] };
      await this.#adopt({ draft: puzzle }, () => ({ ...moved, puzzle }));
    });
  }

  /** The view, once every edit made so far is in it. */
  async settled() {
    await this.#turns.settled;
    return this.view;
  }

  /**
   * @param {Operations["workshop.edit"]["request"]} request
   * @param {(state: string) => Draft} [historyOf]
   */
  async #adopt(request, historyOf = (state) => edited(this.draft, state)) {
    const view = await call("workshop.edit", request);
    this.draft = writeDraft(historyOf(view.draft), this.draft);
    keepView("workshop", view.draft, view);
    this.#show(view);
  }

  /** @param {DraftView} view */
  #show(view) {
    this.view = view;
    this.onChange(view);
  }
}
