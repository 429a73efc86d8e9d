/** @import { Attempt, LessonName, Operations, LessonState } from "../bridge.js" */
/** @import { Action, JobOptions } from "../types.js" */
/** @import { Key } from "../ui/keys.js" */
import { Board } from "../board/board.js";
import { Panel } from "../board/panel.js";
import { skyline } from "../board/skyline.js";
import { Coach } from "../classic/coach.js";
import { NumberKeys } from "../classic/number-keys.js";
import { call, EngineError } from "../engine/engine.js";
import { keepAttempt, learning } from "../store/learning.js";
import { button, el, fill, setUsable } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { Keypad } from "../ui/keypad.js";
import { undoKeys } from "../ui/keys.js";
import { Turns } from "../ui/turns.js";

/** @typedef {Operations["learn.act"]["request"]["action"]} LessonAction */

/** A lesson on the board, task by task. */
export class LessonPanel {
  /** @type {Board} */
  #board = new Board({
    beforeSelect: () => this.#numbers.beforeSelect(),
    onActivate: (spot) => {
      if (this.#board.isCell(spot)) this.#numbers.pressCell(spot);
      else this.#move({ type: "tick", clue: spot - this.#board.size ** 2 });
    },
  });
  #panel = new Panel("learn", this.#board);
  element = this.#panel.element;
  #turns = new Turns();
  /** @type {LessonState | null} */
  #turn = null;
  #coach = new Coach({ think: (action, label) => this.#send(action, label) }, this.#panel.reasoning, (action) =>
    this.#move(action),
  );
  #numbers = new NumberKeys(this.#board, this.#panel, {
    move: (action) => this.#move(action),
    whyNot: (cell, height) => this.#coach.whyNot(cell, height),
  });
  #answers = new Keypad("Number", (value) => this.#move({ type: "say", value }));
  #title = el("h2", { class: "name" });
  #task = el("div", { class: "task scrolls", tabindex: 0, role: "group", "aria-label": "Task", "aria-live": "polite" });
  #onward = el("div", { class: "onward" });
  #undo = button("Undo", () => this.#move({ type: "undo" }), { icon: "undo" });
  #checkAll = button("Check all", () => this.#move({ type: "check" }), { icon: "check" });
  #hint = button("Hint", () => this.#coach.hint(), { icon: "hint" });

  /** @type {Record<string, () => unknown>} */
  #shortcuts = {
    ...this.#numbers.shortcuts,
    Escape: () => this.#panel.reasoning.close(),
    ...undoKeys(this.#undo),
    m: () => this.#move({ type: "fill" }),
    h: () => this.#hint.hidden || this.#coach.hint(),
  };

  /**
   * @param {HTMLElement} way Leads out of the lesson.
   * @param {(next: LessonName | null) => void} onEnd
   */
  constructor(way, onEnd) {
    this.onEnd = onEnd;
    const { heights, marks, eraseButton, pencilButton } = this.#numbers;
    const [fill, point, back] = /** @type {const} */ (["fill", "point", "back"]).map(
      (type) => () => this.#move({ type }),
    );
    this.#panel.furnish({
      info: [this.#title, way],
      keys: [this.#task, heights.element, marks.element, this.#answers.element, this.#onward],
      tools: [this.#undo, eraseButton, pencilButton, this.#checkAll, this.#hint],
    });
    this.menu = {
      "This lesson": [button("Skip this step", () => this.#goOn())],
      "Marks and guesses": [button("Fill marks", fill), button("Save point", point), button("Back to point", back)],
    };
  }

  /**
   * Goes on from where the lesson was left. Whether there is such a lesson.
   * @param {string} lesson
   */
  open(lesson) {
    const { attempts } = learning();
    return this.#load(async (job) => {
      try {
        const attempt = Object.hasOwn(attempts, lesson) && attempts[lesson];
        if (attempt) return await call("learn.act", { attempt, action: { type: "look" } }, job);
      } catch (error) {
        // The lesson has changed since, and starts again.
        if (!(error instanceof EngineError && error.kind === "input")) throw error;
      }
      return call("learn.begin", { lesson }, job);
    });
  }

  /** @param {Key} key */
  onKey(key) {
    if (this.#turn?.task.sighting && key.digit !== null) this.#move({ type: "say", value: key.digit });
    else if (this.#numbers.onKey(key) || this.#board.onKey(key)) return true;
    else if (key.name in this.#shortcuts) this.#shortcuts[key.name]();
    else return false;
    return true;
  }

  /** @param {(job: JobOptions) => Promise<LessonState>} begin */
  async #load(begin) {
    this.#panel.reasoning.close();
    const turn = await this.#turns.take(() => this.#panel.busy.run("Setting the board…", begin));
    if (!turn) return false;
    this.#take(turn);
    const [first] = turn.task.spots;
    this.#board.clearSelection();
    if (this.#board.isCell(first)) this.#board.select(first);
    return true;
  }

  #goOn() {
    if (!this.#turn) return;
    const { attempt, task } = this.#turn;
    if (attempt.task + 1 === task.count) this.onEnd(task.next);
    else this.#load((job) => call("learn.begin", { lesson: attempt.lesson, task: attempt.task + 1 }, job));
  }

  /** @param {Action | LessonAction} action */
  async #move(action) {
    this.#numbers.digits.flush();
    this.#panel.reasoning.close();
    const outcome = await this.#send(action);
    if (outcome?.refused && outcome.reasoning) this.#panel.reasoning.explain(outcome.reasoning, []);
  }

  /**
   * @param {Action | LessonAction} sent
   * @param {string} [label]
   */
  #send(sent, label = "Thinking…") {
    // Classic's controls make none of Proof's own actions.
    const action = /** @type {LessonAction} */ (sent);
    return this.#turns.take(async () => {
      const attempt = this.#turn?.attempt;
      const turn = attempt && (await this.#panel.busy.run(label, (job) => call("learn.act", { attempt, action }, job)));
      if (turn) this.#take(turn);
      return turn?.outcome;
    });
  }

  /** @param {LessonState} turn */
  #take(turn) {
    const { attempt, task, outcome } = turn;
    const { view } = outcome;
    const isLast = attempt.task + 1 === task.count;
    const hasJustPassed = attempt.passed && !this.#turn?.attempt.passed;
    this.#turn = turn;
    keepAttempt(attempt, attempt.passed && isLast);

    const asked = attempt.passed ? [] : task.spots;
    const clues = view.board.clues.map((value, clue) => {
      const isAsked = task.spots.includes(view.board.size ** 2 + clue);
      return isAsked ? (task.sighting?.value ?? value) : value;
    });
    this.#board.render({ ...view.board, clues, flags: { ...view.board.flags, asked } });
    this.#numbers.offer(view);
    this.#answers.offer(task.sighting?.answers ?? []);
    this.element.classList.toggle("won", view.finished && task.kind !== "prove");
    this.element.dataset.input =
      attempt.passed || task.kind === "worked" ? "none" : task.sighting ? "number" : task.kind;
    fill(this.#title, task.title, task.count > 1 && el("small", {}, ` ${attempt.task + 1}/${task.count}`));
    this.#drawTask(turn);

    const status = task.kind === "prove" || (task.offersHints && isLast) ? view.status : "";
    this.#panel.say(outcome.message ?? status, outcome.refused ? "bad" : view.tone);
    setUsable(this.#undo, view.canUndo && !attempt.passed);
    this.#hint.hidden = !task.offersHints;
    this.#checkAll.hidden = task.kind !== "prove";
    this.#numbers.eraseButton.hidden = this.#numbers.pencilButton.hidden = task.kind === "prove";

    const onward = !isLast ? "Next" : task.next ? `Next: ${task.next.title}` : "Finish";
    const next = singleTap(button(onward, () => this.#goOn(), { primary: true }));
    const show = button("Show me", () => this.#coach.hint().then(() => this.#coach.hint()), { primary: true });
    fill(this.#onward, attempt.passed ? next : task.kind === "worked" && show);
    if (hasJustPassed) next.focus();
  }

  /** @param {LessonState} turn */
  #drawTask({ task: { text, sighting } }) {
    if (this.#task.lastChild?.textContent === text && !sighting) return;
    const eye = el("b", { class: "eye" }, String(sighting?.value || "?"));
    const street =
      sighting &&
      el(
        "div",
        { class: sighting.mirrored ? "sighting mirrored" : "sighting" },
        el("div", {}, eye, skyline(sighting.line)),
      );
    fill(this.#task, street, el("p", {}, text));
  }
}
