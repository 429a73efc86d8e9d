import { report } from "./notices.js";

/** Steps that run one at a time, in the order in which they were asked for. A failure is reported, and stops no other. */
export class Turns {
  /** @type {Promise<unknown>} Resolves once every step so far is over. */
  settled = Promise.resolve();

  /**
   * @template T
   * @param {() => Promise<T> | undefined} step
   * @returns {Promise<T | undefined>}
   */
  take(step) {
    const turn = this.settled.then(step).catch((error) => void report(error));
    this.settled = turn;
    return turn;
  }
}
