/** @import { Board } from "../board/board.js" */
/** @import { BoardView } from "../bridge.js" */
import { notify } from "../ui/notices.js";
import { PARK } from "../ui/symbols.js";

/**
 * The numbers in the order of typing: along the top, bottom, left and right, and then through the cells.
 * @param {BoardView} view
 */
function asTyped({ clues, givens }) {
  return [...clues, ...givens];
}

/** @param {string} text Said beside the verdict, which stays. */
function refuse(text) {
  notify(text, { topic: "typing", brief: true });
}

/** The Workshop's cursor, which behaves as in a line of text that is typed over. */
export class Typist {
  /** @type {"on" | "before" | "after"} Pointed at its spot; arrived there by typing; or past the last. */
  #stands = "on";
  /** @type {Promise<void> | null} A change that will move the cursor, for which typing waits. */
  #moving = null;

  /**
   * @param {Board} board
   * @param {(spot: number, value: number) => unknown} write
   */
  constructor(board, write) {
    this.board = board;
    this.write = write;
  }

  /**
   * @param {number} value
   * @param {number} leastClue
   */
  type(value, leastClue) {
    this.#inOrder(() => {
      const { cursor, largest } = this.board;
      const isCell = this.board.isCell(cursor);
      if (value === PARK && !isCell) return refuse("A park goes in a cell.");
      if (value > largest) return refuse(`Numbers here run from ${isCell ? 1 : leastClue} to ${largest}.`);
      if (this.#stands === "after") return refuse("That was the last cell.");
      this.write(cursor, value);
      this.#goTo(this.#place + 1);
      this.board.focus();
    });
  }

  /** @param {(spot: number) => unknown} action */
  atCursor(action) {
    this.#inOrder(() => action(this.board.cursor));
  }

  erase() {
    this.#inOrder(() => {
      this.write(this.board.cursor, 0);
      this.#stands = "before";
    });
  }

  /** Erases what was pointed at or last typed. */
  backspace() {
    this.#inOrder((view) => {
      const here = this.#stands === "after" || (this.#stands === "on" && asTyped(view)[this.#place] !== 0);
      if (!here && this.#place === 0) return;
      this.#goTo(this.#place - (here ? 0 : 1));
      this.write(this.board.cursor, 0);
    });
  }

  /** The player points at a spot. */
  pause() {
    this.#stands = "on";
  }

  start() {
    this.#goTo(0);
    this.pause();
  }

  /** @param {() => Promise<unknown>} replace Puts another puzzle on the board. */
  startAfter(replace) {
    return this.#move(async () => {
      await replace();
      if (this.board.view) this.start();
    });
  }

  /**
   * Goes to the first number that Undo or Redo changes; and past it, where it is typed again.
   * @param {() => Promise<BoardView | null>} change Gives the view from before it.
   * @param {boolean} isRedo
   */
  followChange(change, isRedo) {
    return this.#move(async () => {
      const [before, after] = [await change(), this.board.view];
      if (!before || before.size !== after?.size) return;
      const [old, now] = [asTyped(before), asTyped(after)];
      const place = now.findIndex((value, index) => value !== old[index]);
      if (place < 0) return;
      const isTypedAgain = isRedo && now[place] !== 0;
      this.#goTo(isTypedAgain ? place + 1 : place);
      if (!isTypedAgain) this.pause();
    });
  }

  get #place() {
    const { view, cursor } = this.board;
    return view ? (cursor + view.clues.length) % asTyped(view).length : 0;
  }

  /** @param {number} place */
  #goTo(place) {
    const { view } = this.board;
    if (!view) return;
    const { length } = asTyped(view);
    this.board.select((Math.min(place, length - 1) + view.givens.length) % length);
    this.board.showStreet(null);
    this.#stands = place < length ? "before" : "after";
  }

  /** @param {() => Promise<void>} change */
  async #move(change) {
    while (this.#moving) await this.#moving;
    this.#moving = change().finally(() => {
      this.#moving = null;
    });
    await this.#moving;
  }

  /** @param {(view: BoardView) => void} stroke */
  async #inOrder(stroke) {
    while (this.#moving) await this.#moving;
    if (this.board.view) stroke(this.board.view);
  }
}
