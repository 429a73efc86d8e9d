import { button, el, fill } from "./dom.js";
import { PARK, PARK_KEY, symbolFace, symbolName } from "./symbols.js";

/**
 * @param {number} symbol
 * @param {string} name
 * @param {(symbol: number) => void} onPress
 */
export function symbolKey(symbol, name, onPress) {
  const key = button("", () => onPress(symbol), symbol === PARK ? { title: `Park (${PARK_KEY.toUpperCase()})` } : {});
  fill(key, symbolFace(symbol));
  key.setAttribute("aria-label", name);
  return key;
}

/** A row of keys, one for each symbol. */
export class Keypad {
  #offered = "";

  /**
   * @param {"Height" | "Mark" | "Number"} kind
   * @param {(number: number) => void} onPress
   */
  constructor(kind, onPress) {
    this.kind = kind;
    this.onPress = onPress;
    this.element = el("div", { class: `keypad ${kind.toLowerCase()}-keys`, role: "group", "aria-label": `${kind}s` });
    // The focus stays on the board, so that the arrow keys carry on from there.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** @param {number[]} symbols */
  offer(symbols) {
    if (`${symbols}` === this.#offered) return;
    this.#offered = `${symbols}`;
    const rows = symbols.length > 9 ? 2 : 1;
    this.element.style.setProperty("--keys", String(Math.ceil(symbols.length / rows)));
    this.element.classList.toggle("two-rows", rows === 2);
    fill(this.element, ...symbols.map((number) => this.#key(number)));
  }

  /** @param {number} number */
  #key(number) {
    const name = number === PARK && this.kind !== "Mark" ? "Park" : `${this.kind} ${symbolName(number)}`;
    return symbolKey(number, name, this.onPress);
  }
}
