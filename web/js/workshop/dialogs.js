/** The Workshop's questions. Each gives undefined where it is closed unanswered. */
/** @import { DraftView } from "../bridge.js" */
import { call } from "../engine/engine.js";
import { catalogue } from "../game/catalogue.js";
import { RulesChooser } from "../game/chooser.js";
import { ask } from "../ui/dialog.js";
import { el, field, select, smallPrint } from "../ui/dom.js";
import { wordChoices } from "../ui/words.js";

const MEANS = {
  both: "Clues first, then givens",
  clues: "Clues alone, with no givens",
  givens: "Givens, leaving the clues as they are",
};

/** @type {{using: keyof typeof MEANS, symmetric: boolean, level?: string}} A setter tries the same aim again and again. */
let lastAim = { using: "both", symmetric: false };
/** @type {{draft: string, title: string, author: string} | undefined} Typed, and there again if the dialog was closed. */
let unsent;

/** @param {DraftView} view */
export async function askRules({ draft, board }) {
  const chooser = new RulesChooser(await catalogue(), board.rules.map(({ word }) => word).join("-"));
  chooser.element.open = true;
  chooser.element.querySelector("summary")?.toggleAttribute("hidden");
  return ask("Rules", [chooser.element], {
    Apply: (options) => call("workshop.rules", { draft, rules: chooser.value }, options),
  });
}

/** @param {DraftView} view */
export function askCredit({ draft, credit: kept, longestCredit }) {
  const credit = unsent?.draft === draft ? unsent : kept;
  const typed = () => ({ title: title.value, author: author.value });
  const oninput = () => {
    unsent = { draft, ...typed() };
  };
  const title = el("input", { value: credit.title, maxlength: longestCredit, oninput, autofocus: true });
  const author = el("input", { value: credit.author, maxlength: longestCredit, oninput, autocomplete: "name" });
  const about = `Up to ${longestCredit} characters each. They go with the link, the saved game, the print and the SVG.`;
  return ask("Title and author", [field("Title", title), field("Author", author), smallPrint(about)], {
    Done: (options) => call("workshop.credit", { draft, credit: typed() }, options),
  });
}

/** @param {DraftView} view */
export function askSolution({ draft }) {
  const how = "Roll a grid, or use one that you have typed into the cells.";
  const then = "The board then shows all its clues, and no givens but those that you have locked.";
  const content = [
    el("p", {}, `${how} ${then}`),
    smallPrint("Solve shows the grid again, and Make unique and Set level keep to it."),
  ];
  return ask("Start from a solution", content, {
    "Use my grid": (options) => call("workshop.take", { draft, roll: false }, options),
    "Roll a grid": (options) => call("workshop.take", { draft, roll: true }, options),
  });
}

/**
 * @param {DraftView} view
 * @param {boolean} isUnique
 */
export function askAim({ levels }, isUnique) {
  const named = wordChoices(levels);
  const level = select(isUnique && named.length ? named : [["", "Any"], ...named], lastAim.level);
  const using = select(Object.entries(MEANS), lastAim.using);
  const symmetric = el("input", { type: "checkbox", checked: lastAim.symmetric });
  const thin = el("input", { type: "checkbox", checked: isUnique });
  const content = [
    field("Level", level),
    field("Use", using),
    field("Symmetric: the same pattern after a half turn", symmetric),
    field("Remove every number that can be spared", thin),
    smallPrint("A level may need some of your numbers to go. Whatever is locked stays as it is."),
  ];
  const name = isUnique ? "Set level" : "Make unique";
  const answer = async () => {
    const means = /** @type {keyof typeof MEANS} */ (using.value);
    lastAim = { using: means, symmetric: symmetric.checked, level: level.value || undefined };
    return { ...lastAim, thin: thin.checked };
  };
  return ask(name, content, { [name]: answer });
}
