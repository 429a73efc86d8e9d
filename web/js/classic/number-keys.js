/** @import { Board } from "../board/board.js" */
/** @import { GameView } from "../bridge.js" */
/** @import { Coach } from "./coach.js" */
/** @import { Key } from "../ui/keys.js" */
/** @import { Panel } from "../board/panel.js" */
import { Digits } from "../ui/digits.js";
import { button } from "../ui/dom.js";
import { Keypad } from "../ui/keypad.js";
import { PARK, PARK_KEY } from "../ui/symbols.js";

const BUILT_KEY = "o";
/** An answer that comes sooner is drawn with no stand-in before it. */
const PATIENCE_MS = 40;

/**
 * Getting numbers from keys and keypads into cells. A key enters its number in the selected cells. With none selected,
 * or when it is held over a filled one, it puts its number in hand, and each cell that is pressed then takes it.
 */
export class NumberKeys {
  heights = this.#keypad("Height");
  marks = this.#keypad("Mark");
  eraseButton = button("Erase", () => this.enter(0), { icon: "erase" });
  pencilButton = button("Pencil", () => this.togglePencil(), { icon: "pencil", title: "Heights become marks (P)" });
  builtButton = button("Built", () => this.#markBuilt(), { icon: "built", title: "Mark as built on: no park (O)" });
  digits = new Digits(
    (number, isMark) => this.enter(number, isMark),
    (typed) => this.board.setPending(this.board.chosen(), typed),
  );
  shortcuts = { Backspace: () => this.enter(0), Delete: () => this.enter(0), p: () => this.togglePencil() };
  #pencil = false;
  #markInHand = false;

  /**
   * @param {Board} board
   * @param {Panel} panel
   * @param {Pick<Coach, "move" | "whyNot">} receiver
   */
  constructor(board, panel, receiver) {
    this.board = board;
    this.panel = panel;
    this.receiver = receiver;
    this.togglePencil(false);
    this.builtButton.setAttribute("aria-label", "Built on");
    this.builtButton.hidden = true;
  }

  /** @param {GameView} view */
  offer({ board: { symbols }, symbolsDone = [], finished }) {
    for (const keypad of [this.heights, this.marks]) {
      keypad.offer(symbols);
      keypad.dim(symbolsDone);
    }
    this.builtButton.hidden = !symbols.includes(PARK);
    if (symbolsDone.includes(this.board.inHand)) this.board.clearSelection();
    if (finished) this.panel.remind("");
  }

  /** What was being typed was meant for the old selection, and a number is in hand only while there is none. */
  beforeSelect() {
    this.digits.flush();
    this.panel.remind("");
    if (this.board.inHand) this.#setInHand(0);
  }

  togglePencil(on = !this.#pencil) {
    this.#pencil = on;
    this.pencilButton.setAttribute("aria-pressed", String(this.#pencil));
    this.heights.element.classList.toggle("pencilled", this.#pencil);
    if (this.board.inHand) this.#takeInHand(this.board.inHand, this.#pencil);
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
    this.beforeSelect();
    this.panel.ask(
      `Why not? Select a cell, then the height ${this.builtButton.hidden ? "" : "or park "}that you doubt.`,
    );
  }

  /**
   * @param {number} number 0 erases.
   * @param {boolean} [asMark]
   */
  async enter(number, asMark = false) {
    const { board } = this;
    const cells = board.inHand ? [] : board.chosen();
    if (cells.length && this.panel.stopAsking() && number) return this.receiver.whyNot(cells[0], number);
    if (cells.length) return this.#write(cells, number, asMark);
    if (number === board.inHand && number && asMark === this.#markInHand) return board.clearSelection();
    if (board.view?.symbols.includes(number) && !this.panel.isAsking) return this.#takeInHand(number, asMark);
    board.clearSelection();
    this.panel.remind(number ? "Select a cell first." : "Select the cell to erase.");
  }

  /** With nothing selected, the next key goes in hand. */
  askForHeight() {
    this.board.clearSelection();
    this.panel.remind("Pick a height or a mark, then tap cells.");
  }

  /**
   * A clue is ticked off. A cell takes the number in hand, or loses it if it has it.
   * @param {number} spot
   */
  press(spot) {
    const { inHand, view, size } = this.board;
    const erases = !this.#markInHand && view?.heights[spot] === inHand;
    if (!this.board.isCell(spot)) this.receiver.move({ type: "tick", clue: spot - size ** 2 });
    else if (inHand) this.#write([spot], erases ? 0 : inHand, this.#markInHand);
  }

  /**
   * @param {number[]} cells
   * @param {number} number
   * @param {boolean} asMark
   */
  async #write(cells, number, asMark) {
    if (asMark && number) return this.receiver.move({ type: "mark", cells, height: number });
    // While Python is still starting, this is what shows that the key was taken.
    const open = cells.filter((cell) => !this.board.view?.givens[cell]);
    const timer = setTimeout(() => this.board.setPending(open, number), PATIENCE_MS);
    await this.receiver.move({ type: "place", cells, height: number });
    clearTimeout(timer);
    this.board.setPending(open, 0);
  }

  /**
   * @param {number} number
   * @param {boolean} asMark
   */
  #takeInHand(number, asMark) {
    this.panel.stopAsking();
    this.board.clearSelection();
    this.#markInHand = asMark;
    this.#setInHand(number);
    const deed = number === PARK ? `${asMark ? "mark" : "plant"} a park` : `${asMark ? "mark" : "build"} ${number}`;
    this.panel.remind(`Tap cells to ${deed}, or its key to stop.`);
  }

  /** @param {number} number */
  #setInHand(number) {
    const onMarks = this.#markInHand && !this.#pencil;
    this.heights.showInHand(onMarks ? 0 : number);
    this.marks.showInHand(onMarks ? number : 0);
    this.board.setInHand(number);
  }

  #markBuilt() {
    this.beforeSelect();
    const cells = this.board.chosen();
    if (cells.length) this.receiver.move({ type: "built", cells });
    else this.panel.remind("Select a cell first.");
  }

  /** @param {"Height" | "Mark"} kind */
  #keypad(kind) {
    const asMark = () => kind === "Mark" || this.#pencil;
    /** @param {number} number */
    const press = (number) => {
      this.digits.flush();
      this.enter(number, asMark());
    };
    /** @param {number} number */
    const hold = (number) => {
      // Over an empty cell it is only a slow press.
      const isSlowPress = [...this.board.selection].some((cell) => !this.board.view?.heights[cell]);
      if (!isSlowPress) this.#takeInHand(number, asMark());
      return !isSlowPress;
    };
    return new Keypad(kind, press, hold);
  }
}
