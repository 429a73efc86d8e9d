/** @import { Opener } from "../game/sharing.js" */
/** @import { Listener } from "../game/session.js" */
/** @import { GameView, Outcome, Press, Save } from "../bridge.js" */
/** @import { Action } from "../types.js" */
/** @import { Key } from "../ui/keys.js" */
import { Board } from "../board/board.js";
import { Panel } from "../board/panel.js";
import { call } from "../engine/engine.js";
import { newGameButton } from "../game/new-game-button.js";
import { pausableClock } from "../game/pause.js";
import { showQueue } from "../game/queue-dialog.js";
import { gameName } from "../game/saved.js";
import { Session } from "../game/session.js";
import { copyLink, showGrade } from "../game/sharing.js";
import { inviteToLearn } from "../help/welcome.js";
import { showPrint } from "../print/dialog.js";
import { changeSettings, settings, watchSettings } from "../store/settings.js";
import { ask } from "../ui/dialog.js";
import { button, el, setUsable } from "../ui/dom.js";
import { undoKeys } from "../ui/keys.js";
import { report } from "../ui/notices.js";
import { Coach } from "./coach.js";
import { chosenRecipe, makePuzzles, showNewGame } from "./new-game.js";
import { NumberKeys } from "./number-keys.js";
import { startFirst } from "./opening.js";
import { prepare } from "./supply.js";
import { Victory } from "./victory.js";

