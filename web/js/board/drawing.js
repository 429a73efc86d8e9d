/** @import { BoardView, Overlay } from "../bridge.js" */
/** @import { Lens } from "../city/camera.js" */
/** @import { BoardState } from "./looks.js" */
import { Painter } from "../city/painter.js";
import { catalogue, t, worded } from "../words/catalogue.js";
import { placeOf, SIDES } from "./geometry.js";
import { looksOf, sceneOf } from "./looks.js";
import { drawCell, drawClue, element } from "./spots.js";

/**
 * The board's nodes. It is handed a state, and patches only what has changed.
 *
 * The ground is a grid of ordinary elements. When the city is raised, CSS lays that same grid at an angle, and the
 * towers are painted on a canvas over it.
 */
export class BoardDrawing {
  /** @type {HTMLElement[]} By spot. */
  nodes = [];
  /** @type {BoardState | null} */
  state = null;
  #ground = element("div", { class: "ground" });
  #arrows = element("div", { class: "arrows" });
  #layout = "";
  /** @type {string[]} What each node shows, and last the arrows. */
  #drawn = [];
  #pitch = 0;
  #resizes = new ResizeObserver(() => this.#measure());

  /** @param {HTMLElement} root */
  constructor(root) {
    const canvas = document.createElement("canvas");
    this.root = root;
    root.append(element("div", { class: "plan" }, this.#ground), canvas);
    this.painter = new Painter(canvas, (lens) => this.#layGround(lens));
    this.#resizes.observe(this.#ground);
  }

  /** @param {BoardState} state */
  draw(state) {
    const { view, selection = [], editing } = state;
    const before = this.state;
    this.state = state;
    this.root.classList.toggle("zoomed", Boolean(state.zoomed));
    const layout = JSON.stringify([view.size, view.rules, catalogue.peek().locale]);
    if (layout !== this.#layout) this.#build(view);
    this.#layout = layout;

    const { cells, clues } = looksOf(state);
    cells.forEach((look, cell) => {
      this.#patch(cell, look, () => drawCell(this.nodes[cell], view, cell, look));
    });
    clues.forEach((look, clue) => {
      const node = this.nodes[cells.length + clue];
      this.#patch(cells.length + clue, look, () => drawClue(node, view, clue, look));
      node.toggleAttribute("disabled", !look.value && !editing);
    });
    const arrows = state.overlay?.arrows ?? [];
    this.#patch(this.nodes.length, arrows, () => this.#drawArrows(view.size, arrows));

    const cursor = selection.at(-1) ?? 0;
    this.nodes.forEach((node, spot) => {
      // Setting it on the node with the focus, even to the same value, makes the browser lay the page out.
      const tabIndex = spot === cursor ? "0" : "-1";
      if (node.getAttribute("tabindex") !== tabIndex) node.setAttribute("tabindex", tabIndex);
    });
    if (selection.length && this.root.contains(document.activeElement)) this.nodes[cursor]?.focus();
    if (state.overlay !== before?.overlay || state.zoomed !== before?.zoomed) {
      this.#scrollTo(state.overlay?.target?.[0] ?? state.overlay?.focus?.[0] ?? selection.at(-1));
    }
    this.#showCity();
  }

  /**
   * The spot that an event is on, or -1. A touch keeps its first target, and the towers are only paint, so it is found
   * by where the pointer is. A click that no pointer made has only its target.
   * @param {MouseEvent} event
   */
  spotAt(event) {
    const isPointed = event.type !== "click" || event.detail > 0;
    const target = isPointed ? document.elementFromPoint(event.clientX, event.clientY) : event.target;
    const node = /** @type {Element | null} */ (target)?.closest("[data-spot]:not(:disabled)");
    return (isPointed ? this.painter.spotAt(event) : undefined) ?? Number(node?.getAttribute("data-spot") ?? -1);
  }

  stop() {
    this.painter.stop();
    this.#resizes.disconnect();
  }

  #showCity() {
    if (this.state) this.painter.show({ ...sceneOf(this.state), largest: this.#pitch || undefined });
  }

  #measure() {
    this.#pitch = Number.parseFloat(getComputedStyle(this.nodes[0] ?? this.root).width);
    this.#showCity();
  }

  /** @param {Lens | null} lens */
  #layGround(lens) {
    this.root.classList.toggle("raised", lens !== null);
    if (!lens) return this.#ground.style.removeProperty("transform");
    const { width, height } = this.painter.canvas;
    const [x, y] = lens.at(0, 0);
    const shift = [x - width / devicePixelRatio / 2, y - height / devicePixelRatio / 2];
    const matrix = [...lens.ground.map((part) => (part * lens.scale) / this.#pitch), ...shift];
    this.#ground.style.transform = `matrix(${matrix.map((part) => part.toFixed(5))})`;
  }

  /** @param {number | undefined} spot Only a board that is zoomed has anywhere to scroll to. */
  #scrollTo(spot) {
    if (spot !== undefined && this.state?.zoomed)
      this.nodes[spot].scrollIntoView({ block: "center", inline: "center" });
  }

  /** @param {BoardView} view */
  #build({ size: n, rules, symbols, units }) {
    this.nodes = Array.from({ length: n * n + 4 * n }, (_, spot) =>
      spot < n * n ? element("div", { role: "gridcell", "data-spot": spot }) : element("button", { "data-spot": spot }),
    );
    const band = (/** @type {number} */ index) => this.nodes.slice(index * n, index * n + n);
    const name = [t("Board, {size} by {size}", { size: n }), ...rules.map((rule) => worded(rule.name))].join(", ");
    const rows = Array.from({ length: n }, (_, row) => element("div", { role: "row" }, ...band(row)));
    const grid = element("div", { role: "grid", "aria-label": name, "aria-multiselectable": "true" }, ...rows);
    const sides = SIDES.map((side, index) => element("div", { class: `side ${side}` }, ...band(n + index)));

    const boxes = element("div", { class: "boxes" });
    for (const { kind, spots } of units) {
      if (kind === "diagonal") {
        for (const spot of spots)
          this.nodes[spot].toggleAttribute(spots.includes(0) ? "data-falling" : "data-rising", true);
      } else if (kind === "box") {
        const [[top, left], [bottom, right]] = [placeOf(n, Math.min(...spots)), placeOf(n, Math.max(...spots))];
        boxes.appendChild(element("i")).style.gridArea = `${top + 1} / ${left + 1} / ${bottom + 2} / ${right + 2}`;
      }
    }
    this.#ground.replaceChildren(grid, boxes, ...sides, this.#arrows);
    this.root.dataset.rules = rules.map(({ kind }) => kind).join(" ");
    const markColumns = symbols.length <= 4 ? 2 : symbols.length <= 9 ? 3 : 4;
    const measures = {
      "--n": n,
      "--mark-columns": markColumns,
      "--mark-rows": Math.ceil(symbols.length / markColumns),
    };
    for (const [property, value] of Object.entries(measures)) this.root.style.setProperty(property, String(value));
    this.#drawn = [];
    // The ground may keep its size while its cells change theirs.
    this.#resizes.unobserve(this.#ground);
    this.#resizes.observe(this.#ground);
  }

  /**
   * @param {number} n
   * @param {NonNullable<Overlay["arrows"]>} arrows
   */
  #drawArrows(n, arrows) {
    const nodes = arrows.map(([from, to]) => {
      const [[row, column], [toRow, toColumn]] = [placeOf(n, from), placeOf(n, to)];
      const [down, across] = [toRow - row, toColumn - column];
      const measures = { row, column, length: Math.hypot(down, across), angle: `${Math.atan2(down, across)}rad` };
      const arrow = element("i");
      for (const [name, value] of Object.entries(measures)) arrow.style.setProperty(`--${name}`, String(value));
      return arrow;
    });
    this.#arrows.replaceChildren(...nodes);
  }

  /**
   * @param {number} index
   * @param {unknown} look
   * @param {() => void} draw
   */
  #patch(index, look, draw) {
    const signature = JSON.stringify(look);
    if (signature !== this.#drawn[index]) draw();
    this.#drawn[index] = signature;
  }
}
