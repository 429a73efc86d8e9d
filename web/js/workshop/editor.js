// Typing a puzzle. Python makes each edit, but the cursor is kept here: an arrow key must know at once where it is.

/** @import { BoardView, DraftView, Operations } from "../bridge.js" */
/** @import { DraftStore } from "../store/draft.js" */
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { call, refusal } from "../engine/engine.js";
import { setAside } from "../store/items.js";
import { closeDialog } from "../ui/address.js";
import { Digits } from "../ui/digits.js";
import { report } from "../ui/notices.js";
import { begin, inTurn, started } from "../ui/tasks.js";
import { PARK, say } from "../words/catalogue.js";

/**
 * @typedef {NonNullable<Operations["workshop.edit"]["request"]["change"]>} Edit
 * @typedef {{said: Said, isRefusal?: boolean, spots?: number[]}} Remark What the last action has to say for itself.
 */

/** @param {DraftStore} store */
export function useEditor(store) {
  const editor = useMemo(() => new Editor(store), []);
  useLayoutEffect(() => {
    editor.catchUp();
  }, [store.item.value?.puzzle]);
  useLayoutEffect(() => () => editor.finishNumber(), []);
  return editor;
}

/**
 * The numbers in the order of typing: along the top, bottom, left and right, and then through the cells.
 * @param {BoardView} board
 */
const asTyped = ({ clues, heights }) => [...clues, ...heights];

/** A draft as Python last drew it, and a cursor that behaves as in a line of text that is typed over. */
export class Editor {
  remark = signal(/** @type {Remark | null} */ (null));
  /** The edits that Python has not answered yet, oldest first. */
  unanswered = signal(/** @type {Edit[]} */ ([]));
  /** Whether a number that is typed in a cell is the player's own entry, and not a given. */
  isEntering = signal(false);
  digits = new Digits();
  /** The cursor's place in the order of typing, which may be one past the last; and whether it was pointed at. */
  #at = signal({ place: 0, isPointed: true });
  /** How many steps are waiting that may move the cursor. A stroke waits behind them. */
  #moving = 0;

  /** @param {DraftStore} store */
  constructor(store) {
    this.store = store;
    this.view = signal(store.lastView.of(store.item.peek()?.puzzle ?? "") ?? null);
    this.digits.onNumber = (value) => this.#writeAndGoOn(value);
  }

  /** The spot at the cursor. */
  get cursor() {
    const board = this.view.value?.board;
    if (!board) return 0;
    const { length } = asTyped(board);
    return (Math.min(this.#at.value.place, length - 1) + board.givens.length) % length;
  }

  /** @param {Edit} change */
  edit(change) {
    this.remark.value = null;
    this.unanswered.value = [...this.unanswered.peek(), change];
    return this.#afterEdits(() => {});
  }

  /** Takes up the stored draft, which an import or another tab may have changed. */
  catchUp() {
    return this.#afterEdits(() => this.#load());
  }

  /** @param {Edit} change It puts another puzzle on the board, and typing starts again from the top. */
  startOver(change) {
    this.digits.forget();
    return this.#move(async () => {
      this.remark.value = null;
      await this.#apply(change);
      this.#at.value = { place: 0, isPointed: true };
    });
  }

