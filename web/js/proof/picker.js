/** @import { Board } from "../board/board.js" */
/** @import { BoardView } from "../bridge.js" */
/** @import { Key } from "../ui/keys.js" */
import { button, el, fill } from "../ui/dom.js";
import { symbolKey } from "../ui/keypad.js";
import { symbolName } from "../ui/symbols.js";
import { capitalised } from "../ui/words.js";

const GAP = 4;

/** The small dialog in which a cell's number is picked. Numbers that are not valid can be tried, to hear why. */
export class Picker {
  element = el("dialog", { class: "picker" });

  /**
   * @param {Board} board
   * @param {(height: number) => void} onPick
   * @param {() => void} onClose
   */
  constructor(board, onPick, onClose) {
    this.onClose = onClose;
    this.board = board;
    this.onPick = onPick;
    document.addEventListener("pointerdown", (event) => {
      if (!(event.target instanceof Node && this.element.contains(event.target))) this.close();
    });
    addEventListener("resize", () => this.close());
  }

  /**
   * @param {number} cell
   * @param {BoardView} view
   */
  open(cell, { size: n, symbols, marks }) {
    const valid = marks[cell];
    const keys = symbols.map((height) => {
      const key = symbolKey(height, capitalised(symbolName(height)), this.onPick);
      key.classList.toggle("invalid", !valid.includes(height));
      if (!valid.includes(height)) key.setAttribute("aria-description", "not valid here");
      return key;
    });
    const cancel = button("Cancel", () => this.close());
    fill(this.element, ...keys, cancel);
    this.element.style.setProperty("--columns", String(Math.max(2, Math.ceil(Math.sqrt(keys.length)))));
    this.element.setAttribute("aria-label", `Number for row ${Math.floor(cell / n) + 1}, column ${(cell % n) + 1}`);
    this.element.show();
    this.#placeBeside(this.board.nodeOf(cell).getBoundingClientRect());
    cancel.focus();
  }

  close() {
    if (!this.element.open) return;
    this.onClose();
    this.element.close();
    this.board.focus();
  }

  /**
   * For a key that is no number. Whether it used the key: Enter and Space are left to the button with the focus.
   * @param {Key} key
   */
  onKey({ name, shifted }) {
    const keys = [...this.element.querySelectorAll("button")];
    const focused = keys.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
    if (focused >= 0 && ["Enter", " "].includes(name)) return false;
    const backwards = name === "Tab" ? shifted : /Left|Up/.test(name);
    if (name === "Tab" || name.startsWith("Arrow")) {
      keys.at((focused + (backwards ? -1 : 1)) % keys.length)?.focus();
    } else this.close();
    return true;
  }

  /** @param {DOMRect} cell */
  #placeBeside(cell) {
    const { width, height } = this.element.getBoundingClientRect();
    const below = cell.bottom + GAP;
    const top = below + height <= innerHeight ? below : cell.top - GAP - height;
    const left = Math.min(cell.left + (cell.width - width) / 2, innerWidth - width - GAP);
    this.element.style.top = `${Math.max(GAP, top)}px`;
    this.element.style.left = `${Math.max(GAP, left)}px`;
  }
}
