/** @import { Mode } from "../types.js" */
import { retry, watch } from "../engine/engine.js";
import { changeSettings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, byId, el } from "../ui/dom.js";
import { classicHelp, proofHelp, rules, workshopHelp } from "./pages.js";

const PAGES = {
  classic: { title: "How to play", content: () => [...rules(), ...classicHelp()] },
  proof: { title: "How Proof works", content: () => [...proofHelp(), el("h3", {}, "The puzzle"), ...rules()] },
  workshop: { title: "The Workshop", content: workshopHelp },
};

/** @param {Mode} mode */
export function showHelp(mode) {
  const credits = /** @type {HTMLTemplateElement} */ (byId("credits")).content.cloneNode(true);
  new Dialog(PAGES[mode].title).show([...PAGES[mode].content(), el("p", { class: "aside" }, credits)]);
}

/**
 * A first visit: the rules to read while Python starts.
 * @param {boolean} briefly Someone who came for a linked puzzle gets it as soon as it is ready.
 */
export function showWelcome(briefly) {
  const dialog = new Dialog("How to play");
  const bar = el("progress", { max: 1, value: 0, "aria-label": "Loading" });
  const play = button("Play", () => dialog.close(), { primary: true });
  const again = button("Retry", retry, { primary: true });
  dialog.show(rules(), [bar, play, again]).closed.then(() => changeSettings({ welcomed: true }));
  watch(({ phase, progress, message }) => {
    bar.value = progress;
    [play.hidden, again.hidden] = [phase === "failed", phase !== "failed"];
    dialog.say(phase === "ready" ? "Ready." : message, phase === "failed" ? "bad" : "plain");
    if (phase === "ready" && briefly) dialog.close();
  });
}
