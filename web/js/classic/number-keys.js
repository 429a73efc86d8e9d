/** @import { Board } from "../board/board.js" */
/** @import { Action } from "../types.js" */
/** @import { Key } from "../ui/keys.js" */
/** @import { Panel } from "../board/panel.js" */
import { Digits } from "../ui/digits.js";
import { button } from "../ui/dom.js";
import { Keypad } from "../ui/keypad.js";
import { PARK, PARK_KEY } from "../ui/symbols.js";

const BUILT_KEY = "o";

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
  builtButton = button("Built", () => this.#markBuilt(), { icon: "built", title: "Mark as built on: no park (O)" });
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
    this.builtButton.setAttribute("aria-label", "Built on");
    this.builtButton.hidden = true;
  }

  /** @param {number[]} symbols */
  offer(symbols) {
    for (const keypad of [this.heights, this.marks]) keypad.offer(symbols);
    this.builtButton.hidden = !symbols.includes(PARK);
  }

  togglePencil() {
    this.#pencil = !this.#pencil;
    this.pencilButton.setAttribute("aria-pressed", String(this.#pencil));
    this.heights.element.classList.toggle("pencilled", this.#pencil);
  }

  /**
   * Whether the key was a symbol or a mark. With Shift, the letters from A on are the marks from 10 on.
   * @param {Key} key
   */
  onKey(key) {
    const { largest } = this.board;
    const isMark = key.shifted !== this.#pencil && !this.panel.isAsking;
    if (this.digits.press(key, largest, isMark)) return true;
    if (!this.builtButton.hidden && [PARK_KEY, BUILT_KEY].includes(key.name)) {
      if (key.name === PARK_KEY) this.enter(PARK, isMark);
      else this.#markBuilt();
      return true;
    }
    const lettered = key.shifted && /^[a-z]$/.test(key.name) && Number.parseInt(key.name, 36);
    if (!lettered || lettered > largest) return false;
    this.enter(lettered, true);
    return true;
  }

  /** The next number is a question, and not an entry. */
  askWhyNot() {
    this.panel.ask(
      `Why not? Select a cell, then the height ${this.builtButton.hidden ? "" : "or park "}that you doubt.`,
    );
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

  #markBuilt() {
    const cells = this.board.chosen();
    if (cells.length) this.receiver.move({ type: "built", cells });
    else this.panel.interject("Select a cell first.");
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
