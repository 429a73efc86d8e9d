/** @import { JobOptions } from "../types.js" */
/** @import { Child } from "./dom.js" */
import { Busy } from "./busy.js";
import { button, el, fill } from "./dom.js";
import { readKey } from "./keys.js";
import { reason } from "./words.js";

/** A modal dialog, made for one showing. It has its own message line and long job, which ends when it closes. */
export class Dialog {
  #body = el("div", { class: "dialog-body scrolls" });
  #actions = el("div", { class: "dialog-actions" });
  #message = el("p", { class: "dialog-message", "aria-live": "polite" });
  /** Why the last job failed, which holds only until something is changed or tried again. */
  #failure = "";
  busy = new Busy(
    (error) => {
      this.#failure = reason(error);
      this.say(this.#failure, "bad");
    },
    () => this.#dropFailure(),
  );

  /** @param {string} title */
  constructor(title) {
    const close = button("Close", () => this.close(), { icon: "close", iconOnly: true });
    this.element = el(
      "dialog",
      { "aria-label": title },
      el("div", { class: "dialog-head" }, el("h2", { tabindex: -1 }, title), close),
      this.#body,
      this.#message,
      this.busy.element,
      this.#actions,
    );
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => {
      this.element.addEventListener("close", () => {
        this.busy.cancel();
        this.element.remove();
        resolve();
      });
    });
    this.#body.addEventListener("input", () => this.#dropFailure());
    // Enter in a field presses the button in its row, or else the main one, as in a form.
    this.#body.addEventListener("keydown", (event) => {
      if (readKey(event)?.name !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
      event.preventDefault();
      const own = event.target.closest(".inline")?.querySelector(":scope > button");
      /** @type {HTMLElement | null} */ (own ?? this.#actions.querySelector(".primary"))?.click();
    });
  }

  /**
   * @param {Child[]} content
   * @param {Child[]} [actions]
   */
  show(content, actions = []) {
    fill(this.#body, ...content);
    fill(this.#actions, ...actions);
    if (!this.element.open) {
      document.body.append(this.element);
      this.element.showModal();
      /** @type {HTMLElement | null} */ (this.element.querySelector("[autofocus], .dialog-actions .primary"))?.focus();
    }
    // Without a control inside, the keyboard could not scroll it.
    if (!this.#body.querySelector("a, button, input, select, textarea")) this.#body.tabIndex = 0;
    return this;
  }

  /**
   * @param {string} text
   * @param {"plain" | "bad"} [tone]
   */
  say(text, tone = "plain") {
    this.#message.textContent = text;
    this.#message.dataset.tone = tone;
  }

  #dropFailure() {
    if (this.#message.textContent === this.#failure) this.say("");
  }

  /** Whether every field is in range; if not, the browser points at the first that is not. */
  isValid() {
    return [...this.#body.querySelectorAll("input")].every((input) => input.reportValidity());
  }

  close() {
    this.busy.cancel();
    this.element.close();
  }
}

/**
 * Undefined where it is closed unanswered. It stays open where an answer is refused, and says why.
 * @template T
 * @param {string} title
 * @param {Child[]} content
 * @param {Record<string, (options: JobOptions) => Promise<T>>} answers By their buttons, the main one last.
 */
export async function ask(title, content, answers) {
  const dialog = new Dialog(title);
  /** @type {T | undefined} */
  let result;
  const buttons = Object.entries(answers).map(([label, answer], index, all) => {
    const press = async () => {
      result = await dialog.busy.run("Working…", answer);
      if (result !== undefined) dialog.close();
    };
    return button(label, press, { primary: index === all.length - 1, autofocus: label === "Cancel" });
  });
  await dialog.show(content, buttons).closed;
  return result;
}
