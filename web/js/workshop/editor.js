/** @import { DraftView, Operations, Reworked } from "../bridge.js" */
/** @import { DraftStore } from "../store/draft.js" */
/** @import { Said } from "../words/catalogue.js" */
import { batch, signal } from "@preact/signals";
import { call, refusal } from "../engine/engine.js";
import { setAside } from "../store/storage.js";
import { report } from "../ui/notices.js";
import { inTurn } from "../ui/tasks.js";

/**
 * @typedef {NonNullable<Operations["workshop.edit"]["request"]["change"]>} Edit
 * @typedef {{said: Said, isRefusal?: boolean, spots?: number[]}} Remark What the last action has to say for itself.
 */

/** The draft as Python last drew it. Edits reach Python one at a time, in the order in which they were made. */
export class Editor {
  remark = signal(/** @type {Remark | null} */ (null));
  /** The edits that Python has not answered yet, oldest first. */
  unanswered = signal(/** @type {Edit[]} */ ([]));

  /** @param {DraftStore} store */
  constructor(store) {
    this.store = store;
    this.view = signal(store.keptView());
  }

  /** @param {Edit} change */
  edit(change) {
    this.remark.value = null;
    this.unanswered.value = [...this.unanswered.peek(), change];
    return this.afterEdits(() => {});
  }

  /**
   * Takes a step once every edit made so far is in the view.
   * @param {() => unknown} step
   */
  afterEdits(step) {
    return inTurn(async () => {
      while (this.unanswered.peek().length) {
        await this.apply(this.unanswered.peek()[0]).catch((error) => this.refuse(error));
        this.unanswered.value = this.unanswered.peek().slice(1);
      }
      await step();
    }).catch((error) => this.refuse(error));
  }

  /** Takes up the stored draft, which Undo, an import or another tab may have changed. */
  async catchUp() {
    const stored = this.store.item.fresh()?.puzzle;
    if (stored && stored === this.view.peek()?.draft) return;
    try {
      this.#show(await call("workshop.edit", { draft: stored }));
    } catch (error) {
      setAside(this.store.key, refusal(error));
      this.#show(await call("workshop.edit", {}));
    }
  }

  /** @param {Edit} change It is for a step that has its turn already. */
  async apply(change) {
    await this.catchUp();
    const view = await call("workshop.edit", { draft: this.view.peek()?.draft, change });
    this.store.edit(view.draft);
    this.#show(view);
    if (view.notice.length) this.remark.value = { said: view.notice };
  }

  /** @param {"past" | "future"} towards */
  async travel(towards) {
    this.remark.value = null;
    this.store.travel(towards);
    await this.catchUp();
  }

  /** @param {Reworked} reworked */
  async adopt({ draft: state, notice, atOdds }) {
    this.store.edit(state);
    await this.catchUp();
    this.remark.value = { said: notice, isRefusal: Boolean(atOdds), spots: atOdds };
  }

  /** @param {unknown} error */
  refuse(error) {
    try {
      this.remark.value = { said: refusal(error), isRefusal: true };
    } catch {
      report(error);
    }
  }

  /** @param {DraftView} view */
  #show(view) {
    batch(() => {
      if (!this.store.item.peek()) this.store.edit(view.draft);
      this.store.keepView(view);
      this.view.value = view;
    });
  }
}
