/** @import { Board } from "./board.js" */
/** @import { Frame, Reasoning } from "../bridge.js" */
/** @import { Child } from "../ui/dom.js" */

import { button, el, fill, select, setChoices } from "../ui/dom.js";
import { sketchFigure, sketchLegend } from "./sketch.js";
import { skyline } from "./skyline.js";

/**
 * @typedef {object} Paging Where a frame stands among others, and the way to them.
 * @property {string[]} titles
 * @property {number} index
 * @property {{name: string, stops: number[]}} notable Those worth skipping to, and what one is called.
 * @property {(index: number) => void} go
 *
 * @typedef {object} CardOptions
 * @property {() => void} [onClose]
 * @property {Paging} [paging]
 * @property {string | null} [lesson] The one to link to.
 * @property {Child[]} [extras] Lesser actions, at the card's foot.
 */

/**
 * A frame's words, and the lines that it speaks of.
 * @param {Frame} frame
 * @returns {Child[]}
 */
export function frameContent({ text, sketches = [], orders }) {
  const [first, ...others] = sketches.map(sketchFigure);
  const drawn = orders?.lines.map((line) => skyline(line));
  return [
    first,
    el("p", {}, text),
    ...others,
    sketchLegend(sketches),
    drawn && el("figure", { class: "orders" }, el("figcaption", {}, orders?.caption), ...drawn),
  ];
}

/** The card on which a hint or a step explains itself, while the board shows its evidence. */
export class ReasoningCard {
  #title = el("h2");
  #body = el("div", { class: "reasoning-body scrolls", tabindex: 0, role: "group", "aria-label": "Explanation" });
  #conclusion = el("p", { class: "reasoning-conclusion" });
  #actions = el("div", { class: "reasoning-actions" });
  #extras = el("div", { class: "reasoning-extras" });
  /** @type {HTMLSelectElement} */
  #jump = select([], 0, { "aria-label": "Go to", onchange: () => this.#options.paging?.go(this.#jump.selectedIndex) });
  #enlarge = button("Enlarge", () => this.#fit(true), { icon: "up", iconOnly: true });
  #shrink = button("Shrink", () => this.#fit(), { icon: "down", iconOnly: true });
  /** @type {CardOptions} */
  #options = {};

