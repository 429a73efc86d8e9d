/** @import { Session } from "../game/session.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { RecipeChooser } from "../game/chooser.js";
import { changeSettings, settings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, numberInput, setUsable, smallPrint } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";

/**
 * New puzzles by the current settings. A seed gives one series, however many are asked for at a time.
 * @param {object} amount The count, where not one.
 * @param {JobOptions} options
 * @returns {Promise<string[]>}
 */
export async function makePuzzles(amount, options) {
  const { proofSize: size, proofGivens: givens, proofClues: clues, proofInfeasible: infeasible } = settings();
  const { proofSeed: seed, proofDrawn: skip, proofRules: rules } = settings();
  const made = await call(
    "make",
    { size, givens, clues, infeasible, rules, seed: seed || null, skip, ...amount },
    options,
  );
  if (seed) changeSettings({ proofDrawn: skip + made.length });
  return made;
}

/**
 * @param {Session} session
 * @param {boolean} [fromQueue]
 */
export function startNext(session, fromQueue = true) {
  /** @param {JobOptions} options */
  const make = async (options) => ({
    puzzle: (await makePuzzles({}, options))[0],
    series: settings().proofSeed !== "",
  });
  return session.startNext(make, fromQueue);
}

/** @param {Session} session */
export async function restart(session) {
  await session.settled();
  const { save } = session;
  if (save?.moves.length) await session.start(save.puzzle, { series: save.series });
}

/** @param {Session} session */
export async function showPuzzleSettings(session) {
  const dialog = new Dialog("Puzzle settings").show([]);
  const now = settings();
  const wish = { size: now.proofSize, level: "", rules: now.proofRules, style: "" };
  const chooser = await dialog.busy.run("Starting Python…", () => RecipeChooser.open(wish));
  if (!chooser || !dialog.element.open) return;
  const [givens, clues] = [numberInput(now.proofGivens, 0, 100), numberInput(now.proofClues, 0, 100)];
  const seed = el("input", { value: now.proofSeed, maxlength: 100, autocomplete: "off", spellcheck: "false" });
  const infeasible = el("input", { type: "checkbox", checked: now.proofInfeasible });
  const keep = async () => {
    const recipe = await chooser.settled();
    if (!recipe || !dialog.element.open || !dialog.isValid()) return false;
    changeSettings({
      proofSize: recipe.size,
      proofRules: recipe.rules,
      proofGivens: givens.valueAsNumber,
      proofClues: clues.valueAsNumber,
      proofSeed: seed.value.trim(),
      proofDrawn: 0,
      proofInfeasible: infeasible.checked,
    });
    dialog.close();
    return true;
  };
  const start = singleTap(button("Start", async () => (await keep()) && startNext(session, false), { primary: true }));
  const later = button("Keep for next game", keep);
  chooser.watch((possible) => {
    for (const action of [later, start]) setUsable(action, possible);
  });
  dialog.show(
    [
      chooser.element,
      el("div", { class: "inline" }, field("Cells filled, %", givens), field("Clues, %", clues)),
      field("Seed (optional)", seed),
      field("Allow infeasible", infeasible),
      smallPrint("With this, about half of the puzzles have no solution, and you win by proving it."),
    ],
    [later, start],
  );
  start.focus();
}
