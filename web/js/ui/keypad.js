import { button, el, fill } from "./dom.js";
import { range } from "./words.js";

/** A row of number keys. */
export class Keypad {
  #size = 0;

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

  /** @param {number} size */
  resize(size) {
    if (size === this.#size) return;
    this.#size = size;
    this.element.style.setProperty("--keys", String(size > 9 ? Math.ceil(size / 2) : size));
    this.element.classList.toggle("two-rows", size > 9);
    fill(this.element, ...range(1, size).map((number) => this.#key(number)));
  }

  /** @param {number} number */
  #key(number) {
    const key = button(String(number), () => this.onPress(number));
    key.setAttribute("aria-label", `${this.kind} ${number}`);
    return key;
  }
}
