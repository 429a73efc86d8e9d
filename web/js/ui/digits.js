import { signal } from "@preact/signals";

const NEXT_DIGIT_MS = 900;

/** Turns key presses into numbers. One that another digit could still go on from waits a moment for it. */
export class Digits {
  /** The number so far, while it waits. */
  waiting = signal(/** @type {{number: number, isMark: boolean} | null} */ (null));
  /** A number below this makes no sense, so it waits for its next digit however long that takes. */
  least = 0;
  /** @type {(number: number, isMark: boolean) => unknown} */
  onNumber = () => {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * Whether the key was a digit.
   * @param {number | null} digit
   * @param {number} largest
   * @param {boolean} [isMark]
   */
  press(digit, largest, isMark = false) {
    if (digit === null) {
      this.flush();
      return false;
    }
    // A cell takes several marks, so 1 and then 2 are two of them. Only 10 and 11 could mean nothing else.
    const first = this.waiting.peek();
    const fits = first && (first.number * 10 + digit <= largest || first.number < this.least);
    const joins = fits && (digit < 2 || !(isMark || first.isMark));
    const typed = joins ? { ...first, number: first.number * 10 + digit } : { number: digit, isMark };
    if (joins) this.forget();
    else this.flush();
    if (typed.number && typed.number * 10 <= largest) {
      this.waiting.value = typed;
      if (typed.number >= this.least) this.#timer = setTimeout(() => this.flush(), NEXT_DIGIT_MS);
    } else this.onNumber(typed.number, typed.isMark);
    return true;
  }

  /** Takes what waits as the whole number. */
  flush() {
    const waiting = this.waiting.peek();
    this.forget();
    if (waiting) this.onNumber(waiting.number, waiting.isMark);
  }

  forget() {
    clearTimeout(this.#timer);
    this.waiting.value = null;
  }
}
