import { el, fill } from "./dom.js";
import { listenForHold } from "./hold.js";
import { PARK, PARK_KEY, symbolFace, symbolName } from "./symbols.js";

/**
 * @param {number} symbol
 * @param {string} name
 * @param {(symbol: number) => void} onPress
 */
export function symbolKey(symbol, name, onPress) {
  const title = symbol === PARK && `Park (${PARK_KEY.toUpperCase()})`;
  const onclick = () => onPress(symbol);
  return el("button", { type: "button", title, "aria-label": name, onclick }, symbolFace(symbol));
}

/** A row of keys, one for each symbol. */
export class Keypad {
  /** @type {Map<number, HTMLElement>} */
  #keys = new Map();

  /**
   * @param {"Height" | "Mark" | "Number"} kind
   * @param {(number: number) => void} onPress
   * @param {(number: number) => boolean} [onHold] Whether it meant more than a press.
   */
  constructor(kind, onPress, onHold) {
    this.kind = kind;
    this.onPress = onPress;
    this.onHold = onHold;
    this.element = el("div", { class: `keypad ${kind.toLowerCase()}-keys`, role: "group", "aria-label": `${kind}s` });
    // The focus stays on the board, so that the arrow keys carry on from there.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {number[]} symbols */
  offer(symbols) {
    if (`${symbols}` === `${[...this.#keys.keys()]}`) return;
    this.#keys = new Map(symbols.map((number) => [number, this.#key(number)]));
    const rows = symbols.length > 9 ? 2 : 1;
    this.element.style.setProperty("--keys", String(Math.ceil(symbols.length / rows)));
    this.element.classList.toggle("two-rows", rows === 2);
    fill(this.element, ...this.#keys.values());
  }

  /** @param {number[]} symbols Those that are all placed. Their keys still work. */
  dim(symbols) {
    for (const [number, key] of this.#keys) {
      const isDone = key.classList.toggle("done", symbols.includes(number));
      key.setAttribute("aria-description", isDone ? "all placed" : "");
    }
  }

  /** @param {number} symbol 0 for none. */
  showInHand(symbol) {
    for (const [number, key] of this.#keys) {
      if (number === symbol) key.setAttribute("aria-pressed", "true");
      else key.removeAttribute("aria-pressed");
    }
  }

  /** @param {number} number */
  #key(number) {
    const name = number === PARK && this.kind !== "Mark" ? "Park" : `${this.kind} ${symbolName(number)}`;
    const key = symbolKey(number, name, this.onPress);
    listenForHold(key, () => this.onHold?.(number) ?? false);
    return key;
  }
}
