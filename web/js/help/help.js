/** @import { Mode } from "../types.js" */
import { ruleList } from "../board/rules.js";
import { retry, watch } from "../engine/engine.js";
import { catalogue } from "../game/catalogue.js";
import { changeSettings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, byId, el, fill } from "../ui/dom.js";
import { classicHelp, proofHelp, rules, workshopHelp } from "./pages.js";

/** Their sentences are Python's, and so they appear once it is up. */
function otherRules() {
  const section = el("div", { class: "other-rules" });
  catalogue().then(
    (offered) => {
      const plain = offered.rules.filter(({ word, kind }) => word === kind);
      const where = el("p", {}, "A puzzle may add any of these, and then names them beside the board.");
      fill(section, el("h3", {}, "Other rules"), where, ruleList(plain));
    },
    () => section.remove(),
  );
  return section;
}

const PAGES = {
  classic: { title: "How to play", content: () => [...rules(), ...classicHelp(), otherRules()] },
  proof: {
    title: "How Proof works",
    content: () => [...proofHelp(), el("h3", {}, "The puzzle"), ...rules(), otherRules()],
  },
  workshop: { title: "The Workshop", content: workshopHelp },
};

/** @param {Mode} mode */
export function showHelp(mode) {
  const page = PAGES[mode === "learn" || mode === "daily" ? "classic" : mode];
  const credits = /** @type {HTMLTemplateElement} */ (byId("credits")).content.cloneNode(true);
  new Dialog(page.title).show([...page.content(), el("p", { class: "aside" }, credits)]);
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
