/** @import { Operations } from "../bridge.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { button, el } from "./dom.js";
import { isCancel, report } from "./notices.js";

const QUIET_MS = 200;

/** A place for one long job at a time, with its progress and Cancel. Quick jobs end before it shows. */
export class Busy {
  #label = el("span");
  #bar = el("progress", { "aria-label": "Progress" });
  /** @type {AbortController | null} */
  #running = null;
  element = el(
    "div",
    { class: "busy", hidden: true },
    this.#label,
    this.#bar,
    button("Cancel", () => this.cancel()),
  );

  /**
   * @param {(error: unknown) => void} [onError]
   * @param {() => void} [onStart]
   */
  constructor(onError = report, onStart = () => {}) {
    this.onError = onError;
    this.onStart = onStart;
  }

  /**
   * Gives undefined where the job failed, was cancelled, or gave way to a newer one.
   * @template T
   * @param {string} label
   * @param {(options: JobOptions & {signal: AbortSignal}) => Promise<T>} job
   * @returns {Promise<T | undefined>}
   */
  async run(label, job) {
    this.cancel();
    this.onStart();
    const controller = new AbortController();
    const { signal } = controller;
    this.#running = controller;
    this.#label.textContent = label;
    this.#bar.removeAttribute("value");
    const timer = setTimeout(() => {
      if (!signal.aborted) this.element.hidden = false;
    }, QUIET_MS);
    try {
      const cancelled = new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
      const result = await Promise.race([job({ signal, onProgress: (progress) => this.#show(progress) }), cancelled]);
      return signal.aborted ? undefined : /** @type {T} */ (result);
    } catch (error) {
      if (!isCancel(error)) this.onError(error);
      return undefined;
    } finally {
      clearTimeout(timer);
      if (this.#running === controller) this.#clear();
    }
  }

  /**
   * A job that is one call to Python.
   * @template {keyof Operations} Name
   * @param {string} label
   * @param {Name} name
   * @param {Operations[Name]["request"]} args
   */
  call(label, name, args) {
    return this.run(label, (options) => call(name, args, options));
  }

  cancel() {
    this.#running?.abort();
    this.#clear();
  }

  #clear() {
    this.#running = null;
    this.element.hidden = true;
  }

  /** @param {{done: number, total: number | null}} progress */
  #show({ done, total }) {
    if (total) this.#bar.value = done / total;
    else this.#bar.removeAttribute("value");
  }
}
