/** @import { Opener } from "../game/sharing.js" */
/** @import { BoardView } from "../bridge.js" */
/** @import { Key } from "../ui/keys.js" */
import { Board } from "../board/board.js";
import { Panel } from "../board/panel.js";
import { call } from "../engine/engine.js";
import { showPrint } from "../print/dialog.js";
import { Digits } from "../ui/digits.js";
import { button, select, setUsable } from "../ui/dom.js";
import { acceptDrops } from "../ui/files.js";
import { Keypad } from "../ui/keypad.js";
import { readKey } from "../ui/keys.js";
import { notify } from "../ui/notices.js";
import { range, sizeChoices } from "../ui/words.js";
import { showCopy } from "./copy.js";
import { Editor } from "./editor.js";
import { showPaste } from "./paste.js";
import { Report } from "./report.js";
import { Typist } from "./typist.js";
import { showWalkthrough } from "./walkthrough.js";

export class WorkshopTab {
  /** @type {Board} */
  #board = new Board({ editing: true, beforeSelect: () => this.#beforeSelect() });
  #panel = new Panel("workshop", this.#board);
  element = this.#panel.element;
  #editor = new Editor((puzzle, view) => this.#changed(puzzle, view));
  #typist = new Typist(this.#board, (spot, value) => this.#edit({ spot, value }));
  #report = new Report(this.#board, this.#panel, (operation) => this.#repair(operation));
  #keypad = new Keypad("Number", (value) => this.#type(value));
  #digits = new Digits(
    (value) => this.#type(value),
    (typed) => this.#board.setPending([this.#board.cursor], typed),
  );
  #size = select(sizeChoices(range(1, 16)));
  #undo = button("Undo", () => this.#travel("past"), { icon: "undo" });
  #redo = button("Redo", () => this.#travel("future"), { icon: "redo" });

  /** @type {Record<string, () => unknown>} */
  #shortcuts = {
    Delete: () => this.#typist.erase(),
    Backspace: () => this.#typist.backspace(),
    ".": () => this.#type(0),
    Escape: () => this.#panel.reasoning.close(),
    "Ctrl+z": () => this.#undo.click(),
    "Ctrl+y": () => this.#redo.click(),
    "Ctrl+Shift+z": () => this.#redo.click(),
    u: () => this.#undo.click(),
    r: () => this.#redo.click(),
  };

  /** @param {Opener} openIn */
  constructor(openIn) {
    /** @param {(puzzle: string) => unknown} action */
    const withPuzzle = (action) => async () => {
      this.#digits.flush();
      const puzzle = await this.#editor.settled();
      this.#panel.reasoning.close();
      if (puzzle) action(puzzle);
    };
    const solve = withPuzzle(() => this.#report.showSolution());
    const explain = withPuzzle((puzzle) => showWalkthrough(this.#panel, puzzle, openIn));
    const playIn = (/** @type {"classic" | "proof"} */ mode) => withPuzzle((puzzle) => openIn(mode, puzzle));
    const clear = () => this.#replace({ size: Number(this.#size.value) });
    this.#size.setAttribute("aria-label", "Size");
    this.#size.addEventListener("change", clear);
    // What is typed after choosing a size is meant for the board, and would otherwise choose another size.
    this.#size.addEventListener("keydown", (event) => {
      const key = readKey(event);
      if (!key || key.digit === null) return;
      event.preventDefault();
      this.#board.focus();
      this.#editor.settled().then(() => this.onKey(key));
    });
    this.#panel.furnish({
      info: [this.#size, button("Paste", () => this.#paste()), button("Copy", withPuzzle(showCopy))],
      keys: [this.#report.element, this.#keypad.element],
      tools: [
        this.#undo,
        this.#redo,
        button("Blank", () => this.#type(0), { icon: "erase", title: "Leave this one blank and go on (Space)" }),
        button("Solve", solve, { icon: "solve" }),
        button("Explain", explain, { icon: "hint" }),
      ],
      extras: [
        button("Play in Classic", playIn("classic")),
        button("Play in Proof", playIn("proof")),
        button("Print", withPuzzle(showPrint)),
        button("Clear", clear),
      ],
    });
    this.#panel.say("Getting the editor ready…");
    // A drop that nothing takes would leave the page for the file.
    acceptDrops(document.documentElement, (file) => {
      if (this.#isInFront) this.#paste(file);
      else notify("To open a file, drop it on the Workshop or on the Puzzle queue.", { brief: true });
    });
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain");
      if (text && this.#isInFront) this.#paste(text);
    });
  }

  enter() {
    this.#editor.restore();
  }

  leave() {
    this.#digits.flush();
    this.#interrupt();
    this.#report.stop();
  }

  /** @param {string} puzzle */
  async open(puzzle) {
    await this.#replace({ puzzle });
  }

  /** @param {Key} key */
  onKey(key) {
    if (!this.#board.view) return false;
    if (this.#digits.press(key, this.#board.largest)) return true;
    const onBoard = document.activeElement === document.body || this.#board.hasFocus;
    const action = key.name === " " && onBoard ? () => this.#type(0) : this.#shortcuts[key.name];
    action?.();
    return Boolean(action) || this.#board.onKey(key);
  }

  get #isInFront() {
    return this.element.isConnected && !document.querySelector("dialog[open]");
  }

  #beforeSelect() {
    this.#digits.flush();
    this.#typist.pause();
  }

  /** Whatever was being shown or worked out is about the puzzle as it was. */
  #interrupt() {
    this.#panel.busy.cancel();
    this.#panel.reasoning.close();
  }

  /** @param {Parameters<Editor["edit"]>[0]} change */
  #edit(change) {
    this.#interrupt();
    return this.#editor.edit(change);
  }

  /** @param {{puzzle: string} | {size: number}} another */
  #replace(another) {
    this.#digits.forget();
    return this.#typist.startAfter(() => this.#edit(another));
  }

  /** @param {"past" | "future"} towards */
  #travel(towards) {
    this.#digits.flush();
    this.#interrupt();
    this.#typist.followChange(async () => {
      await this.#editor.settled();
      const before = this.#board.view;
      await this.#editor.travel(towards);
      return before;
    }, towards === "future");
  }

  /** @param {number} value */
  #type(value) {
    this.#digits.flush();
    this.#typist.type(value);
  }

  /** @param {"workshop.unique" | "workshop.minimise"} operation */
  async #repair(operation) {
    const puzzle = await this.#editor.settled();
    const repaired =
      puzzle && (await this.#panel.busy.run("Working…", (options) => call(operation, { puzzle }, options)));
    if (repaired) this.#edit({ puzzle: repaired });
  }

  /** @param {string | File} [source] */
  #paste(source) {
    const grid = (/** @type {number[]} */ heights) => this.#report.showGrid(heights, "Your grid");
    showPaste(this.#editor.draft?.puzzle, { puzzle: (puzzle) => this.open(puzzle), grid }, source);
  }

  /**
   * @param {string} puzzle
   * @param {BoardView} view
   */
  #changed(puzzle, view) {
    this.#panel.reasoning.close();
    this.#report.start(puzzle, view);
    if (!this.#board.selection.size) this.#typist.start();
    this.#size.value = String(view.size);
    this.#keypad.offer(view.symbols);
    setUsable(this.#undo, Boolean(this.#editor.draft?.past.length));
    setUsable(this.#redo, Boolean(this.#editor.draft?.future.length));
  }
}
