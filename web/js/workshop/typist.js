/** @import { BoardView, DraftView, Message } from "../bridge.js" */
/** @import { Edit, Editor } from "./editor.js" */
import { signal } from "@preact/signals";
import { Digits } from "../ui/digits.js";
import { PARK, say } from "../words/catalogue.js";

/**
 * The numbers in the order of typing: along the top, bottom, left and right, and then through the cells.
 * @param {BoardView} board
 */
function asTyped({ clues, heights }) {
  return [...clues, ...heights];
}

/** The cursor of a puzzle that is being typed, which behaves as in a line of text that is typed over. */
export class Typist {
  digits = new Digits();
  /** Whether a number that is typed in a cell is the player's own entry, and not a given. */
  isEntering = signal(false);
  /** The cursor's place in the order of typing. It may be one past the last. */
  #place = signal(0);
  /** Whether the player put the cursor where it is, as against typing up to there. */
  #isPointed = true;
  /** How many steps are waiting for their turn. A stroke waits behind them, since they may move the cursor. */
  #waiting = 0;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.digits.onNumber = (value) => this.#write(value);
  }

  /** The spot at the cursor. */
  get cursor() {
    const board = this.editor.view.value?.board;
    if (!board) return 0;
    const { length } = asTyped(board);
    return (Math.min(this.#place.value, length - 1) + board.givens.length) % length;
  }

  /** @param {number} spot */
  pointAt(spot) {
    this.#stroke(({ board }) => {
      this.digits.flush();
      this.#goTo((spot + board.clues.length) % asTyped(board).length, true);
    });
  }

  /** @param {number} digit */
  pressDigit(digit) {
    this.#stroke((view) => {
      const [least, largest] = this.#range(view);
      this.digits.least = least;
      this.digits.press({ name: String(digit), digit, shifted: false }, largest);
    });
  }

  /** @param {number} value A whole number, PARK, or 0 for a blank. */
  type(value) {
    this.#stroke(({ board }) => {
      if (value === PARK && !board.symbols.includes(PARK)) return;
      this.digits.flush();
      this.#write(value);
    });
  }

  /** Takes a first digit as the whole number. */
  finishNumber() {
    this.#stroke(() => this.digits.flush());
  }

  erase() {
    this.#stroke(() => {
      this.digits.forget();
      this.editor.edit({ type: "write", spot: this.cursor, value: 0 });
    });
  }

  /** Erases a first digit, or else what was pointed at or last typed. */
  backspace() {
    this.#stroke(({ board }) => {
      if (this.digits.waiting.peek()) return this.digits.forget();
      const place = this.#place.peek();
      const isHere = this.#isPointed && asTyped(board)[place] !== 0;
      if (!isHere && place === 0) return;
      this.#goTo(isHere ? place : place - 1, false);
      this.editor.edit({ type: "write", spot: this.cursor, value: 0 });
    });
  }

  /** @param {boolean} isEntering It holds for the cell that was pointed at too. */
  setEntering(isEntering) {
    this.#stroke(({ board }) => {
      this.digits.flush();
      this.isEntering.value = isEntering;
      const value = board.heights[this.cursor];
      if (this.#isPointed && value) this.editor.edit({ type: this.#kind, spot: this.cursor, value });
    });
  }

  get #kind() {
    return this.isEntering.peek() ? "enter" : "write";
  }

  toggleLock() {
    this.#stroke(() => {
      this.digits.flush();
      this.editor.edit({ type: "lock", spot: this.cursor });
    });
  }

  /** @param {Edit} change It puts another puzzle on the board, and typing starts again from the top. */
  startOver(change) {
    this.digits.forget();
    return this.#inOrder(async () => {
      this.editor.remark.value = null;
      await this.editor.apply(change);
      this.#goTo(0, true);
    });
  }

  /**
   * Undo or Redo goes to the first number that it changes; and past it, where it is typed again.
   * @param {"past" | "future"} towards
   */
  travel(towards) {
    this.finishNumber();
    return this.#inOrder(async () => {
      const before = this.editor.view.peek()?.board;
      await this.editor.travel(towards);
      const after = this.editor.view.peek()?.board;
      if (!before || before.size !== after?.size) return this.#goTo(0, true);
      const [old, now] = [asTyped(before), asTyped(after)];
      const place = now.findIndex((value, index) => value !== old[index]);
      const isTypedAgain = towards === "future" && now[place] !== 0;
      if (place >= 0) this.#goTo(isTypedAgain ? place + 1 : place, !isTypedAgain);
    });
  }

  /** @param {number} value */
  #write(value) {
    const view = this.editor.view.peek();
    if (!view) return;
    const refused = this.#whyNot(value, view);
    if (refused) {
      this.editor.remark.value = { said: refused, isRefusal: true };
      return;
    }
    this.editor.edit({ type: this.#kind, spot: this.cursor, value });
    this.#goTo(this.#place.peek() + 1, false);
  }

  /**
   * @param {number} value
   * @param {DraftView} view
   * @returns {Message | null}
   */
  #whyNot(value, view) {
    const [least, largest] = this.#range(view);
    if (this.#place.peek() >= asTyped(view.board).length) return say("That was the last cell.");
    if (value === PARK) return this.cursor < view.board.givens.length ? null : say("A park goes in a cell.");
    const fits = value === 0 || (least <= value && value <= largest);
    return fits ? null : say("Numbers here run from {least} to {largest}.", { least, largest });
  }

  /** @param {DraftView} view */
  #range({ board, leastClue }) {
    return this.cursor < board.givens.length ? [1, Math.max(...board.symbols)] : [leastClue, board.largestClue];
  }

  /**
   * @param {number} place
   * @param {boolean} isPointed
   */
  #goTo(place, isPointed) {
    this.#place.value = place;
    this.#isPointed = isPointed;
  }

  /** @param {(view: DraftView) => void} stroke */
  #stroke(stroke) {
    const run = () => {
      const view = this.editor.view.peek();
      if (view) stroke(view);
    };
    if (this.#waiting || !this.editor.view.peek()) this.#inOrder(run);
    else run();
  }

  /** @param {() => unknown} step */
  async #inOrder(step) {
    this.#waiting += 1;
    await this.editor.afterEdits(step);
    this.#waiting -= 1;
  }
}
