/** @import { Opener } from "../game/sharing.js" */
/** @import { DraftView, Reworked, Save } from "../bridge.js" */
/** @import { Edit } from "./editor.js" */
/** @import { Key } from "../ui/keys.js" */
import { Board } from "../board/board.js";
import { Panel } from "../board/panel.js";
import { showPrint } from "../print/dialog.js";
import { Digits } from "../ui/digits.js";
import { button, select, setUsable } from "../ui/dom.js";
import { acceptDrops } from "../ui/files.js";
import { Keypad } from "../ui/keypad.js";
import { readKey, undoKeys } from "../ui/keys.js";
import { dismiss, notify } from "../ui/notices.js";
import { PARK, PARK_KEY } from "../ui/symbols.js";
import { range, sizeChoices } from "../ui/words.js";
import { showCopy } from "./copy.js";
import { askAim, askCredit, askRules, askSolution } from "./dialogs.js";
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
  #editor = new Editor((view) => this.#changed(view));
  #typist = new Typist(this.#board, (spot, value) => this.#edit({ type: "write", spot, value }));
  #report = new Report(this.#board, this.#panel, (repair) => this.#repair(repair));
  #keypad = new Keypad("Number", (key) => this.#tap(key));
  #digits = new Digits(
    (value) => this.#type(value),
    (typed) => this.#board.setPending([this.#board.cursor], typed),
  );
  #size = select(sizeChoices(range(1, 16)), 1, { "aria-label": "Size" });
  #undo = button("Undo", () => this.#travel("past"), { icon: "undo" });
  #redo = button("Redo", () => this.#travel("future"), { icon: "redo" });

  /** @type {Record<string, () => unknown>} */
  #shortcuts = {
    Delete: () => this.#typist.erase(),
    Backspace: () => this.#typist.backspace(),
    ".": () => this.#type(0),
    [PARK_KEY]: () => this.#board.view?.symbols.includes(PARK) && this.#type(PARK),
    l: () => this.#toggleLock(),
    Escape: () => this.#panel.reasoning.close(),
    ...undoKeys(this.#undo, this.#redo),
  };

  /** @param {Opener} openIn */
  constructor(openIn) {
    /** @param {(view: DraftView) => unknown} action */
    const withDraft = (action) => async () => {
      this.#digits.flush();
      const view = await this.#editor.settled();
      this.#panel.reasoning.close();
      if (view) action(view);
    };
    const solve = withDraft(() => this.#report.showSolution());
    const explain = withDraft(({ puzzle }) => showWalkthrough(this.#panel, puzzle, openIn));
    const playIn = (/** @type {"classic" | "proof"} */ mode) =>
      withDraft(({ puzzle, credit }) => openIn(mode, puzzle, { credit }));
    /** @param {(view: DraftView) => Promise<Reworked | undefined>} ask */
    const asking = (ask) => withDraft(async (view) => this.#take(await ask(view)));
    const clear = async () => {
      const size = Number(this.#size.value);
      const before = this.#editor.view;
      const hadNumbers = before && [...before.board.givens, ...before.board.clues].some(Boolean);
      await this.#replace({ type: "clear", size });
      if (hadNumbers && this.#editor.view?.draft !== before.draft) {
        notify("The board is cleared. Undo goes back.", { topic: "draft", brief: true });
      }
      // The rules may have refused that size.
      this.#size.value = String(this.#board.size);
    };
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
      info: [
        this.#size,
        button("Rules", asking(askRules)),
        button("Paste", () => this.#paste()),
        button("Copy", withDraft(showCopy)),
      ],
      keys: [this.#report.element, this.#keypad.element],
      tools: [
        this.#undo,
        this.#redo,
        button("Blank", () => this.#type(0), { icon: "erase", title: "Leave this one blank and go on (Space)" }),
        button("Lock", () => this.#toggleLock(), {
          icon: "lock",
          title: "Keep this one as it is in repairs, or free it (L)",
        }),
        button("Solve", solve, { icon: "solve" }),
        button("Explain", explain, { icon: "hint" }),
      ],
    });
    this.menu = {
      "This draft": [
        button("From a solution", asking(askSolution)),
        button("Title and author", asking(askCredit)),
        button("Clear", clear),
      ],
      "Try it": [
        button("Play in Classic", playIn("classic")),
        button("Play in Proof", playIn("proof")),
        button("Print", withDraft(showPrint)),
      ],
    };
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

  /**
   * @param {string} puzzle
   * @param {Partial<Save>} [details]
   */
  async open(puzzle, { credit } = {}) {
    await this.#replace({ type: "open", puzzle, credit });
  }

  /** @param {Key} key */
  onKey(key) {
    if (!this.#board.view) return false;
    // A sum's first digit is still open to correction.
    if (key.name === "Backspace" && this.#digits.isWaiting) {
      this.#digits.forget();
      return true;
    }
    if (this.#pressDigit(key)) return true;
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
    dismiss("draft");
    this.#panel.busy.cancel();
    this.#panel.reasoning.close();
  }

  /** @param {Edit} change */
  #edit(change) {
    this.#interrupt();
    return this.#editor.edit(change);
  }

  /** @param {Edit} another */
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
    this.#typist.type(value, this.#editor.view?.leastClue ?? 1);
  }

  /** @param {number} key On the keypad, which has digits where numbers outrun its keys. */
  #tap(key) {
    const isDigit = key !== PARK && this.#editor.view?.keys.includes(0);
    if (isDigit) this.#pressDigit({ name: String(key), digit: key, shifted: false });
    else this.#type(key);
  }

  /** @param {Key} key */
  #pressDigit(key) {
    this.#digits.least = this.#board.isCell(this.#board.cursor) ? 0 : (this.#editor.view?.leastClue ?? 0);
    return this.#digits.press(key, this.#board.largest);
  }

  #toggleLock() {
    this.#digits.flush();
    this.#typist.atCursor((spot) => this.#edit({ type: "lock", spot }));
  }

  /** @param {"unique" | "level" | "minimise"} repair It is long work, which an edit meanwhile cancels. */
  async #repair(repair) {
    const view = await this.#editor.settled();
    if (!view) return;
    const aim = repair === "minimise" ? {} : await askAim(view, repair === "level");
    if (!aim) return;
    dismiss("error");
    const name = repair === "minimise" ? "workshop.minimise" : "workshop.unique";
    this.#take(await this.#panel.busy.call("Working…", name, { draft: view.draft, ...aim }));
  }

  /** @param {Reworked | undefined} reworked */
  #take(reworked) {
    if (!reworked) return;
    this.#interrupt();
    this.#editor.replace(reworked.draft);
    if (reworked.notice) notify(reworked.notice, { topic: "draft" });
  }

  /** @param {string | File} [source] */
  #paste(source) {
    const grid = (/** @type {number[]} */ heights) => this.#report.showGrid(heights, "Your grid");
    showPaste(this.#editor.view?.puzzle, { puzzle: (puzzle, credit) => this.open(puzzle, { credit }), grid }, source);
  }

  /** @param {DraftView} view */
  #changed(view) {
    this.#panel.reasoning.close();
    this.#panel.entitle(view.credit);
    this.#report.start(view);
    if (!this.#board.selection.size) this.#typist.start();
    this.#size.value = String(view.board.size);
    this.#keypad.offer(view.keys);
    setUsable(this.#undo, Boolean(this.#editor.draft?.past.length));
    setUsable(this.#redo, Boolean(this.#editor.draft?.future.length));
  }
}
