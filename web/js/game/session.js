// A game on screen. Each action goes to Python with the save, and comes back as a view and a patch to that save. So
// the worker holds nothing that its crash could lose, and another tab's move is only a change of the save.
//
// A session does these by itself: it records a win, grades a puzzle that came with no level, follows the error
// setting, and under the strictest one asks the solver after each move.

/** @import { Advance, Clock, GameView, Message, NextDaily, Operations, Save } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { call, EngineError, refusal } from "../engine/engine.js";
import { gameItem, inProgress, leftOpen, patchGame } from "../store/games.js";
import { records, recordWin, standing } from "../store/records.js";
import { seenOf } from "../store/seen.js";
import { settings } from "../store/settings.js";
import { setAside } from "../store/storage.js";
import { keepView, keptView } from "../store/views.js";
import { report } from "../ui/notices.js";
import { inTurn } from "../ui/tasks.js";
import { today } from "../words/time.js";
import { clockAt, Stopwatch } from "./stopwatch.js";

/** @typedef {Operations["classic.act" | "proof.act"]["request"]["action"]} Action */
/** @typedef {Omit<Advance, "view" | "patch">} Remarks */

const isVisible = signal(!document.hidden);
for (const name of ["visibilitychange", "pagehide", "pageshow"]) {
  addEventListener(name, () => {
    isVisible.value = name !== "pagehide" && !document.hidden;
  });
}

/** @param {string} id */
export function useSession(id) {
  const session = useMemo(() => new Session(id), [id]);
  useLayoutEffect(() => session.open(), [session]);
  return session;
}

export class Session {
  /** Null until Python has drawn the game, unless its last view was kept. */
  view = signal(/** @type {GameView | null} */ (null));
  /** Those of the last action. */
  remarks = signal(/** @type {Remarks} */ ({}));
  /** What there is to say of the win, once it is in the records. */
  won = signal(/** @type {Message[] | null} */ (null));
  /** The daily puzzle to offer after winning one. */
  nextDaily = signal(/** @type {NextDaily | null} */ (null));
  paused = signal(false);

