/** The rules beside the classic ones, in pictures and in Python's words. */
/** @import { RuleView } from "../bridge.js" */
import { Dialog } from "../ui/dialog.js";
import { button, el, fill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { PARK, symbolFace } from "../ui/symbols.js";

/** @param {RuleView} rule */
function ruleIcon({ kind }) {
  return kind === "parks" ? symbolFace(PARK) : icon(kind);
}

/** @param {RuleView} rule */
export function rulePicture(rule) {
  return el("span", { class: "rule-picture", "data-kind": rule.kind }, ruleIcon(rule));
}

/** @param {RuleView[]} rules */
export function ruleList(rules) {
  const rows = rules.map((rule) =>
    el("li", { class: "rule" }, rulePicture(rule), el("span", {}, el("b", {}, rule.name), " ", rule.sentence)),
  );
  return el("ul", { class: "rule-list" }, ...rows);
}

/** Names the rules in force, and opens their sentences. A classic puzzle has none. */
export class RulesButton {
  element = button("", () => this.#explain(), { class: "rules-in-force", hidden: true, title: "Read the rules" });
  /** @type {RuleView[]} */
  #rules = [];

  #explain() {
    new Dialog("This puzzle’s rules").show([ruleList(this.#rules)]);
  }

  /** @param {RuleView[]} rules */
  show(rules) {
    this.#rules = rules;
    this.element.hidden = !rules.length;
    this.element.setAttribute("aria-label", `Rules: ${rules.map(({ name }) => name).join(", ")}`);
    fill(
      this.element,
      ...rules.map((rule) => el("span", { class: "rule-name" }, ruleIcon(rule), `${rule.name} `)),
      icon("help"),
    );
  }
}
