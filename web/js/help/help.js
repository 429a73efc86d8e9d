/** @import { Mode } from "../types.js" */
import { ruleList } from "../board/rules.js";
import { catalogue } from "../game/catalogue.js";
import { Dialog } from "../ui/dialog.js";
import { byId, el, fill, smallPrint } from "../ui/dom.js";
import { classicHelp, dailyHelp, proofHelp, rules, workshopHelp } from "./pages.js";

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
  daily: { title: "The daily puzzles", content: () => [...dailyHelp(), el("h3", {}, "The puzzle"), ...rules()] },
  proof: {
    title: "How Proof works",
    content: () => [...proofHelp(), el("h3", {}, "The puzzle"), ...rules(), otherRules()],
  },
  workshop: { title: "The Workshop", content: workshopHelp },
};

/** @param {Mode} mode */
export function showHelp(mode) {
  const page = PAGES[mode === "learn" ? "classic" : mode];
  const credits = /** @type {HTMLTemplateElement} */ (byId("credits")).content.cloneNode(true);
  new Dialog(page.title).show([...page.content(), smallPrint(credits)]);
}
