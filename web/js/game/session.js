// A game on screen. Each action goes to Python with the save, and comes back as a view and a patch to that save. So
// the worker holds nothing that its crash could lose, and another tab's move is only a change of the save.

/** @import { Advance, GameView, Operations, Save } from "../bridge.js" */
import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { call, refusal } from "../engine/engine.js";
import { gameItem, inProgress, lastView, leftOpen, patchGame } from "../store/games.js";
import { setAside, stored } from "../store/items.js";
import { seenOf } from "../store/seen.js";
import { settings } from "../store/settings.js";
import { CACHE } from "../store/storage.js";
import { place } from "../ui/address.js";
import { report } from "../ui/notices.js";
import { inTurn, Task, useResult } from "../ui/tasks.js";
import { moment } from "../words/time.js";

/** @typedef {Operations["classic.act"]["request"]["action"]} Action */

const isVisible = signal(!document.hidden);
for (const name of ["visibilitychange", "pagehide", "pageshow"]) {
  addEventListener(name, () => (isVisible.value = name !== "pagehide" && !document.hidden));
}

/** Where a game's clock last stopped. A page that is closing cannot wait for Python to put that in the save. */
const lastStop = stored(`${CACHE}clock`, { id: "", moves: 0, elapsed: 0 });

/** The present moment, as Python takes it with an action. */
export function clockAt(elapsed = 0) {
  const time = Date.now();
  return { ...moment(time), time, elapsed };
}

/**
 * A session that follows its save, the settings and the page. It grades a puzzle that came with no level.
 * @param {string} id
 */
export function useSession(id) {
  const session = useMemo(() => new Session(id), [id]);
  const save = session.save.value;
  const isWatched = isVisible.value && session.view.value !== null && place.value.dialog !== "pause";
  const isTimed = isWatched && save !== null && inProgress(save);
  useLayoutEffect(() => () => session.close(), [session]);
  useLayoutEffect(() => (isTimed ? session.runClock() : undefined), [session, isTimed]);
  useLayoutEffect(() => session.redraw(), [session, settings.value.errors, save?.solutions ?? 1]);
  useLayoutEffect(() => {
    session.catchUp();
    if (isVisible.value && leftOpen.fresh() !== id) leftOpen.set(id);
  }, [session, save?.moves.length, isVisible.value]);

  const isUngraded = save?.mode === "classic" && !save.level && save.solutions === undefined;
  const grade = async (/** @type {JobOptions} */ options) =>
    save && patchGame(id, await call("save.grade", { save }, { ...options, background: true }));
  // A damaged save is reported where it is drawn.
  useResult(isUngraded ? grade : null, [id], () => {});
  return session;
}

export class Session {
  /** Null until Python has drawn the game, unless its last view was kept. */
  view = signal(/** @type {GameView | null} */ (null));
  /** The solver's work on the present position. */
  #thinking = new Task();
  /** @type {number | null} While the clock runs, the `performance.now()` at which it would have shown 0. */
  #origin = null;
  /** How many moves the view and the clock know of. */
  #knownMoves;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    /** Null where there is no such game. */
    this.save = gameItem(id);
    this.#knownMoves = this.save.peek()?.moves.length;
    this.view.value = lastView.of(`${id} ${this.#knownMoves}`) ?? null;
  }

  /** The playing time, in milliseconds. */
  elapsed = () => (this.#origin === null ? this.#stoppedTime() : Math.round(performance.now() - this.#origin));

  /**
   * A quick action, after those made before it. It ends any thinking, which would be about a position that is gone.
   * @param {Action} action
   */
  act = async (action) => {
    this.#thinking.cancel();
    await inTurn(() => this.#carryOut(action)).catch(report);
    this.#monitor();
  };

  /**
   * An action that calls a solver. Moves do not wait for it.
   * @param {Action} action
   * @param {JobOptions} [options]
   * @returns {Promise<Advance | undefined>} Undefined where it was cancelled, or failed and the player was told.
   */
  think = (action, { signal, onProgress } = {}) => {
    this.#thinking.cancel();
    const thinking = new Task();
    this.#thinking = thinking;
    signal?.addEventListener("abort", () => thinking.cancel());
    return thinking.run((options) => inTurn(() => {}).then(() => this.#carryOut(action, { ...options, onProgress })));
  };

  /** A save that Python cannot even draw is damaged. */
  redraw() {
    const setGameAside = (/** @type {unknown} */ error) => setAside(`game:${this.id}`, refusal(error));
    inTurn(() => this.#carryOut({ type: "look" }))
      .then(() => this.#monitor(), setGameAside)
      .catch(report);
  }

  /** Follows any moves that another tab, or an import, has added. */
  catchUp() {
    if (this.save.peek()?.moves.length === this.#knownMoves) return;
    this.#thinking.cancel();
    this.#setClock();
    this.redraw();
  }

  /** Gives the function that stops it, and has Python put the time in the save. */
  runClock() {
    this.#origin = performance.now() - this.#stoppedTime();
    this.#monitor();
    return () => {
      lastStop.set({ id: this.id, moves: this.#knownMoves ?? 0, elapsed: this.elapsed() });
      this.#origin = null;
      this.redraw();
    };
  }

  close() {
    this.#thinking.cancel();
    if (leftOpen.fresh() === this.id) leftOpen.set(null);
  }

  #stoppedTime() {
    const [save, stop] = [this.save.peek(), lastStop.fresh()];
    const isSince = stop.id === this.id && stop.moves === save?.moves.length && !save.finished;
    return Math.max(save?.elapsed ?? 0, isSince ? stop.elapsed : 0);
  }

  #setClock() {
    if (this.#origin !== null) this.#origin = performance.now() - this.#stoppedTime();
  }

  /**
   * It starts over if another tab has moved while Python worked.
   * @param {Action} action
   * @param {JobOptions} [options]
   * @returns {Promise<Advance | undefined>}
   */
  async #carryOut(action, options) {
    const save = this.save.fresh();
    if (!save) return undefined;
    // A look leaves the running time out, so that it need not store the save under another tab's hand.
    const clock = clockAt(action.type === "look" ? this.#stoppedTime() : this.elapsed());
    const request = { save, action, clock, seen: seenOf(save.puzzle), settings: settings.peek() };
    const outcome = await call(`${save.mode}.act`, request, options);
    if (this.save.fresh()?.moves.length !== save.moves.length) return this.#carryOut(action, options);

    const { patch, view, silent } = outcome;
    this.#knownMoves = save.moves.length + patch.moves.length;
    batch(() => {
      patchGame(this.id, patch);
      // Python sets the clock back where a won game is restarted.
      if (patch.moves.length && this.save.peek()?.elapsed !== clock.elapsed) this.#setClock();
      if (silent) return;
      lastView.keep(`${this.id} ${this.#knownMoves}`, view);
      this.view.value = view;
    });
    return outcome;
  }

  /** Under the strictest setting the solver checks each move. Even its silence is help, so the clock must run. */
  #monitor() {
    const isDue = this.save.peek()?.mode === "classic" && settings.peek().errors === "solution";
    if (isDue && this.#origin !== null && !this.#thinking.isRunning) this.think({ type: "monitor" });
  }
}
