/** @import { Board } from "../board/board.js" */
/** @import { Action } from "../types.js" */
import { Digits } from "../ui/digits.js";
import { button } from "../ui/dom.js";
import { Keypad } from "../ui/keypad.js";

/**
 * @typedef {object} Receiver
 * @property {(action: Action) => Promise<unknown>} move
 * @property {(cell: number, height: number) => void} whyNot
 * @property {(text: string) => void} say
 */

/** Getting numbers from keys and keypads into the selected cells. */
export class Entry {
  heights = new Keypad("Height", (number) => this.#press(number, false));
  marks = new Keypad("Mark", (number) => this.#press(number, true));
  pencilButton = button("Pencil", () => this.togglePencil(), { icon: "pencil", title: "Heights become marks (P)" });
  digits = new Digits(
    (number, shifted) => this.enter(number, shifted !== this.#pencil),
    (waiting) => this.board.setPending(this.board.chosen(), waiting ? 1 : 0),
  );
  #pencil = false;
  #askingWhyNot = false;

  /**
   * @param {Board} board
   * @param {Receiver} receiver
   */
  constructor(board, receiver) {
    this.board = board;
    this.receiver = receiver;
    this.pencilButton.setAttribute("aria-pressed", "false");
  }

  /** @param {number} size */
  resize(size) {
    this.heights.resize(size);
    this.marks.resize(size);
  }

  togglePencil() {
    this.#pencil = !this.#pencil;
    this.pencilButton.setAttribute("aria-pressed", String(this.#pencil));
    this.heights.element.classList.toggle("pencilled", this.#pencil);
  }

  /** The next number is a question, and not an entry. */
  askWhyNot() {
    this.#askingWhyNot = true;
    this.receiver.say("Why not? Select a cell, then the height that you doubt.");
  }

  /** Whether a question was open. */
  stopAsking() {
    const asking = this.#askingWhyNot;
    this.#askingWhyNot = false;
    return asking;
  }

  /**
   * @param {number} number 0 erases.
   * @param {boolean} [asMark]
   */
  async enter(number, asMark = false) {
    const cells = this.board.chosen();
    if (!cells.length) return this.receiver.say("Select a cell first.");
    if (this.stopAsking() && number) return this.receiver.whyNot(cells[0], number);
    if (asMark && number) return this.receiver.move({ type: "mark", cells, height: number });
    // While Python is still starting, this is what shows that the key was taken.
    this.board.setPending(cells, number);
    await this.receiver.move({ type: "place", cells, height: number });
    this.board.setPending(cells, 0);
  }

  /**
   * @param {number} number
   * @param {boolean} asMark
   */
  #press(number, asMark) {
    this.digits.flush();
    this.enter(number, asMark || this.#pencil);
  }
}