  /** @param {"past" | "future"} towards Undo goes to the first number that it changes, and Redo goes past it. */
  travel(towards) {
    this.finishNumber();
    return this.#move(async () => {
      this.remark.value = null;
      const old = asTyped((await this.#load()).board);
      this.store.travel(towards);
      const now = asTyped((await this.#load()).board);
      const place = old.length === now.length ? now.findIndex((value, index) => value !== old[index]) : 0;
      const isTypedAgain = old.length === now.length && towards === "future" && now[place] !== 0;
      if (place >= 0) this.#at.value = { place: place + Number(isTypedAgain), isPointed: !isTypedAgain };
    });
  }

  /**
   * Has Python rework the draft, and takes the outcome unless the draft has changed meanwhile.
   * @template {"workshop.minimise" | "workshop.take" | "workshop.unique"} Name
   * @param {Name} name
   * @param {Omit<Operations[Name]["request"], "draft">} aim
   */
  repair(name, aim) {
    closeDialog();
    started.task.cancel();
    this.remark.value = null;
    const request = /** @type {Operations[Name]["request"]} */ ({ ...aim, draft: this.view.peek()?.draft });
    begin(async (options) => {
      const outcome = await call(name, request, options).catch((error) => this.#refuse(refusal(error)));
      this.#afterEdits(async () => {
        if (!outcome || this.view.peek()?.draft !== request.draft) return;
        this.store.edit(outcome.draft);
        await this.#load();
        this.remark.value = { said: outcome.notice, isRefusal: Boolean(outcome.atOdds), spots: outcome.atOdds };
      });
    });
  }

  /** @param {number} spot */
  pointAt(spot) {
    this.finishNumber(({ board }) => {
      this.#at.value = { place: (spot + board.clues.length) % asTyped(board).length, isPointed: true };
    });
  }

  /** @param {number} digit */
  pressDigit(digit) {
    this.#stroke((view) => {
      const { least, largest } = this.#range(view);
      this.digits.least = least;
      this.digits.press(digit, largest);
    });
  }

  /** @param {number} value A whole number, PARK, or 0 for a blank. */
  type(value) {
    this.finishNumber(({ board }) => (value !== PARK || board.symbols.includes(PARK)) && this.#writeAndGoOn(value));
  }

  /** @param {(view: DraftView) => unknown} [next] What follows, once a first digit is taken as the whole number. */
  finishNumber(next) {
    this.#stroke((view) => {
      this.digits.flush();
      next?.(view);
    });
  }

  /** @param {boolean} [backwards] Backspace erases what was pointed at, or else what was last typed. */
  erase(backwards) {
    this.#stroke(({ board }) => {
      const { place, isPointed } = this.#at.peek();
      if (backwards && this.digits.waiting.peek()) return this.digits.forget();
      this.digits.forget();
      const erased = !backwards || (isPointed && asTyped(board)[place]) ? place : place - 1;
      if (erased < 0) return;
      this.#at.value = { place: erased, isPointed: false };
      this.#write(0);
    });
  }

  toggleLock() {
    this.finishNumber(() => this.edit({ type: "lock", spot: this.cursor }));
  }

  /** @param {boolean} isEntering It holds for the cell that was pointed at too. */
  setEntering(isEntering) {
    this.finishNumber(({ board }) => {
      this.isEntering.value = isEntering;
      if (this.#at.peek().isPointed && board.heights[this.cursor]) this.#write(board.heights[this.cursor]);
    });
  }

  /** @param {Said} said */
  #refuse(said) {
    this.remark.value = { said, isRefusal: true };
  }

  /** @param {number} value */
  #write(value) {
    this.edit({ type: this.isEntering.peek() ? "enter" : "write", spot: this.cursor, value });
  }

  /** @param {number} value */
  #writeAndGoOn(value) {
    const [view, { place }] = [this.view.peek(), this.#at.peek()];
    if (!view) return;
    const { least, largest, isCell } = this.#range(view);
    if (place >= asTyped(view.board).length) return this.#refuse(say("That was the last cell."));
    if (value === PARK && !isCell) return this.#refuse(say("A park goes in a cell."));
    const isOutOfRange = value > 0 && (value < least || value > largest);
    if (isOutOfRange) return this.#refuse(say("Numbers here run from {least} to {largest}.", { least, largest }));
    this.#write(value);
    this.#at.value = { place: place + 1, isPointed: false };
  }

  /** @param {DraftView} view */
  #range({ board, leastClue }) {
    const isCell = this.cursor < board.givens.length;
    return { isCell, least: isCell ? 1 : leastClue, largest: isCell ? Math.max(...board.symbols) : board.largestClue };
  }

  /** @param {(view: DraftView) => void} stroke It is made at once, unless it has to wait for the cursor. */
  #stroke(stroke) {
    const view = this.view.peek();
    if (view && !this.#moving) stroke(view);
    else this.#move(async () => stroke(await this.#load()));
  }

  /** @param {() => unknown} step */
  async #move(step) {
    this.#moving += 1;
    await this.#afterEdits(step);
    this.#moving -= 1;
  }

  /** @param {() => unknown} step It is taken once every edit made so far is in the view. */
  #afterEdits(step) {
    const attempt = (/** @type {Promise<unknown>} */ work) =>
      work.catch((error) => this.#refuse(refusal(error))).catch(report);
    return inTurn(async () => {
      while (this.unanswered.peek().length) {
        await attempt(this.#apply(this.unanswered.peek()[0]));
        this.unanswered.value = this.unanswered.peek().slice(1);
      }
      await attempt(Promise.resolve().then(step));
    });
  }

  /** @param {Edit} change */
  async #apply(change) {
    const view = await call("workshop.edit", { draft: (await this.#load()).draft, change });
    this.store.edit(view.draft);
    this.#show(view);
    if (view.notice.length) this.remark.value = { said: view.notice };
  }

  /** Gives the view of the stored draft. One that Python cannot read is set aside. */
  async #load() {
    const [view, draft] = [this.view.peek(), this.store.item.fresh()?.puzzle];
    if (view && view.draft === draft) return view;
    const startAfresh = (/** @type {unknown} */ error) => {
      setAside(this.store.key, refusal(error));
      return call("workshop.edit", {});
    };
    return this.#show(await call("workshop.edit", { draft }).catch(startAfresh));
  }

  /** @param {DraftView} view */
  #show(view) {
    if (!this.store.item.peek()) this.store.edit(view.draft);
    this.store.lastView.keep(view.draft, view);
    this.view.value = view;
    return view;
  }
}
