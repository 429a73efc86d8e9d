/** @import { Key } from "./keys.js" */

const SECOND_DIGIT_MS = 900;

/** Turns key presses into numbers. On a board of 10 or more, a 1 waits a moment for a second digit. */
export class Digits {
  /** @type {{isMark: boolean, timer: ReturnType<typeof setTimeout>} | null} */
  #waiting = null;

  /**
   * @param {(number: number, isMark: boolean) => void} onNumber
   * @param {(waiting: boolean) => void} onWait
   */
  constructor(onNumber, onWait) {
    this.onNumber = onNumber;
    this.onWait = onWait;
  }

  /**
   * Whether the key was a digit.
   * @param {Key} key
   * @param {number} size
   * @param {boolean} [isMark]
   */
  press({ digit }, size, isMark = false) {
    if (digit === null) {
      this.flush();
      return false;
    }
    // A cell takes several marks, so 1 and then 2 are two of them. Only 10 and 11 could mean nothing else.
    if (this.#waiting && 10 + digit <= size && (digit < 2 || !(isMark || this.#waiting.isMark))) {
      this.#finish(10 + digit);
      return true;
    }
    this.flush();
    if (digit === 1 && size >= 10) {
      this.#waiting = { isMark, timer: setTimeout(() => this.flush(), SECOND_DIGIT_MS) };
      this.onWait(true);
    } else this.onNumber(digit, isMark);
    return true;
  }

  get isWaiting() {
    return this.#waiting !== null;
  }

  /** A waiting 1 was just a 1. */
  flush() {
    this.#finish(1);
  }

  /** @param {number | null} number Null forgets a waiting 1. */
  #finish(number) {
    const waiting = this.#waiting;
    if (!waiting) return;
    clearTimeout(waiting.timer);
    this.#waiting = null;
    this.onWait(false);
    if (number) this.onNumber(number, waiting.isMark);
  }

  forget() {
    this.#finish(null);
  }
}
