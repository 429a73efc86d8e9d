/** @import { Board } from "../board/board.js" */
/** @import { DraftView, ReportStage } from "../bridge.js" */
/** @import { JobOptions } from "../types.js" */
/** @import { Panel } from "../board/panel.js" */

import { pager } from "../board/reasoning.js";
import { call } from "../engine/engine.js";
import { noteAnswerShown } from "../store/seen.js";
import { Busy } from "../ui/busy.js";
import { button, el, fill } from "../ui/dom.js";

const REPAIRS = { unique: "Make unique", level: "Set level", minimise: "Minimise" };
/** What each stage finds out. */
const STAGES = {
  "workshop.verdict": "whether there is a solution",
  "workshop.clash": "which numbers clash",
  "workshop.grade": "the level",
  "workshop.spare": "which numbers are spare",
  "workshop.rivals": "how many solutions there are",
  "workshop.reach": "how far reasoning gets",
  "workshop.possible": "what each cell can hold",
};

/** What Python has to say about the draft, stage by stage. An edit drops it and never waits for it. */
export class Report {
  #busy = new Busy();
  #detail = el("p", { class: "scrolls", tabindex: 0, role: "note", "aria-label": "Details", "aria-live": "polite" });
  #actions = el("div", { class: "report-actions" });
  element = el("div", { class: "report" }, this.#detail, this.#actions, this.#busy.element);
  /** @type {DraftView | null} */
  #view = null;
  /** @type {ReportStage} */
  #found = {};
  /** @type {(keyof typeof STAGES)[]} The stages still to come, the present one first. */
  #stages = [];
  #stopped = false;

  /**
   * @param {Board} board
   * @param {Panel} panel
   * @param {(repair: keyof typeof REPAIRS) => void} onRepair
   */
  constructor(board, panel, onRepair) {
    this.board = board;
    this.panel = panel;
    this.onRepair = onRepair;
  }

  /** @param {DraftView} view */
  start(view) {
    [this.#view, this.#found, this.#stages] = [view, {}, ["workshop.verdict"]];
    this.#goOn();
  }

  stop() {
    this.#busy.cancel();
  }

  get #puzzle() {
    return this.#view?.puzzle ?? "";
  }

  async #goOn() {
    const found = this.#found;
    this.#stopped = false;
    this.#draw();
    const done = await this.#busy.run("Working…", (options) => this.#gather(options));
    if (done || this.#found !== found) return;
    this.#stopped = true;
    this.#draw();
  }

  /** @param {JobOptions} options */
  async #gather(options) {
    while (this.#stages.length) {
      const request = {
        puzzle: this.#puzzle,
        locked: this.#view?.board.flags.locked,
        filled: this.#found.contents?.heights,
      };
      const more = await call(this.#stages[0], request, options);
      if (options.signal?.aborted) return false;
      this.#stages = [...this.#stages.slice(1), ...(more.stages ?? [])];
      Object.assign(this.#found, more);
      this.#draw();
    }
    return true;
  }

  /** @param {number} [index] */
  async showSolution(index = 0) {
    const puzzle = this.#puzzle;
    const { solutions, amount = "at least 2" } = this.#found;
    const found = solutions ?? (await this.panel.busy.call("Solving…", "workshop.solve", { puzzle }));
    if (!found || puzzle !== this.#puzzle) return;
    const own = this.#view?.intended ?? [];
    const known = own.length ? [own, ...found.filter((grid) => `${grid}` !== `${own}`)] : found;
    if (!known.length) return this.panel.say("No solution, so there is nothing to fill in. Explain shows why.", "bad");
    noteAnswerShown(puzzle);
    const shown = (index + known.length) % known.length;
    const title = known.length > 1 ? `Solution ${shown + 1} of ${amount}` : "Solution";
    const isShaded = this.#found.flags?.differs;
    const remark = isShaded ? "The shaded cells differ between the solutions." : "It meets every clue and given.";
    const text = known[shown] === own ? `This is the one that you started from. ${remark}` : remark;
    const actions = known.length > 1 ? pager((step) => this.showSolution(shown + step)) : [];
    await this.showGrid(known[shown], title, text, actions);
  }

  /**
   * Lays a grid over the draft, and checks it.
   * @param {number[]} heights
   * @param {string} title
   * @param {string} [text] In place of the result of the check.
   * @param {HTMLElement[]} [actions]
   */
  async showGrid(heights, title, text, actions = []) {
    const puzzle = this.#puzzle;
    const { board, verdict } = await call("workshop.check", { puzzle, heights });
    if (puzzle !== this.#puzzle) return;
    this.panel.reasoning.show(title, { text: text ?? verdict, overlay: {} }, actions, { onClose: () => this.#draw() });
    this.board.render({ ...board, flags: { ...board.flags, differs: this.#found.flags?.differs ?? [] } });
  }

  #draw() {
    const { status, tone, detail = "", reasoning = "", flags, contents, solutions = [], repairs = [] } = this.#found;
    const board = this.#view?.board;
    if (board && !this.panel.reasoning.isOpen) {
      this.board.render({ ...board, ...contents, flags: { ...board.flags, ...flags } });
    }
    const verdict = status ?? (this.#stopped ? "No verdict." : "Working it out…");
    this.panel.say([verdict, this.#found.outlook].filter(Boolean).join(" "), tone);
    const unknown = this.#stopped ? `Stopped before finding out ${STAGES[this.#stages[0]]}.` : "";
    this.#detail.textContent = [unknown, detail, reasoning].filter(Boolean).join(" ");
    fill(
      this.#actions,
      this.#stopped && button("Go on", () => this.#goOn()),
      solutions.length > 1 && button("Browse", () => this.showSolution(), { title: "Page through the solutions" }),
      ...repairs.map((repair) => button(REPAIRS[repair], () => this.onRepair(repair))),
    );
  }
}
