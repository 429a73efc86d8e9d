/** @import { BoardView, Overlay } from "../bridge.js" */
/** @import { Key } from "../ui/keys.js" */
import { el, fill } from "../ui/dom.js";
import { range } from "../ui/words.js";
import { placeOf, SIDES, spotAt } from "./geometry.js";
import { listenToPointer } from "./pointer.js";
import { RulesButton } from "./rules.js";
import { drawCell, drawClue } from "./spots.js";
import { drawStreet } from "./street.js";
import { boxFrames, markDiagonals } from "./units.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {object} BoardOptions
 * @property {boolean} [several] Several cells can be selected at once.
 * @property {boolean} [editing] Clues can be selected, blank ones too.
 * @property {(spot: number) => void} [onActivate] A click, Enter or Space.
 * @property {() => void} [beforeSelect]
 */

/** The one board of every tab. It draws a view, patching only what changed, and keeps the selection. */
export class Board {
  element = el("div", { class: "board" });
  /** For the panel to place beside the board. */
  rules = new RulesButton();
  /** @type {BoardView | null} */
  view = null;
  cursor = 0;
  /** @type {Set<number>} */
  selection = new Set();
  /** The symbol that a press on a cell enters, or 0 where a press selects. */
  inHand = 0;
  /** @type {Overlay} */
  #overlay = {};
  /** @type {Map<number, number>} Numbers typed that Python has not answered yet. */
  #pending = new Map();
  /** @type {HTMLElement[]} */
  #nodes = [];
  /** @type {string[]} */
  #drawn = [];
  #grid = el("div", { role: "grid", tabindex: -1 });
  #street = el("div", { class: "street", hidden: true, "aria-hidden": "true" });
  /** @type {number | null} */
  #streetSpot = null;

  /** @param {BoardOptions} [options] */
  constructor(options = {}) {
    this.options = options;
    this.showCoordinates(false);
    listenToPointer(this);
    this.element.addEventListener("focusout", () => this.showStreet(null));
  }

  get size() {
    return this.view?.size ?? 0;
  }

  /** The largest number that can be typed at the cursor. */
  get largest() {
    return this.isCell(this.cursor) ? Math.max(...(this.view?.symbols ?? [])) : (this.view?.largestClue ?? 0);
  }

  /** @param {number} spot */
  isCell(spot) {
    return spot < this.size ** 2;
  }

  /** @param {number} spot */
  nodeOf(spot) {
    return this.#nodes[spot];
  }

  /** Whether it is larger than its stage, which then scrolls. */
  get isZoomed() {
    return this.element.offsetWidth > (this.element.parentElement?.offsetWidth ?? 0) + 1;
  }

  /** @param {boolean} wanted An editor always has them. */
  showCoordinates(wanted) {
    this.element.classList.toggle("numbered", wanted || Boolean(this.options.editing));
  }

  /** @param {number} symbol */
  setInHand(symbol) {
    this.inHand = symbol;
    this.#draw();
  }

  /** @param {BoardView} view */
  render(view) {
    const isAlike = view.size === this.size && JSON.stringify(view.rules) === JSON.stringify(this.view?.rules);
    this.view = view;
    if (!isAlike) this.#build(view);
    this.#draw();
  }