  /**
   * @param {Board} board
   * @param {() => void} onShow
   */
  constructor(board, onShow) {
    this.board = board;
    this.onShow = onShow;
    const close = button("Close", () => this.close(), { icon: "close", iconOnly: true });
    const resizer = el("div", { class: "reasoning-resizer" }, this.#enlarge, this.#shrink);
    this.element = el(
      "section",
      { class: "reasoning", hidden: true, "aria-label": "Reasoning" },
      el("div", { class: "reasoning-head" }, this.#title, this.#jump, this.#actions, resizer, close),
      el("div", { class: "reasoning-text", "aria-live": "polite" }, this.#body, this.#conclusion),
      this.#extras,
    );
    this.#body.addEventListener("click", ({ target }) => {
      const isLink = target instanceof Element && target.closest("a");
      if (resizer.offsetParent && !isLink && getSelection()?.isCollapsed) this.#fit(!this.#enlarge.hidden);
    });
    new ResizeObserver(() => this.isOpen && this.#fit()).observe(board.element);
  }

  /**
   * On a small screen the card takes the first shape in which its words fit. See reasoning.css.
   * @param {boolean} [enlarged]
   */
  #fit(enlarged = false) {
    const shapes = enlarged
      ? ["enlarged"]
      : [...(this.#options.paging ? [] : ["brief"]), "full", "tight", "split", "bare"];
    for (const shape of shapes) {
      this.element.dataset.shape = shape;
      if (this.#body.scrollHeight <= this.#body.clientHeight + 2) break;
    }
    [this.#enlarge.hidden, this.#shrink.hidden] = [enlarged, !enlarged];
  }

  get isOpen() {
    return !this.element.hidden;
  }

  /**
   * @param {string} title
   * @param {Frame} frame
   * @param {Child[]} actions
   * @param {CardOptions} [options]
   */
  show(title, frame, actions, options = {}) {
    const { paging, extras = [], lesson } = options;
    const pressed = this.#buttons().find((node) => node === document.activeElement)?.textContent;
    this.#options = options;
    this.onShow();
    this.element.hidden = false;
    this.#title.textContent = title;
    // A long reason scrolls, and its conclusion stays in view below it.
    fill(this.#body, ...frameContent(frame));
    if (lesson) this.#body.querySelector("p")?.append(" ", el("a", { href: `#learn=${lesson}` }, "Lesson"));
    this.#conclusion.textContent = frame.conclusion ?? "";
    this.#title.classList.toggle("offscreen", Boolean(paging));
    this.#jump.hidden = !paging;
    this.element.classList.toggle("paged", Boolean(paging));
    if (paging) setChoices(this.#jump, jumpChoices(paging), paging.index);
    fill(this.#actions, ...actions, ...(paging ? pager((step) => paging.go(paging.index + step)) : []));
    fill(this.#extras, paging && skipButton(paging), ...extras);
    this.#fit();
    this.#body.scrollTop = 0;
    this.board.setOverlay(frame.overlay);
    if (pressed) {
      const same = this.#buttons().find((node) => node.textContent === pressed);
      (same ?? [...this.#actions.querySelectorAll("button")].at(-1) ?? this.#body).focus();
    }
  }

  /**
   * The reason for a step, with a way into its what-if where it has one.
   * @param {Reasoning} reasoning
   * @param {Child[]} actions
   * @param {CardOptions} [options]
   * @returns {void}
   */
  explain(reasoning, actions, options = {}) {
    const { chain } = reasoning;
    const summary = () => this.explain(reasoning, actions, options);
    const titles = chain.map((link, index) => `${index + 1}/${chain.length} ${link.title}`);
    const notable = { name: "key link", stops: chain.flatMap((link, index) => (link.key ? [index] : [])) };
    /** @param {number} index */
    const go = (index) => {
      if (!chain[index]) return summary();
      const within = { paging: { titles, index, notable, go }, extras: [button("Back to the summary", summary)] };
      this.show(`What if: ${index + 1} of ${chain.length}`, chain[index], [], { ...options, ...within });
    };
    const follow = chain.length > 0 && button("Follow", () => go(0), { title: "Step through it" });
    // A pager leaves the card's head no room for Follow.
    const [atHead, atFoot] = options.paging ? [null, follow] : [follow, null];
    const more = { lesson: reasoning.lesson, extras: [atFoot, ...(options.extras ?? [])] };
    this.show(reasoning.title, reasoning.why, [...actions, atHead], { ...options, ...more });
  }

  #buttons() {
    return [this.#actions, this.#extras].flatMap((row) => [...row.querySelectorAll("button")]);
  }

  close() {
    if (!this.isOpen) return;
    this.element.hidden = true;
    this.board.setOverlay(null);
    this.#options.onClose?.();
  }
}

/** @param {(step: number) => void} turn */
export function pager(turn) {
  return [
    button("Back", () => turn(-1), { icon: "previous", iconOnly: true }),
    button("Forward", () => turn(1), { icon: "next", iconOnly: true }),
  ];
}

/**
 * @param {Paging} paging
 * @returns {[number, string][]}
 */
function jumpChoices({ titles, notable }) {
  const star = (/** @type {number} */ index) => (notable.stops.includes(index) ? " ★" : "");
  return titles.map((title, index) => [index, title + star(index)]);
}

/** @param {Paging} paging */
function skipButton({ index, notable, go }) {
  const next = notable.stops.find((stop) => stop > index);
  return next !== undefined && button(`Next ${notable.name}`, () => go(next));
}