export class ClassicTab {
  /** @type {Board} */
  #board = new Board({
    several: true,
    beforeSelect: () => this.#numbers.beforeSelect(),
    onActivate: (spot) => this.#numbers.press(spot),
  });
  #panel;
  /** @type {Coach} */
  #coach;
  /** @type {NumberKeys} */
  #numbers;
  #victory;
  #name = button("", () => showGrade(this.session.save), { class: "name", title: "Show the grade" });
  #undo = this.#mover("Undo", "undo", "undo");
  #redo = this.#mover("Redo", "redo", "redo");
  #back = this.#mover("Back to point", "back");
  #keep = this.#mover("Drop point", "keep");
  #grading = new AbortController();
  /** How many solutions the puzzle has, where 2 stands for several. */
  #solutions = 1;
  #showsMessage = false;

  /** @type {Record<string, () => unknown>} */
  #shortcuts = {
    Escape: () => this.#escape(),
    ...undoKeys(this.#undo, this.#redo),
    m: () => this.#move({ type: "fill" }),
    h: () => this.#coach.hint(),
    c: () => this.#coach.check(),
    w: () => this.#numbers.askWhyNot(),
    s: () => this.#move({ type: "point" }),
    b: () => this.#back.click(),
    d: () => this.#keep.click(),
  };

  /**
   * @param {Opener} openIn
   * @param {{way: HTMLElement, lost: () => void}} [daily] Where it is the Daily tab's board: the way back to that page.
   */
  constructor(openIn, daily) {
    this.#panel = new Panel(daily ? "daily" : "classic", this.#board);
    this.element = this.#panel.element;
    const startAnew = () => startFirst(session).then(() => session.save || this.#panel.say("Press New Game."));
    /** @type {Listener} */
    const listener = {
      draw: (view, outcome) => this.#draw(view, outcome),
      switched: () => this.#switched(),
      lost: daily?.lost ?? startAnew,
    };
    const session = new Session("classic", this.#panel.busy, listener, daily && "daily-game");
    this.session = session;
    this.#victory = new Victory(session);
    this.#coach = new Coach(session, this.#panel.reasoning, (action) => this.#move(action));
    this.#numbers = new NumberKeys(this.#board, this.#panel, this.#coach);
    this.#panel.furnish({
      info: [this.#name, pausableClock(session), daily?.way ?? newGameButton(() => showNewGame(session))],
      keys: [this.#numbers.heights.element, this.#numbers.marks.element, this.#victory.element],
      tools: [
        this.#undo,
        this.#redo,
        this.#numbers.eraseButton,
        this.#numbers.pencilButton,
        this.#numbers.builtButton,
        button("Hint", () => this.#coach.hint(), { icon: "hint" }),
      ],
    });
    this.menu = {
      "Marks and guesses": [
        this.#mover("Fill marks", "fill"),
        button("Height first", () => this.#numbers.askForHeight(), { title: "Pick a height, then tap cells" }),
        this.#mover("Restart", "restart"),
        this.#mover("Save point", "point"),
        this.#back,
        this.#keep,
      ],
      "Stuck?": [
        button("Check", () => this.#coach.check(), { title: "Am I right so far? (C)" }),
        button("Why not?", () => this.#numbers.askWhyNot()),
        button("Solve", () => this.#solve()),
      ],
      "This puzzle": [
        button("Copy link", () => copyLink(session.save, "classic")),
        button("Print", () => showPrint(session.save)),
        button("Edit a copy", () => session.save && openIn("workshop", session.save.puzzle, session.save)),
      ],
      "Your games": [button("Puzzle queue", () => showQueue(session, makePuzzles))],
    };
    this.#panel.say("Getting a puzzle ready…");
    inviteToLearn(this.#panel);
    watchSettings(() => session.act({ type: "look" }));
  }

  /** @param {boolean} awaitingPuzzle */
  enter(awaitingPuzzle) {
    this.session.setShown(true, awaitingPuzzle);
  }

  leave() {
    this.#numbers.digits.flush();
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
    if (this.#numbers.onKey(key) || this.#board.onKey(key)) return true;
    const action = { ...this.#numbers.shortcuts, ...this.#shortcuts }[key.name];
    action?.();
    return Boolean(action);
  }

  /**
   * @param {string} label
   * @param {Press["type"]} type
   * @param {string} [icon]
   */
  #mover(label, type, icon) {
    return button(label, () => this.#move({ type }), { icon });
  }

  /** @param {Action} action */
  async #move(action) {
    this.#numbers.digits.flush();
    this.#panel.stopAsking();
    // A tick changes nothing that a reasoning speaks of.
    if (action.type !== "tick") this.#panel.reasoning.close();
    await this.session.act(action);
  }

  async #solve() {
    const { save } = this.session;
    if (save?.daily && !save.revealed && !save.praise) {
      const cost = "Once you have seen the answer, this daily puzzle sets no record and adds nothing to your streak.";
      const answers = { Cancel: async () => false, "Show the answer": async () => true };
      if (!(await ask("Solve the daily puzzle?", [el("p", {}, cost)], answers)) || save !== this.session.save) return;
    }
    this.#panel.reasoning.close();
    await this.session.think({ type: "solve" }, "Solving…");
  }

  #escape() {
    if (this.#panel.stopAsking()) return;
    if (this.#panel.reasoning.isOpen) this.#panel.reasoning.close();
    else this.#board.clearSelection();
  }

  #switched() {
    this.#numbers.digits.forget();
    this.#panel.stopAsking();
    this.#panel.reasoning.close();
    this.#board.clearSelection();
    prepare(chosenRecipe());
    this.#grade().catch(report);
  }

  async #grade() {
    const save = this.session.save;
    this.#grading.abort();
    this.#grading = new AbortController();
    this.#solutions = 1;
    if (!save || save.level) return;
    // A damaged save is reported by the session, which is opening it.
    const options = { background: true, signal: this.#grading.signal };
    const about = { puzzle: save.puzzle };
    const solutions = await call("solutions.count", about, options).catch(() => 1);
    if (save !== this.session.save) return;
    this.#solutions = solutions;
    if (solutions !== 1) {
      if (this.session.view && !this.#showsMessage) this.#sayStatus(this.session.view);
      return;
    }
    const grade = await call("grade", about, options).catch(() => null);
    if (!grade?.level || save !== this.session.save) return;
    this.session.annotate({ level: grade.level });
    this.#name.textContent = gameName(save, this.#board.size);
  }

  /**
   * @param {GameView} view
   * @param {Outcome} [outcome]
   */
  #draw(view, outcome) {
    if (outcome?.silent) return;
    const wrong = outcome?.wrong === undefined ? [] : [outcome.wrong];
    this.#board.render({ ...view.board, flags: { ...view.board.flags, wrong } });
    this.#numbers.offer(view);
    this.element.classList.toggle("won", view.finished);
    const { save } = this.session;
    if (save) this.#name.textContent = gameName(save, view.board.size);
    this.#panel.entitle(save?.credit);
    this.#victory.draw(view, outcome);
    if (view.finished && !settings().welcomed) changeSettings({ welcomed: true });
    const message = view.finished ? undefined : outcome?.message;
    const isBad = outcome?.refused || outcome?.rewind || wrong.length > 0;
    if (message) this.#panel.say(message, isBad ? "bad" : "plain");
    else this.#sayStatus(view);
    this.#showsMessage = Boolean(message);
    setUsable(this.#undo, view.canUndo);
    setUsable(this.#redo, view.canRedo);
    setUsable(this.#back, view.hasPoint);
    setUsable(this.#keep, view.hasPoint);
    if (outcome && settings().errors === "solution" && !this.session.isThinking && !view.finished) {
      // The strictest error setting asks the solver after each move, and no move waits for it.
      this.session.think({ type: "monitor" });
    }
  }

  /** @param {GameView} view */
  #sayStatus({ status, tone }) {
    if (this.#solutions === 0) return this.#panel.say(`This puzzle has no solution. ${status}`, "bad");
    const several = this.#solutions > 1 && tone === "plain";
    this.#panel.say(several ? `This puzzle has several solutions, and any of them wins. ${status}` : status, tone);
  }
}
