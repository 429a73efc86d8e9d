/** A first visit. */
import { retry, watch } from "../engine/engine.js";
import { changeSettings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { rules } from "./pages.js";

/** The rules and the way to the first lesson, beside a board that can be played. It goes once play begins. */
export function invitation() {
  const over = new AbortController();
  const dismiss = () => {
    over.abort();
    node.remove();
    changeSettings({ welcomed: true });
  };
  const node = el(
    "section",
    { class: "invitation", "aria-label": "Welcome" },
    el(
      "div",
      { class: "invitation-head" },
      el("p", {}, "New here?"),
      el("a", { href: "#learn=seeing" }, "Learn in two minutes"),
      button("Dismiss", dismiss, { icon: "close", iconOnly: true }),
    ),
    ...rules(),
  );
  const { signal } = over;
  /** @param {EventTarget | null} target */
  const isControl = (target) => target instanceof Element && target.closest(":is(.keys, .tools, dialog) button");
  document.addEventListener("click", ({ target }) => isControl(target) && dismiss(), { signal, capture: true });
  document.addEventListener("keydown", ({ key }) => /^\S$/.test(key) && dismiss(), { signal });
  addEventListener("hashchange", dismiss, { signal });
  return node;
}

/** Only Python can read a link, so someone who came by one has the rules to read meanwhile. */
export function showRulesWhileLoading() {
  const dialog = new Dialog("How to play");
  const bar = el("progress", { max: 1, value: 0, "aria-label": "Loading" });
  const again = button("Retry", retry, { primary: true });
  dialog.show(rules(), [bar, again]).closed.then(() => changeSettings({ welcomed: true }));
  watch(({ phase, progress, message }) => {
    bar.value = progress;
    again.hidden = phase !== "failed";
    dialog.say(message, phase === "failed" ? "bad" : "plain");
    if (phase === "ready") dialog.close();
  });
}