  #isOpen = signal(false);
  #isWatched = computed(() => this.#isOpen.value && isVisible.value && !this.paused.value);
  #stopwatch;
  /** How many moves the stopwatch and the view know of. */
  #knownMoves = 0;
  /** @type {AbortController | null} The solver's work on the present position. */
  #thinking = null;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    /** Null where there is no such game. */
    this.save = gameItem(id);
    this.#stopwatch = new Stopwatch(id);
    const save = this.save.peek();
    this.view.value = keptView(id, save);
    if (save) this.#takeUp(save);
  }

  /** The playing time, in milliseconds. */
  elapsed = () => {
    const save = this.save.peek();
    return save?.finished ? save.elapsed : this.#stopwatch.elapsed;
  };

  /**
   * A quick action, after those made before it. It ends any thinking, which would be about a position that is gone.
   * @param {Action} action
   * @returns {Promise<Advance | undefined>} Undefined where there is no game, or it failed and the player was told.
   */
  act = async (action) => {
    if (action.type !== "look") this.#thinking?.abort();
    const outcome = await inTurn(() => this.#carryOut(action)).catch(report);
    this.#monitor();
    return outcome ?? undefined;
  };

  /**
   * An action that calls a solver. Moves do not wait for it.
   * @param {Action} action
   * @param {JobOptions} [options]
   * @returns {Promise<Advance | undefined>} Undefined where it was cancelled, or the position has changed.
   */
  think = async (action, { signal, onProgress } = {}) => {
    this.#thinking?.abort();
    const thinking = new AbortController();
    this.#thinking = thinking;
    signal?.addEventListener("abort", () => thinking.abort());
    try {
      const save = await inTurn(() => this.save.fresh());
      if (!save) return undefined;
      const clock = clockAt(this.elapsed());
      const outcome = await ask(save, action, clock, { signal: thinking.signal, onProgress });
      return await inTurn(() => (!thinking.signal.aborted && this.#take(save, outcome, clock) ? outcome : undefined));
    } catch (error) {
      if (error instanceof EngineError && error.kind === "cancelled") return undefined;
      throw error;
    } finally {
      thinking.abort();
    }
  };

  /** Starts to follow the save, the settings and the page. Gives the function that ends this. */
  open() {
    const closing = new AbortController();
    const moves = computed(() => this.save.value?.moves.length);
    const errors = computed(() => settings.value.errors);
    const isTimed = computed(() => this.#isWatched.value && this.save.value !== null && inProgress(this.save.value));
    const win = computed(() => (this.save.value?.finished ? this.save.value.win : undefined));
    this.#isOpen.value = true;
    const effects = [
      follow([errors], () => this.#redraw()),
      follow([moves], () => this.#catchUp()),
      follow([isVisible, moves], () => this.#noteOpen()),
      follow([isTimed], () => (isTimed.value ? this.#runClock() : undefined)),
      follow([win, today, records], () => this.#tellWin()),
    ];
    this.#grade(closing.signal);
    return () => {
      this.#isOpen.value = false;
      this.#thinking?.abort();
      closing.abort();
      for (const stop of effects) stop();
      if (leftOpen.fresh() === this.id) leftOpen.set(null);
    };
  }

  /**
   * It starts over if another tab has moved while Python worked.
   * @param {Action} action
   * @param {boolean} [isTimed] If not, the save keeps its time, and so need not be stored under another tab's hand.
   * @returns {Promise<Advance | undefined>}
   */
  async #carryOut(action, isTimed = true) {
    const save = this.save.fresh();
    if (!save) return undefined;
    const clock = clockAt(isTimed ? this.elapsed() : save.elapsed);
    const outcome = await ask(save, action, clock);
    return this.#take(save, outcome, clock, action.type === "look") ? outcome : this.#carryOut(action, isTimed);
  }

  /**
   * Whether the outcome was still about the present position.
   * @param {Save} asked
   * @param {Advance} outcome
   * @param {Clock} clock
   */
  #take(asked, outcome, clock, isQuiet = false) {
    if (this.save.fresh()?.moves.length !== asked.moves.length) return false;
    const { patch, view, ...remarks } = outcome;
    this.#knownMoves = asked.moves.length + patch.moves.length;
    batch(() => {
      patchGame(this.id, patch);
      const save = this.save.peek() ?? asked;
      // Python sets the clock back where a won game is restarted.
      if (patch.moves.length && save.elapsed !== clock.elapsed) this.#stopwatch.set(save.elapsed);
      if (remarks.silent) return;
      keepView(this.id, save, view);
      this.view.value = view;
      if (!isQuiet) this.remarks.value = remarks;
    });
    recordWin(this.id).catch(report);
    return true;
  }

  /** A save that Python cannot even draw is damaged. */
  #redraw() {
    inTurn(() => this.#carryOut({ type: "look" }, false))
      .then(
        () => this.#monitor(),
        (error) => setAside(`game:${this.id}`, refusal(error)),
      )
      .catch(report);
  }

  /** Follows moves that another tab, or an import, has added. */
  #catchUp() {
    const save = this.save.peek();
    if (!save || save.moves.length === this.#knownMoves) return;
    this.#thinking?.abort();
    this.remarks.value = {};
    this.#takeUp(save);
    this.#redraw();
  }

  /** @param {Save} save */
  #takeUp(save) {
    this.#knownMoves = save.moves.length;
    this.#stopwatch.takeUp(save);
  }

  #noteOpen() {
    if (isVisible.peek() && this.save.peek() && leftOpen.fresh() !== this.id) leftOpen.set(this.id);
  }

  /** Gives the function that stops it, and has Python put the time in the save. */
  #runClock() {
    const started = this.save.peek();
    if (started) this.#stopwatch.start(started);
    return () => {
      const save = this.save.peek();
      this.#stopwatch.stop(save);
      if (save && inProgress(save)) inTurn(() => this.#carryOut({ type: "look" })).catch(report);
    };
  }

  /** Even the solver's silence is help, so it is asked only about a game that the player can see. */
  #monitor() {
    const save = this.save.peek();
    const isDue = save?.mode === "classic" && inProgress(save) && settings.peek().errors === "solution";
    const isBusy = this.#thinking?.signal.aborted === false;
    if (isDue && !isBusy && this.#isWatched.peek()) this.think({ type: "monitor" }).catch(report);
  }

  /** Gives the function that drops the answer. */
  #tellWin() {
    const save = this.save.peek();
    const asking = new AbortController();
    const tell = (/** @type {Operations["win.tell"]["result"] | null} */ told) =>
      batch(() => {
        this.won.value = told?.says ?? null;
        this.nextDaily.value = told?.next ?? null;
      });
    if (!save?.finished || !save.win?.recorded) tell(null);
    else {
      standing()
        .then((now) => call("win.tell", { save, ...now }, { signal: asking.signal }))
        .then(tell, report);
    }
    return () => asking.abort();
  }

  /** @param {AbortSignal} signal */
  async #grade(signal) {
    const save = this.save.peek();
    if (save?.mode !== "classic" || save.level || save.solutions !== undefined) return;
    // A damaged save is reported by the first look at it.
    const patch = await call("save.grade", { save }, { signal, background: true }).catch(() => null);
    if (!patch) return;
    patchGame(this.id, patch);
    this.#redraw();
  }
}

/**
 * @param {Save} save
 * @param {Action} action
 * @param {Clock} clock
 * @param {JobOptions} [options]
 */
function ask(save, action, clock, options) {
  // A screen sends only its own mode's actions, which the type of a shared session cannot say.
  const request = { save, action: /** @type {never} */ (action), clock, seen: seenOf(save.puzzle) };
  return call(`${save.mode}.act`, { ...request, settings: settings.peek() }, options);
}

/**
 * Runs a step now, and whenever one of these signals changes. The step may give a function that undoes it.
 * @param {{value: unknown}[]} signals
 * @param {() => void | (() => void)} step
 */
function follow(signals, step) {
  return effect(() => {
    for (const one of signals) one.value;
    return untracked(step);
  });
}
