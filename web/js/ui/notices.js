import { button, byId, el } from "./dom.js";
import { reason } from "./words.js";

const BRIEF_MS = 3000;

/**
 * A message that floats over the page, so that nothing moves. It takes the place of one on the same topic.
 * @param {string} text
 * @param {{topic?: string, brief?: boolean, action?: HTMLElement}} [options]
 */
export function notify(text, { topic = text, brief = false, action } = {}) {
  dismiss(topic);
  const close = action ?? button("Dismiss", () => notice.remove(), { icon: "close", iconOnly: true });
  /** @type {HTMLElement} */
  const notice = el(
    "div",
    { class: brief ? "notice brief" : "notice", "data-topic": topic },
    el("p", {}, text),
    !brief && close,
  );
  byId("notices").append(notice);
  if (brief) setTimeout(() => notice.remove(), BRIEF_MS);
}

/** @param {string} topic */
export function dismiss(topic) {
  for (const notice of [...byId("notices").children]) {
    if (notice.getAttribute("data-topic") === topic) notice.remove();
  }
}

/** @param {unknown} error */
export function isCancel(error) {
  return error instanceof Error && "kind" in error && error.kind === "cancelled";
}

/** @param {unknown} error */
export function report(error) {
  if (!isCancel(error)) notify(reason(error), { topic: "error" });
}
