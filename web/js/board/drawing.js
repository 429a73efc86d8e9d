/** @import { BoardState } from "./looks.js" */
import { Painter } from "../city/painter.js";
import { looksOf, sceneOf } from "./looks.js";
import { drawCell, drawClue } from "./spots.js";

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
  /** @type {string[]} What each node shows. */
  #drawn = [];
  #pitch = 0;
  #resizes = new ResizeObserver(([{ borderBoxSize }]) => {
    this.#pitch = borderBoxSize[0].inlineSize;
    this.#showCity();
  });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.ground = /** @type {HTMLElement} */ (root.querySelector(".ground"));
    this.painter = new Painter(root.getElementsByTagName("canvas")[0], (lens) => this.#layGround(lens));
  }

  /**
   * @param {BoardState} state
   * @param {boolean} hadFocus
   */
  draw(state, hadFocus) {
    const { view, selection = [], overlay, letters = {}, zoomed } = state;
    const before = this.state;
    this.state = state;
    this.root.classList.toggle("zoomed", Boolean(zoomed));
    if (!this.nodes[0]?.isConnected) {
      [this.nodes, this.#drawn] = [Array.from(this.root.querySelectorAll("[data-spot]")), []];
      this.#resizes.disconnect();
      this.#resizes.observe(this.nodes[0]);
    }

    const { cells, clues } = looksOf(state);
    const cursor = selection.at(-1) ?? 0;
    this.nodes.forEach((node, spot) => {
      const [clue, drawn] = [spot - cells.length, this.#drawn[spot]];
      this.#drawn[spot] = JSON.stringify(clue < 0 ? cells[spot] : clues[clue]);
      if (this.#drawn[spot] !== drawn && clue < 0) drawCell(node, view, spot, cells[spot]);
      else if (this.#drawn[spot] !== drawn) drawClue(node, view, clue, clues[clue]);
      // Setting it on the node with the focus, even to the same value, makes the browser lay the page out.
      const tabIndex = spot === cursor ? "0" : "-1";
      if (node.getAttribute("tabindex") !== tabIndex) node.setAttribute("tabindex", tabIndex);
    });
    if (selection.length && hadFocus) this.nodes[cursor]?.focus();
    if (zoomed && (overlay !== before?.overlay || !before?.zoomed)) {
      const spot =
        Object.keys(letters).map(Number).at(0) ?? overlay?.target?.[0] ?? overlay?.focus?.[0] ?? selection.at(-1) ?? -1;
      this.nodes[spot]?.scrollIntoView({ block: "center", inline: "center" });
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

  /** @param {import("../city/camera.js").Lens | null} lens */
  #layGround(lens) {
    this.root.classList.toggle("raised", lens !== null);
    if (!lens) return this.ground.style.removeProperty("transform");
    const { width, height } = this.painter.canvas;
    const [x, y] = lens.at(0, 0);
    const shift = [x - width / devicePixelRatio / 2, y - height / devicePixelRatio / 2];
    const matrix = [...lens.ground.map((part) => (part * lens.scale) / this.#pitch), ...shift];
    this.ground.style.transform = `matrix(${matrix.map((part) => part.toFixed(5))})`;
  }
}
