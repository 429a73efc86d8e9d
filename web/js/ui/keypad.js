import { button, el, fill } from "./dom.js";

/** A row of number keys. */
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
    const key = button(String(number), () => this.onPress(number));
    key.setAttribute("aria-label", `${this.kind} ${number}`);
    return key;
  }
}