  /** @param {Overlay | null} overlay */
  setOverlay(overlay) {
    this.#overlay = overlay ?? {};
    if (this.#streetSpot !== this.cursor) this.#streetSpot = null;
    this.#draw();
    const first = overlay?.target?.[0] ?? overlay?.evidence?.[0];
    if (first !== undefined && this.isZoomed) this.scrollTo(first);
  }

  /** @param {number} spot A clue stays at the edge, so for one it is the cell next to it. */
  scrollTo(spot) {
    const [row, column] = placeOf(this.size, spot).map((index) => Math.max(0, Math.min(index, this.size - 1)));
    this.#nodes[row * this.size + column]?.scrollIntoView({ block: "center", inline: "center" });
  }

  /**
   * @param {Iterable<number>} spots
   * @param {number} number 0 for none.
   */
  setPending(spots, number) {
    const changed = [...spots].filter((spot) => (this.#pending.get(spot) ?? 0) !== number);
    for (const spot of changed) this.#pending.set(spot, number);
    if (changed.length) this.#draw();
  }

  /**
   * @param {number} spot
   * @param {"only" | "add" | "toggle"} [how]
   */
  select(spot, how = "only") {
    this.options.beforeSelect?.();
    if (how === "only" || !this.options.several) this.selection.clear();
    if (how === "toggle" && this.selection.has(spot)) this.selection.delete(spot);
    else if (this.isCell(spot) || this.options.editing) this.selection.add(spot);
    this.cursor = spot;
    this.#draw();
    if (this.hasFocus) this.focus();
  }

  /** @param {number} spot */
  extendSelection(spot) {
    if (this.options.several && spot !== this.cursor) this.select(spot, "add");
  }

  clearSelection() {
    this.options.beforeSelect?.();
    this.selection.clear();
    this.cursor = 0;
    this.#draw();
    // A cell with the focus would keep its ring, and take the next number.
    if (this.hasFocus) this.#grid.focus();
  }

  /** The selected spots. Tabbing onto the board and typing means the cell with the focus. */
  chosen() {
    if (!this.selection.size && document.activeElement === this.#nodes[this.cursor]) this.select(this.cursor);
    return [...this.selection];
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  focus() {
    this.#nodes[this.cursor]?.focus();
  }

  /** @param {number} spot */
  activate(spot) {
    if (this.options.editing) this.select(spot);
    else if (!this.isCell(spot) && !this.#hasClue(spot)) return;
    // A clue that a reasoning points at is being asked about, and not played.
    if (!this.isCell(spot) && this.#overlay.evidence?.includes(spot)) this.showStreet(spot);
    else this.options.onActivate?.(spot);
  }

  /** @param {number | null} spot */
  showStreet(spot) {
    const view = this.view;
    this.#streetSpot = spot;
    this.#street.hidden = !view || spot === null || !this.#hasClue(spot);
    if (!view || spot === null || this.#street.hidden) return;
    drawStreet(this.#street, this.#nodes[spot], view.streets[spot - view.size ** 2]);
  }

  /**
   * Whether it used the key.
   * @param {Key} key
   */
  onKey({ name, shifted }) {
    if (!this.view) return false;
    const atCursor = document.activeElement === this.#nodes[this.cursor];
    if ((name === "Enter" || name === " ") && atCursor) {
      if (!this.selection.size) this.select(this.cursor);
      this.activate(this.cursor);
      return true;
    }
    const step = ARROWS[name];
    if (!step) return false;
    const spot = atCursor || this.selection.size ? this.#neighbour(step) : this.cursor;
    const extending = shifted && this.options.several && this.chosen().length > 0;
    if (extending && !this.isCell(spot)) return true;
    this.select(spot, extending ? "add" : "only");
    this.focus();
    if (!this.options.editing) this.showStreet(spot);
    return true;
  }

  /** @param {[number, number]} step */
  #neighbour([down, across]) {
    let [row, column] = placeOf(this.size, this.cursor);
    for (;;) {
      [row, column] = [row + down, column + across];
      const spot = spotAt(this.size, row, column);
      if (spot === null) return this.cursor;
      if (this.isCell(spot) || this.options.editing || this.#hasClue(spot)) return spot;
    }
  }

  /** @param {number} spot */
  #hasClue(spot) {
    return Boolean(this.view?.clues[spot - this.size ** 2]);
  }

  /** @param {BoardView} view */
  #build(view) {
    const [n, slots] = [view.size, view.symbols.length];
    const hadFocus = this.hasFocus;
    this.#nodes = range(0, n * n + 4 * n - 1).map((spot) =>
      spot < n * n ? el("div", { role: "gridcell", "data-spot": spot }) : el("button", { "data-spot": spot }),
    );
    const band = (/** @type {number} */ index) => this.#nodes.slice(index * n, index * n + n);
    const rows = range(0, n - 1).map((row) => el("div", { role: "row" }, ...band(row)));
    fill(this.#grid, ...rows);
    this.#grid.setAttribute("aria-label", [`Board, ${n} by ${n}`, ...view.rules.map(({ name }) => name)].join(", "));
    this.#grid.setAttribute("aria-multiselectable", String(Boolean(this.options.several)));
    const sides = SIDES.map((side, index) =>
      el("div", { class: `side ${side}`, "data-side": side }, ...band(n + index)),
    );
    fill(this.element, el("div", { class: "city" }, this.#grid, boxFrames(view), ...sides, this.#street));
    markDiagonals(view, this.#nodes);
    this.element.dataset.rules = view.rules.map(({ kind }) => kind).join(" ");
    this.element.classList.toggle("large", n > 9);
    this.rules.show(view.rules);
    // Up to 12 there are three across, which leaves room for marks of two digits.
    const columns = slots <= 4 ? 2 : slots <= 12 ? 3 : 4;
    const measures = { "--n": n, "--mark-columns": columns, "--mark-rows": Math.ceil(slots / columns) };
    for (const [name, value] of Object.entries(measures)) this.element.style.setProperty(name, String(value));
    this.#drawn = [];
    this.#pending.clear();
    this.selection.clear();
    this.cursor = 0;
    this.#draw();
    if (hadFocus) this.#grid.focus();
  }

  #draw() {
    const view = this.view;
    if (!view) return;
    const { size: n } = view;
    const { evidence = [], target = [], place = [], remove = [], supposed = [], contents } = this.#overlay;
    const { heights, marks } = contents ?? view;
    const flagged = Object.entries({
      ...(contents ? { ticked: view.flags.ticked ?? [] } : view.flags),
      supposed,
      evidence,
      target,
    });
    const single = this.selection.size === 1 ? [...this.selection][0] : null;
    const focal = single ?? (this.isCell(this.cursor) ? null : this.cursor);
    const inLine = view.units.flatMap(({ spots }) => (focal !== null && spots.includes(focal) ? spots : []));
    const sought = this.inHand || (single !== null && heights[single]) || 0;
    this.#nodes.forEach((node, spot) => {
      const flags = flagged.filter(([, spots]) => spots.includes(spot)).map(([flag]) => flag);
      if (this.selection.has(spot)) flags.push("selected");
      else if (!contents && inLine.includes(spot)) flags.push("in-line");
      if (sought && spot !== single && heights[spot] === sought) flags.push("equal");
      if (view.givens[spot]) flags.unshift("given");
      const ghost = this.#pending.get(spot) || (place.find(([cell]) => cell === spot)?.[1] ?? 0);
      // Setting it on the node with the focus, even to the same, makes the browser lay the page out.
      const tabIndex = spot === this.cursor ? "0" : "-1";
      if (node.getAttribute("tabindex") !== tabIndex) node.setAttribute("tabindex", tabIndex);
      if (this.isCell(spot)) {
        const removed = remove.filter(([cell]) => cell === spot).map(([, height]) => height);
        const look = { height: heights[spot], marks: marks[spot], struck: [...view.struck[spot], ...removed] };
        this.#patch(spot, { ...look, ghost, flags }, (all) => {
          drawCell(node, view, spot, all);
          node.setAttribute("aria-selected", String(this.selection.has(spot)));
        });
      } else {
        const look = { value: view.clues[spot - n * n], street: view.streets[spot - n * n], ghost, flags };
        this.#patch(spot, look, () => drawClue(node, look));
        node.toggleAttribute("disabled", !look.value && !this.options.editing);
      }
    });
    // Apart from the patches, since redrawing every cell that has the mark would slow each key.
    for (const mark of this.#grid.querySelectorAll(".sought")) mark.classList.remove("sought");
    for (const mark of this.#grid.querySelectorAll(`[data-mark="${this.inHand}"]`)) mark.classList.add("sought");
    this.showStreet(this.#streetSpot);
  }

  /**
   * @template T
   * @param {number} spot
   * @param {T} look
   * @param {(look: T) => void} draw
   */
  #patch(spot, look, draw) {
    const signature = JSON.stringify(look);
    if (signature !== this.#drawn[spot]) draw(look);
    this.#drawn[spot] = signature;
  }
}
