/** @import { Attempt, LessonName, Operations, LessonState } from "../bridge.js" */
/** @import { Action, JobOptions } from "../types.js" */
/** @import { Key } from "../ui/keys.js" */
import { Board } from "../board/board.js";
import { Panel } from "../board/panel.js";
import { skyline } from "../board/skyline.js";
import { Coach } from "../classic/coach.js";
import { NumberKeys } from "../classic/number-keys.js";
import { call, refusal } from "../engine/engine.js";
import { keepAttempt, learning } from "../store/learning.js";
import { button, el, fill, setUsable } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { Keypad } from "../ui/keypad.js";
import { undoKeys } from "../ui/keys.js";
import { Turns } from "../ui/turns.js";

/** @typedef {Operations["learn.act"]["request"]["action"]} LessonAction */

/** @typedef {LessonState["task"]["controls"][number]} Control */

/** A lesson on the board, task by task. */
export class LessonPanel {
  /** @type {Board} */
  #board = new Board({
    beforeSelect: () => this.#numbers.beforeSelect(),
    onActivate: (spot) => this.#numbers.press(spot),
  });
  #panel = new Panel("learn", this.#board);
  element = this.#panel.element;
  #turns = new Turns();
  /** @type {LessonState | null} */
  #turn = null;
  #coach = new Coach({ think: (action, label) => this.#send(action, label) }, this.#panel.reasoning, (action) =>
    this.#move(action),
  );
  #numbers = new NumberKeys(this.#board, this.#panel, this.#coach);
  #answers = new Keypad("Number", (value) => this.#move({ type: "say", value }));
  #title = el("h2", { class: "name" });
  #task = el("div", { class: "task", role: "group", "aria-label": "Task", "aria-live": "polite" });
  #onward = el("div", { class: "onward" });
  #undo = button("Undo", () => this.#move({ type: "undo" }), { icon: "undo" });
  #checkAll = button("Check all", () => this.#move({ type: "check" }), { icon: "check" });
  #hint = button("Hint", () => this.#coach.hint(), { icon: "hint" });
  #show = button("Show me", () => this.#coach.hint().then(() => this.#coach.hint()), { primary: true });
  /** @type {[Control, HTMLElement][]} */
  #controls = [
    ["numbers", this.#answers.element],
    ["heights", this.#numbers.heights.element],
    ["marks", this.#numbers.marks.element],
    ["undo", this.#undo],
    ["erase", this.#numbers.eraseButton],
    ["pencil", this.#numbers.pencilButton],
    ["check", this.#checkAll],
    ["hint", this.#hint],
  ];

  /** @type {Record<string, () => unknown>} */
  #shortcuts = {
    ...this.#numbers.shortcuts,
    Escape: () => this.#panel.reasoning.close(),
    ...undoKeys(this.#undo),
    p: () => this.#offers("pencil") && this.#numbers.togglePencil(),
    m: () => this.#offers("fill") && this.#move({ type: "fill" }),
    h: () => (this.#offers("hint") || this.#onward.contains(this.#show)) && this.#coach.hint(),
  };

  /**
   * @param {HTMLElement} way Leads out of the lesson.
   * @param {(next: LessonName | null) => void} onEnd
   */
  constructor(way, onEnd) {
    this.onEnd = onEnd;
    const { heights, marks, eraseButton, pencilButton } = this.#numbers;
    const pads = el("div", { class: "pads" }, heights.element, marks.element, this.#answers.element, this.#onward);
    this.#panel.furnish({
      info: [this.#title, way],
      keys: [this.#task, pads],
      tools: [this.#undo, eraseButton, pencilButton, this.#checkAll, this.#hint],
    });
    for (const [, node] of this.#controls) node.hidden = true;
  }

  get menu() {
    /** @param {string} label @param {"fill" | "point" | "back"} type */
    const entry = (label, type) => button(label, () => this.#move({ type }));
    const guesses = [
      ...(this.#offers("fill") ? [entry("Fill marks", "fill")] : []),
      ...(this.#offers("points") ? [entry("Save point", "point"), entry("Back to point", "back")] : []),
    ];
    return {
      "This lesson": [button("Skip this step", () => this.#goOn())],
      ...(guesses.length > 0 && { "Marks and guesses": guesses }),
    };
  }

  /** @param {Control} control */
  #offers(control) {
    return Boolean(this.#turn?.task.controls.includes(control));
  }

  /**
   * Goes on from where the lesson was left. Whether there is such a lesson.
   * @param {string} lesson
   * @param {boolean} fromTheTop Unless there are moves to lose.
   */
  open(lesson, fromTheTop) {
    const { attempts } = learning();
    return this.#load(async (job) => {
      const attempt = Object.hasOwn(attempts, lesson) && attempts[lesson];
      const goesOn = attempt && (!fromTheTop || attempt.moves.length > attempt.preset);
      const turn = goesOn && (await call("learn.act", { attempt, action: { type: "look" } }, job).catch(refusal));
      // An attempt is refused where the lesson has changed since, which then starts again.
      return typeof turn === "object" ? turn : call("learn.begin", { lesson }, job);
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
    this.#board.clearSelection();
    this.#numbers.togglePencil(false);
    this.#take(turn);
    this.#selectOutlined(turn);
    return true;
  }

  /** @param {LessonState} turn */
  #selectOutlined({ attempt, task }) {
    const cell = task.spots.find((spot) => this.#board.isCell(spot));
    if (cell !== undefined && !attempt.passed) this.#board.select(cell);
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
    if (!outcome?.refused || !outcome.reasoning) return;
    const again = button("Try again", () => this.#panel.reasoning.close(), { primary: true });
    this.#panel.reasoning.explain(outcome.reasoning, [again]);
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
      const turn = attempt && (await this.#panel.busy.call(label, "learn.act", { attempt, action }));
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
    const hasFilledOutline = task.spots.length < (this.#turn?.task.spots.length ?? 0);
    this.#turn = turn;
    keepAttempt(attempt, attempt.passed && isLast);

    const { sighting, spots: asked, evidence } = task;
    const clues = view.board.clues.map((value, clue) => (clue === sighting?.clue ? sighting.value : value));
    this.#board.render({ ...view.board, clues, flags: { ...view.board.flags, asked } });
    if (!this.#panel.reasoning.isOpen) this.#board.setOverlay({ evidence });
    if (hasJustPassed) this.#board.clearSelection();
    else if (hasFilledOutline) this.#selectOutlined(turn);
    this.#numbers.offer(view);
    this.#answers.offer(sighting?.answers ?? []);
    this.element.classList.toggle("won", view.finished && task.kind !== "prove");
    const progress = task.count > 1 && el("small", {}, ` ${attempt.task + 1}/${task.count}`);
    fill(this.#title, el("span", {}, task.title), progress);
    this.#drawTask(turn);

    if (outcome.message) this.#panel.say(outcome.message, outcome.refused ? "bad" : "plain");
    else this.#panel.say(task.status, view.tone);
    setUsable(this.#undo, view.canUndo);
    for (const [control, node] of this.#controls) node.hidden = !this.#offers(control);

    const onward = !isLast ? "Next" : task.next ? `Next: ${task.next.title}` : "Finish";
    const next = singleTap(button(onward, () => this.#goOn(), { primary: true }));
    fill(this.#onward, attempt.passed ? next : task.kind === "worked" && this.#show);
    if (hasJustPassed) next.focus();
  }

  /** @param {LessonState} turn */
  #drawTask({ task: { text, sighting } }) {
    if (this.#task.lastChild?.textContent === text && !sighting) return;
    const eye = el("b", { class: "eye" }, String(sighting?.value || "?"));
    const look = { class: sighting?.mirrored ? "sighting mirrored" : "sighting" };
    const street = sighting && el("div", look, el("div", {}, eye, skyline(sighting.line)));
    fill(this.#task, street, el("p", {}, text));
  }
}
