/** @import { Lens } from "./camera.js" */
/** @import { Drawn, Pose, Scene } from "./scene.js" */
import { trace } from "./buildings.js";
import { currentPalette } from "./palette.js";
import { drawScene, restingPose } from "./scene.js";

/** In this long a moving thing covers about two thirds of the way that it has left. Dusk falls more slowly. */
const MOVE_MS = 110;
const DUSK_MS = 420;

/** Keeps a city on a canvas, and moves it smoothly from one scene to the next. At rest it does no work. */
export class Painter {
  /** @type {Scene | null} */
  #scene = null;
  /** @type {Pose | null} */
  #pose = null;
  /** @type {Drawn[]} */
  #drawn = [];
  #palette = currentPalette();
  #frame = { width: 0, height: 0 };
  #request = 0;
  #lastTime = 0;
  #resizes = new ResizeObserver(([{ contentRect }]) => {
    this.#frame = { width: contentRect.width, height: contentRect.height };
    this.#paint();
  });

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(lens: Lens | null) => void} [onPaint] It gets null while the city lies flat, and nothing is drawn.
   */
  constructor(canvas, onPaint) {
    this.canvas = canvas;
    this.onPaint = onPaint;
    this.#resizes.observe(canvas);
    document.fonts.ready.then(() => this.#paint());
  }

  /** @param {Scene} scene */
  show(scene) {
    const goal = restingPose(scene);
    const isSameCity = this.#pose?.floors.length === goal.floors.length;
    const pose = isSameCity && this.#pose ? this.#pose : { ...goal, dusk: 0, floors: goal.floors.map(() => 0) };
    // It turns the short way round.
    pose.turn += 360 * Math.round((goal.turn - pose.turn) / 360);
    [this.#scene, this.#pose] = [scene, pose];
    if (!goal.tilt && !pose.tilt) return;
    this.#palette = currentPalette();
    if (this.#request) return;
    this.#lastTime = performance.now();
    this.#request = requestAnimationFrame((time) => this.#step(time));
  }

  /**
   * The nearest tower or clue at a point of the window.
   * @param {{clientX: number, clientY: number}} point
   */
  spotAt({ clientX, clientY }) {
    if (!this.#drawn.length) return undefined;
    const { left, top } = this.canvas.getBoundingClientRect();
    const context = this.canvas.getContext("2d");
    context?.resetTransform();
    return this.#drawn.findLast(({ shapes }) =>
      shapes.some((shape) => {
        const path = new Path2D();
        trace(path, shape);
        return context?.isPointInPath(path, clientX - left, clientY - top);
      }),
    )?.spot;
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.#resizes.disconnect();
  }

  /** @param {number} time */
  #step(time) {
    if (!this.#scene || !this.#pose) return;
    const isInstant = this.#scene.still || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const passed = isInstant ? Infinity : Math.max(0, time - this.#lastTime);
    const [pose, goal] = [this.#pose, restingPose(this.#scene)];
    let isAtRest = true;
    /** @type {(from: number, to: number, slowness: number, near: number) => number} */
    const eased = (from, to, slowness, near) => {
      const next = to + (from - to) * Math.exp(-passed / slowness);
      if (Math.abs(to - next) < near) return to;
      isAtRest = false;
      return next;
    };
    const slowness = goal.dusk > pose.dusk ? DUSK_MS : MOVE_MS;
    this.#pose = {
      turn: eased(pose.turn, goal.turn, slowness, 0.1),
      tilt: eased(pose.tilt, goal.tilt, slowness, 0.5),
      skyline: eased(pose.skyline, goal.skyline, MOVE_MS, 0.01),
      dusk: eased(pose.dusk, goal.dusk, slowness, 0.01),
      // The taller a tower, the longer it takes.
      floors: goal.floors.map((floors, cell) => eased(pose.floors[cell], floors, slowness * (0.6 + floors / 10), 0.02)),
    };
    this.#lastTime = time;
    this.#request = isAtRest ? 0 : requestAnimationFrame((next) => this.#step(next));
    this.#paint();
  }

  #paint() {
    const { canvas } = this;
    if (!this.#scene || !this.#pose) return;
    const isFlat = !this.#pose.tilt && !this.#pose.turn;
    // A flat city needs no pixels.
    const [width, height] = [this.#frame.width, this.#frame.height].map((size) =>
      isFlat ? 0 : Math.round(size * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = width && height ? canvas.getContext("2d") : null;
    context?.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context?.clearRect(0, 0, width, height);
    const painted = context && drawScene(context, this.#frame, this.#scene, this.#pose, this.#palette);
    this.#drawn = painted?.drawn ?? [];
    this.onPaint?.(painted?.lens ?? null);
  }
}
