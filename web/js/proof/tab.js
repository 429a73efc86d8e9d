/** @import { Opener } from "../game/sharing.js" */
/** @import { GameView, Outcome, Save } from "../bridge.js" */
/** @import { Action } from "../types.js" */
/** @import { Key } from "../ui/keys.js" */
import { Board } from "../board/board.js";
import { Panel } from "../board/panel.js";
import { newGameButton } from "../game/new-game-button.js";
import { pausableClock } from "../game/pause.js";
import { showQueue } from "../game/queue-dialog.js";
import { showReview } from "../game/review.js";
import { Session } from "../game/session.js";
import { copyLink, showGrade } from "../game/sharing.js";
import { showPrint } from "../print/dialog.js";
import { Digits } from "../ui/digits.js";
import { button, el, fill, setUsable } from "../ui/dom.js";
import { PARK, PARK_KEY } from "../ui/symbols.js";
import { capitalised, sizeName } from "../ui/words.js";
import { makePuzzles, restart, showPuzzleSettings, startNext } from "./new-game.js";
import { Picker } from "./picker.js";
import { Watch } from "./watch.js";

export class ProofTab {
  /** @type {Board} */
  #board = new Board({ beforeSelect: () => this.#digits.flush(), onActivate: (spot) => this.#activate(spot) });
  #panel = new Panel("proof", this.#board);
  element = this.#panel.element;
  /** @type {Session} */
  session = new Session("proof", this.#panel.busy, {
    draw: (view, outcome) => this.#draw(view, outcome),
    switched: () => this.#switched(),
    lost: () => startNext(this.session, false).then(() => this.session.save || this.#panel.say("Press New Game.")),
  });
  #watch = new Watch(this.session);
  #picker = new Picker(
    this.#board,
    (height) => this.#insert(height),
    () => this.#digits.forget(),
  );
  #digits = new Digits(
    (height) => this.#insert(height),
    (typed) => this.#board.setPending(this.#board.chosen(), typed),
  );
  #name = button("", () => showPuzzleSettings(this.session), {
    class: "name",
    title: "Size, rules, givens, clues and seed",
  });
  #counts = el("dl", { class: "counts" });
  #undo = button("Undo", () => this.#move({ type: "undo" }), { icon: "undo" });
  #review = button("Review", () => showReview(this.session.save), { hidden: true });
  #goal = el("p", {}, "Solve it, or prove it impossible. ", el("a", { href: "#learn=proof" }, "Learn how"));
  #checkAll = button("Check all", () => this.#move({ type: "check-all" }), { icon: "check" });

  /** @type {Record<string, HTMLElement>} */
  #shortcuts = { Escape: this.#undo, Backspace: this.#undo, "Ctrl+z": this.#undo, u: this.#undo, c: this.#checkAll };

  /** @param {Opener} openIn */
  constructor(openIn) {
    const { session } = this;
    const solve = () => {
      this.#watch.stop();
      session.think({ type: "solve" }, "Solving…");
    };
    const legend = el(
      "p",
      { class: "legend" },
      ...Object.entries({ green: "unchanged", unchecked: "needs checking", broken: "failed" }).map(([flag, meaning]) =>
        el("span", {}, el("span", { class: `clue ${flag}`, "aria-hidden": "true" }, el("span", {}, "3")), meaning),
      ),
    );
    this.#panel.furnish({
      info: [this.#name, pausableClock(session), newGameButton(() => startNext(session))],
      keys: [this.#counts, this.#watch.element, this.#review, legend],
      tools: [
        this.#undo,
        this.#checkAll,
        button("Watch", () => this.#watch.start(), { icon: "play" }),
        button("Solve", solve, { icon: "solve" }),
      ],
    });
    this.menu = {
      "This puzzle": [
        button("Restart", () => restart(session)),
        button("Grade", () => showGrade(session.save)),
        button("Copy link", () => copyLink(session.save, "proof")),
        button("Print", () => showPrint(session.save)),
        button("Edit a copy", () => session.save && openIn("workshop", session.save.puzzle, session.save)),
      ],
      "New games": [button("Puzzle settings", () => showPuzzleSettings(session))],
      "Your games": [button("Puzzle queue", () => showQueue(session, makePuzzles))],
    };
    this.element.append(this.#picker.element);
    this.#panel.say("Getting a puzzle ready…");
  }

  /** @param {boolean} awaitingPuzzle */
  enter(awaitingPuzzle) {
    this.session.setShown(true, awaitingPuzzle);
  }

  leave() {
    this.#digits.flush();
    this.#watch.stop();
    this.#picker.close();
    this.session.setShown(false);
  }

  /**
   * @param {string} puzzle
   * @param {Partial<Save>} [details]
   */
  open(puzzle, details) {
    this.#panel.busy.cancel();
    return this.session.open(puzzle, details);
  }

  /** @param {Key} key */
  onKey(key) {
    if (key.name === PARK_KEY && this.#board.view?.symbols.includes(PARK)) {
      this.#insert(PARK);
      return true;
    }
    if (this.#picker.element.open && key.digit === null) {
      if (key.name !== "Enter" || !this.#digits.isWaiting) return this.#picker.onKey(key);
      this.#digits.flush();
      return true;
    }
    if (this.#digits.press(key, this.#board.largest) || this.#board.onKey(key)) return true;
    const control = this.#shortcuts[key.name];
    control?.click();
    return Boolean(control);
  }

  /** @param {number} spot */
  #activate(spot) {
    const { view } = this.session;
    if (!this.#board.isCell(spot)) this.#move({ type: "check", clue: spot - this.#board.size ** 2 });
    else if (view?.live && !view.board.heights[spot]) {
      this.#watch.stop();
      this.#picker.open(spot, view.board);
    }
  }

  /** @param {number} height */
  async #insert(height) {
    const [cell] = this.#board.chosen();
    if (cell === undefined) return this.#panel.say("Select a cell first.");
    this.#picker.close();
    this.#board.setPending([cell], height);
    await this.#move({ type: "insert", cell, height });
    this.#board.setPending([cell], 0);
  }

  /** @param {Action} action */
  #move(action) {
    this.#digits.flush();
    this.#watch.stop();
    return this.session.act(action);
  }

  #switched() {
    this.#digits.forget();
    this.#watch.stop();
    this.#picker.close();
    this.#board.clearSelection();
  }

  /**
   * @param {GameView} view
   * @param {Outcome} [outcome]
   */
  #draw(view, outcome) {
    const latest = outcome?.spot === undefined ? [] : [outcome.spot];
    this.#board.render({ ...view.board, flags: { ...view.board.flags, latest } });
    this.element.classList.toggle("won", Boolean(view.solved));
    this.#name.textContent = `${sizeName(view.board.size)} proof`;
    this.#panel.entitle(this.session.save?.credit);
    // A dead end or an ending says already why a move is refused.
    const message = view.live ? outcome?.message : undefined;
    this.#panel.say(message ?? view.status, message && outcome?.refused ? "bad" : view.tone);
    const counts = Object.entries(view.counts ?? {});
    fill(
      this.#counts,
      ...counts.map(([name, count]) => el("div", {}, el("dt", {}, capitalised(name)), el("dd", {}, String(count)))),
    );
    this.#review.hidden = !view.finished;
    this.#panel.suggest(!this.session.save?.moves.length && this.#goal);
    setUsable(this.#undo, view.canUndo);
    setUsable(this.#checkAll, view.live);
  }
}
