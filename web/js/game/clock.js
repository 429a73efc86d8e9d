import { settings, watchSettings } from "../store/settings.js";
import { el } from "../ui/dom.js";
import { duration } from "../ui/words.js";

/** A stopwatch and its face. */
export class Clock {
  element = el("span", { class: "clock", role: "timer", "aria-label": "Time" }, duration(0));
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #ticker;

  constructor() {
    watchSettings(() => {
      this.element.hidden = !settings().timer;
    });
  }

  get elapsed() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {number} elapsed */
  reset(elapsed) {
    this.setRunning(false);
    this.#banked = elapsed;
    this.#draw();
  }

  /** @param {boolean} running */
  setRunning(running) {
    if (running === (this.#since !== null)) return;
    this.#banked = this.elapsed;
    this.#since = running ? performance.now() : null;
    clearInterval(this.#ticker);
    if (running) this.#ticker = setInterval(() => this.#draw(), 250);
    this.#draw();
  }

  #draw() {
    const text = duration(this.elapsed);
    if (this.element.textContent !== text) this.element.textContent = text;
  }
}
