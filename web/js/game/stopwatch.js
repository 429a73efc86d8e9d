// A game's playing time. The save has it as of the last action, and the stopwatch adds what has passed since.

/** @import { Clock, Save } from "../bridge.js" */
import { CACHE, isLike, stored } from "../store/storage.js";
import { moment } from "../words/time.js";

/** Where a stopwatch last stopped. A page that is closing cannot wait for Python to put that in the save. */
const lastStop = stored(`${CACHE}clock`, { id: "", moves: 0, elapsed: 0 }, (value) => isLike(value, { elapsed: 0 }));

/**
 * The present moment, as Python takes it with an action.
 * @returns {Clock}
 */
export function clockAt(elapsed = 0) {
  const time = Date.now();
  return { ...moment(time), time, elapsed };
}

export class Stopwatch {
  #id;
  #banked = 0;
  /** @type {number | null} */
  #since = null;

  /** @param {string} id The game's. */
  constructor(id) {
    this.#id = id;
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {number} elapsed */
  set(elapsed) {
    this.#banked = elapsed;
    if (this.#since !== null) this.#since = performance.now();
  }

  /**
   * Takes up the time of a game that was last played before this, or in another tab.
   * @param {Save} save
   */
  takeUp(save) {
    const { id, moves, elapsed } = lastStop.fresh();
    this.set(Math.max(save.elapsed, id === this.#id && moves === save.moves.length && !save.finished ? elapsed : 0));
  }

  /** @param {Save} save */
  start(save) {
    this.takeUp(save);
    this.#since ??= performance.now();
  }

  /** @param {Save | null} save */
  stop(save) {
    this.#banked = this.elapsed;
    this.#since = null;
    if (save) lastStop.set({ id: this.#id, moves: save.moves.length, elapsed: this.#banked });
  }
}
