/** @import { Board } from "../board/board.js" */
/** @import { Action } from "../types.js" */
/** @import { Key } from "../ui/keys.js" */
/** @import { Panel } from "../board/panel.js" */
import { Digits } from "../ui/digits.js";
import { button } from "../ui/dom.js";
import { Keypad } from "../ui/keypad.js";

/**
 * @typedef {object} Receiver
 * @property {(action: Action) => Promise<unknown>} move
 * @property {(cell: number, height: number) => void} whyNot
 */

/** Getting numbers from keys and keypads into the selected cells. */
export class NumberKeys {
  heights = new Keypad("Height", (number) => this.#press(number, false));
  marks = new Keypad("Mark", (number) => this.#press(number, true));
  pencilButton = button("Pencil", () => this.togglePencil(), { icon: "pencil", title: "Heights become marks (P)" });
  digits = new Digits(
    (number, isMark) => this.enter(number, isMark),
    (typed) => this.board.setPending(this.board.chosen(), typed),
  );
  #pencil = false;

  /**
   * @param {Board} board
   * @param {Panel} panel
   * @param {Receiver} receiver
   */
  constructor(board, panel, receiver) {
    this.board = board;
    this.panel = panel;
    this.receiver = receiver;
    this.pencilButton.setAttribute("aria-pressed", "false");
  }

  /** @param {number[]} symbols */
  offer(symbols) {
    for (const keypad of [this.heights, this.marks]) keypad.offer(symbols);
  }

  togglePencil() {
    this.#pencil = !this.#pencil;
    this.pencilButton.setAttribute("aria-pressed", String(this.#pencil));
    this.heights.element.classList.toggle("pencilled", this.#pencil);
  }

  /**
   * Whether the key was a number. With Shift, the letters from A on are the marks from 10 on.
   * @param {Key} key
   */
  onKey(key) {
    const { largest } = this.board;
    if (this.digits.press(key, largest, key.shifted !== this.#pencil && !this.panel.isAsking)) return true;
    const lettered = key.shifted && /^[a-z]$/.test(key.name) && Number.parseInt(key.name, 36);
    if (!lettered || lettered > largest) return false;
    this.enter(lettered, true);
    return true;
  }

  /** The next number is a question, and not an entry. */
  askWhyNot() {
    this.panel.ask("Why not? Select a cell, then the height that you doubt.");
  }

  /**
   * @param {number} number 0 erases.
   * @param {boolean} [asMark]
   */
  async enter(number, asMark = false) {
    const cells = this.board.chosen();
    if (!cells.length) return this.panel.interject("Select a cell first.");
    if (this.panel.stopAsking() && number) return this.receiver.whyNot(cells[0], number);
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
