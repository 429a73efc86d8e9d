/** The Workshop's questions. Each gives undefined where it is closed unanswered. */
/** @import { DraftView } from "../bridge.js" */
/** @import { JobOptions } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { call } from "../engine/engine.js";
import { catalogue } from "../game/catalogue.js";
import { RulesChooser } from "../game/chooser.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, select } from "../ui/dom.js";
import { capitalised } from "../ui/words.js";

const MEANS = {
  both: "Clues first, then givens",
  clues: "Clues alone, with no givens",
  givens: "Givens, leaving the clues as they are",
};

/** @type {{using: keyof typeof MEANS, symmetric: boolean, level?: string}} A setter tries the same aim again and again. */
let lastAim = { using: "both", symmetric: false };
/** @type {{draft: string, title: string, author: string} | undefined} Typed, and there again if the dialog was closed. */
let unsent;

/**
 * The dialog stays open where an answer is refused, and says why.
 * @template T
 * @param {string} title
 * @param {Child[]} content
 * @param {Record<string, (options: JobOptions) => Promise<T>>} answers By their buttons, the main one last.
 */
async function pose(title, content, answers) {
  const dialog = new Dialog(title);
  /** @type {T | undefined} */
  let result;
  const buttons = Object.entries(answers).map(([label, answer], index, all) => {
    const press = async () => {
      result = await dialog.busy.run("Working…", answer);
      if (result) dialog.close();
    };
    return button(label, press, { primary: index === all.length - 1 });
  });
  await dialog.show(content, buttons).closed;
  return result;
}

/** @param {string} text */
function aside(text) {
  return el("p", { class: "aside" }, text);
}

/** @param {DraftView} view */
export async function askRules({ draft, board }) {
  const chooser = new RulesChooser(await catalogue(), board.rules.map(({ word }) => word).join("-"));
  chooser.element.open = true;
  chooser.element.querySelector("summary")?.toggleAttribute("hidden");
  return pose("Rules", [chooser.element], {
    Apply: (options) => call("workshop.rules", { draft, rules: chooser.value }, options),
  });
}

/** @param {DraftView} view */
export function askCredit({ draft, credit: kept, longestCredit }) {
  const credit = unsent?.draft === draft ? unsent : kept;
  const title = el("input", { value: credit.title, maxlength: longestCredit, autofocus: true });
  const author = el("input", { value: credit.author, maxlength: longestCredit, autocomplete: "name" });
  for (const input of [title, author]) {
    input.addEventListener("input", () => {
      unsent = { draft, title: title.value, author: author.value };
    });
  }
  const about = `Up to ${longestCredit} characters each. They go with the link, the saved game, the print and the SVG.`;
  return pose("Title and author", [field("Title", title), field("Author", author), aside(about)], {
    Done: (options) =>
      call("workshop.credit", { draft, credit: { title: title.value, author: author.value } }, options),
  });
}

/** @param {DraftView} view */
export function askSolution({ draft }) {
  const content = [
    el(
      "p",
      {},
      "Roll a grid, or use one that you have typed into the cells. The board then shows all its clues, and no givens but those that you have locked.",
    ),
    aside("Solve shows the grid again, and Make unique and Set level keep to it."),
  ];
  return pose("Start from a solution", content, {
    "Use my grid": (options) => call("workshop.take", { draft, roll: false }, options),
    "Roll a grid": (options) => call("workshop.take", { draft, roll: true }, options),
  });
}

/**
 * @param {DraftView} view
 * @param {boolean} isUnique
 */
export function askAim({ levels }, isUnique) {
  /** @type {[string, string][]} */
  const named = levels.map((name) => [name, capitalised(name)]);
  const level = select(isUnique && named.length ? named : [["", "Any"], ...named], lastAim.level);
  const using = select(Object.entries(MEANS), lastAim.using);
  const symmetric = el("input", { type: "checkbox", checked: lastAim.symmetric });
  const thin = el("input", { type: "checkbox", checked: isUnique });
  const content = [
    field("Level", level),
    field("Use", using),
    field("Symmetric: the same pattern after a half turn", symmetric),
    field("Remove every number that can be spared", thin),
    aside("A level may need some of your numbers to go. Whatever is locked stays as it is."),
  ];
  const name = isUnique ? "Set level" : "Make unique";
  const answer = async () => {
    const means = /** @type {keyof typeof MEANS} */ (using.value);
    lastAim = { using: means, symmetric: symmetric.checked, level: level.value || undefined };
    return { ...lastAim, thin: thin.checked };
  };
  return pose(name, content, { [name]: answer });
}
