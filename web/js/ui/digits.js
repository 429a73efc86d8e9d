const SECOND_DIGIT_MS = 900;

/** Turns key presses into numbers. On a board of 10 or more, a 1 waits a moment for a second digit. */
export class Digits {
  /** @type {{shifted: boolean, timer: ReturnType<typeof setTimeout>} | null} */
  #waiting = null;

  /**
   * @param {(number: number, shifted: boolean) => void} onNumber
   * @param {(waiting: boolean) => void} onWait
   */
  constructor(onNumber, onWait) {
    this.onNumber = onNumber;
    this.onWait = onWait;
  }

  /**
   * Whether the key was a digit.
   * @param {KeyboardEvent} event
   * @param {number} size
   */
  press(event, size) {
    const digit = digitOf(event);
    if (digit === null) {
      if (!isModifier(event)) this.flush();
      return false;
    }
    if (this.#waiting && 10 + digit <= size) {
      this.#finish(10 + digit);
      return true;
    }
    this.flush();
    if (digit === 1 && size >= 10) {
      this.#waiting = { shifted: event.shiftKey, timer: setTimeout(() => this.flush(), SECOND_DIGIT_MS) };
      this.onWait(true);
    } else this.onNumber(digit, event.shiftKey);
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
    if (number) this.onNumber(number, waiting.shifted);
  }

  forget() {
    this.#finish(null);
  }
}

/**
 * By the key's place as well as its character: Shift changes the character, and so does a French layout.
 * @param {KeyboardEvent} event
 */
export function digitOf(event) {
  const name = /^\d$/.test(event.key) ? event.key : /^Digit(\d)$/.exec(event.code)?.[1];
  return name === undefined || event.ctrlKey || event.metaKey || event.altKey ? null : Number(name);
}

/** @param {KeyboardEvent} event */
export function isModifier(event) {
  return ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "NumLock"].includes(event.key);
}

/**
 * A key's name for a table of shortcuts, as "h", "Delete" or "Ctrl+Shift+z".
 * @param {KeyboardEvent} event
 */
export function shortcut(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (event.altKey) return `Alt+${key}`;
  return event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}${key}` : key;
}
