/** @import { Board } from "./board.js" */
/** @import { Frame, Reasoning } from "../bridge.js" */
/** @import { Child } from "../ui/dom.js" */

import { button, el, fill } from "../ui/dom.js";
import { skyline } from "./skyline.js";

/**
 * A frame's words, and the orders that it speaks of.
 * @param {Frame} frame
 * @returns {Child[]}
 */
export function frameContent({ text, orders }) {
  const drawn = orders?.lines.map((line) => skyline(line));
  return [
    el("p", {}, text),
    drawn && el("figure", { class: "orders" }, el("figcaption", {}, orders?.caption), ...drawn),
  ];
}

/** The card on which a hint or a step explains itself, while the board shows its evidence. */
export class ReasoningCard {
  #title = el("h2");
  #body = el("div", { class: "reasoning-body scrolls", tabindex: 0, role: "group", "aria-label": "Explanation" });
  #conclusion = el("p", { class: "reasoning-conclusion" });
  #actions = el("div", { class: "reasoning-actions" });
  /** @type {(() => void) | undefined} */
  #onClose;

  /**
   * @param {Board} board
   * @param {() => void} onShow
   */
  constructor(board, onShow) {
    this.board = board;
    this.onShow = onShow;
    const close = button("Close", () => this.close(), { icon: "close", iconOnly: true });
    this.element = el(
      "section",
      { class: "reasoning", hidden: true, "aria-label": "Reasoning" },
      el("div", { class: "reasoning-head" }, this.#title, this.#actions, close),
      el("div", { class: "reasoning-text", "aria-live": "polite" }, this.#body, this.#conclusion),
    );
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /**
   * @param {string} title
   * @param {Frame} frame
   * @param {Child[]} actions
   * @param {() => void} [onClose]
   */
  show(title, frame, actions, onClose) {
    const pressed = this.#actions.contains(document.activeElement) ? document.activeElement?.textContent : null;
    this.#onClose = onClose;
    this.onShow();
    this.element.hidden = false;
    this.#title.textContent = title;
    // A long reason scrolls, and its conclusion stays in view below it.
    const { text, conclusion = "" } = frame;
    fill(this.#body, ...frameContent({ ...frame, text: text.slice(0, text.length - conclusion.length) }));
    this.#conclusion.textContent = conclusion;
    fill(this.#actions, ...actions);
    this.#body.scrollTop = 0;
    this.board.setOverlay(frame.overlay);
    if (pressed) {
      const buttons = [...this.#actions.querySelectorAll("button")];
      (buttons.find((node) => node.textContent === pressed) ?? buttons.at(-1) ?? this.#body).focus();
    }
  }

  /**
   * The reason for a step, with a way into its what-if where it has one.
   * @param {Reasoning} reasoning
   * @param {Child[]} actions
   * @param {() => void} [onClose]
   */
  explain(reasoning, actions, onClose) {
    /** @param {number} index */
    const follow = (index) => {
      const frame = reasoning.chain[index];
      if (!frame) return this.explain(reasoning, actions, onClose);
      const title = `${"What if › ".repeat((frame.depth ?? 1) - 1)}What if: ${index + 1} of ${reasoning.chain.length}`;
      this.show(title, frame, pager(index, follow), onClose);
    };
    const stepThrough = reasoning.chain.length > 0 && button("Follow", () => follow(0), { title: "Step through it" });
    this.show(reasoning.title, reasoning.why, [stepThrough, ...actions], onClose);
  }

  close() {
    if (!this.isOpen) return;
    this.element.hidden = true;
    this.board.setOverlay(null);
    this.#onClose?.();
  }
}

/**
 * @param {number} index
 * @param {(index: number) => void} go
 */
export function pager(index, go) {
  return [
    button("Back", () => go(index - 1), { icon: "previous", iconOnly: true }),
    button("Forward", () => go(index + 1), { icon: "next", iconOnly: true }),
  ];
}
