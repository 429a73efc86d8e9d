/** @import { Board } from "../board/board.js" */
/** @import { BoardView, JobOptions } from "../types.js" */
/** @import { Panel } from "../ui/panel.js" */
import { call } from "../engine/engine.js";
import { Busy } from "../ui/busy.js";
import { button, el, fill } from "../ui/dom.js";
import { pager } from "../ui/lesson.js";

/**
 * @typedef {object} Finding One stage of the report. Later stages add to earlier ones.
 * @property {string} [status]
 * @property {"plain" | "good" | "bad"} [tone]
 * @property {string} [detail]
 * @property {string} [techniques]
 * @property {Record<string, number[]>} [flags]
 * @property {number[][]} [solutions]
 * @property {"unique" | "minimise"} [repair]
 * @property {string[]} [stages] The operations that have more to tell.
 */

const REPAIRS = { unique: "Make unique", minimise: "Minimise" };

/** What Python has to say about the draft, stage by stage. An edit drops it and never waits for it. */
export class Report {
  #busy = new Busy();
  #detail = el("p", { class: "scrolls", tabindex: 0, role: "note", "aria-label": "Details", "aria-live": "polite" });
  #actions = el("div", { class: "report-actions" });
  element = el("div", { class: "report" }, this.#detail, this.#actions, this.#busy.element);
  #puzzle = "";
  /** @type {BoardView | null} */
  #view = null;
  /** @type {Finding} */
  #found = {};

  /**
   * @param {Board} board
   * @param {Panel} panel
   * @param {(operation: string) => void} onRepair
   */
  constructor(board, panel, onRepair) {
    this.board = board;
    this.panel = panel;
    this.onRepair = onRepair;
  }

  /**
   * @param {string} puzzle
   * @param {BoardView} view
   */
  async start(puzzle, view) {
    [this.#puzzle, this.#view] = [puzzle, view];
    const found = { status: "Working it out…" };
    this.#found = found;
    this.#draw();
    const done = await this.#busy.run("Working…", (options) => this.#gather(puzzle, found, options));
    if (done || this.#found !== found || this.#found.tone) return;
    this.#found.status = "Stopped before a verdict. Edit the puzzle to try again.";
    this.#draw();
  }

  stop() {
    this.#busy.cancel();
  }

  /**
   * @param {string} puzzle
   * @param {Finding} found
   * @param {JobOptions} options
   */
  async #gather(puzzle, found, options) {
    const stages = ["workshop.verdict"];
    for (const stage of stages) {
      /** @type {Finding} */
      const more = await call(stage, { puzzle }, options);
      stages.push(...(more.stages ?? []));
      Object.assign(found, more);
      this.#draw();
    }
    return true;
  }

  /** @param {number} [index] */
  async showSolution(index = 0) {
    const [puzzle, { solutions }] = [this.#puzzle, this.#found];
    const known = solutions ?? (await this.#solve(puzzle));
    if (!known || puzzle !== this.#puzzle) return;
    if (!known.length) return this.panel.say("No solution, so there is nothing to fill in. Explain shows why.", "bad");
    const shown = (index + known.length) % known.length;
    const title = known.length > 1 ? `Solution ${shown + 1} of ${known.length}` : "Solution";
    const text = known.length > 1 ? "The shaded cells differ between the solutions." : "It meets every clue and given.";
    await this.showGrid(known[shown], title, text, known.length > 1 ? pager(shown, (to) => this.showSolution(to)) : []);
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
    this.panel.lesson.show(title, { text: text ?? verdict, overlay: {} }, actions, () => this.#draw());
    this.board.render({ ...board, flags: { ...board.flags, differs: this.#found.flags?.differs ?? [] } });
  }

  /**
   * @param {string} puzzle
   * @returns {Promise<number[][] | undefined>}
   */
  #solve(puzzle) {
    return this.panel.busy.run("Solving…", (options) => call("workshop.solve", { puzzle }, options));
  }

  #draw() {
    const { status = "", tone, detail = "", techniques = "", flags = {}, solutions = [], repair } = this.#found;
    if (this.#view && !this.panel.lesson.isOpen) this.board.render({ ...this.#view, flags });
    this.panel.say(status, tone);
    this.#detail.textContent = `${detail} ${techniques}`.trim();
    fill(
      this.#actions,
      solutions.length > 1 && button("Browse", () => this.showSolution(), { title: "Page through the solutions" }),
      repair && button(REPAIRS[repair], () => this.onRepair(`workshop.${repair}`)),
    );
  }
}
