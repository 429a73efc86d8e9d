/** @import { Key } from "./keys.js" */

const NEXT_DIGIT_MS = 900;

/** Turns key presses into numbers. One that another digit could still go on from waits a moment for it. */
export class Digits {
  /** @type {{number: number, isMark: boolean, timer?: ReturnType<typeof setTimeout>} | null} */
  #waiting = null;
  /** A number below this makes no sense, so it waits for its next digit however long that takes. */
  least = 0;

  /**
   * @param {(number: number, isMark: boolean) => void} onNumber
   * @param {(typed: number) => void} onWait With 0 once the wait is over.
   */
  constructor(onNumber, onWait) {
    this.onNumber = onNumber;
    this.onWait = onWait;
  }

  /**
   * Whether the key was a digit.
   * @param {Key} key
   * @param {number} largest
   * @param {boolean} [isMark]
   */
  press({ digit }, largest, isMark = false) {
    if (digit === null) {
      this.flush();
      return false;
    }
    // A cell takes several marks, so 1 and then 2 are two of them. Only 10 and 11 could mean nothing else.
    const first = this.#waiting;
    const fits = first && (first.number * 10 + digit <= largest || first.number < this.least);
    const joins = fits && (digit < 2 || !(isMark || first.isMark));
    const typed = joins ? { ...first, number: first.number * 10 + digit } : { number: digit, isMark };
    if (joins) this.forget();
    else this.flush();
    if (typed.number && typed.number * 10 <= largest) {
      const timer = typed.number < this.least ? undefined : setTimeout(() => this.flush(), NEXT_DIGIT_MS);
      this.#waiting = { ...typed, timer };
      this.onWait(typed.number);
    } else this.onNumber(typed.number, typed.isMark);
    return true;
  }

  get isWaiting() {
    return this.#waiting !== null;
  }

  /** What waits was the whole number. */
  flush() {
    const waiting = this.#waiting;
    this.forget();
    if (waiting) this.onNumber(waiting.number, waiting.isMark);
  }

  forget() {
    if (!this.#waiting) return;
    clearTimeout(this.#waiting.timer);
    this.#waiting = null;
    this.onWait(0);
  }
}
