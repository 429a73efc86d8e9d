/** A first visit. */
/** @import { Panel } from "../board/panel.js" */
import { retry, watch } from "../engine/engine.js";
import { changeSettings, settings, watchSettings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { clueRule, LATIN_RULE, rules } from "./pages.js";

/**
 * The way to the first lesson, and on a large screen the rules, until it is taken or turned down or a game is won.
 * @param {Panel} panel
 */
export function inviteToLearn(panel) {
  if (settings().welcomed) return;
  const end = () => changeSettings({ welcomed: true });
  const invitation = el(
    "div",
    { class: "invitation" },
    el("a", { href: "#learn=seeing", onclick: end }, "Learn the rules"),
    button("No thanks", end, { icon: "close", iconOnly: true }),
  );
  const pictures = el(
    "section",
    { class: "first-rules", "aria-label": "The rules" },
    el("p", {}, LATIN_RULE),
    clueRule(),
  );
  panel.element.append(pictures);
  watchSettings(() => {
    panel.suggest(settings().welcomed ? null : invitation);
    if (settings().welcomed) pictures.remove();
  });
}

/** Only Python can read a link, so someone who came by one has the rules to read meanwhile. */
export function showRulesWhileLoading() {
  const dialog = new Dialog("How to play");
  const bar = el("progress", { max: 1, value: 0, "aria-label": "Loading" });
  const again = button("Retry", retry, { primary: true });
  dialog.show(rules(), [bar, again]);
  watch(({ phase, progress, message }) => {
    bar.value = progress;
    again.hidden = phase !== "failed";
    dialog.say(message, phase === "failed" ? "bad" : "plain");
    if (phase === "ready") dialog.close();
  });
}
