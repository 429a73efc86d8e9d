/** @import { Session } from "../game/session.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { inProgress } from "../store/games.js";
import { takeFromQueue } from "../store/queue.js";
import { changeSettings, settings } from "../store/settings.js";
import { ask, Dialog } from "../ui/dialog.js";
import { button, el, field, numberInput, select } from "../ui/dom.js";
import { range, sizeChoices } from "../ui/words.js";

/**
 * New puzzles by the current settings. A seed gives a series, so that asking again does not bring the same ones.
 * @param {object} amount The count and the format, where not one Towers ID.
 * @param {JobOptions} options
 * @returns {Promise<string[]>}
 */
export async function makePuzzles(amount, options) {
  const { proofSize: size, proofGivens: givens, proofClues: clues, proofSeed, proofDrawn } = settings();
  const seed = proofSeed && proofDrawn ? `${proofSeed}/${proofDrawn}` : proofSeed || null;
  const made = await call(
    "make",
    { size, givens, clues, infeasible: settings().proofInfeasible, seed, ...amount },
    options,
  );
  if (seed) changeSettings({ proofDrawn: proofDrawn + 1 });
  return made;
}

/**
 * @param {Session} session
 * @param {string} title
 */
async function mayDiscard(session, title) {
  await session.settled();
  return (
    !session.save || !inProgress(session.save) || ask(title, "Your moves in this game will be lost.", "Discard them")
  );
}

/**
 * @param {Session} session
 * @param {boolean} [asked] False where the tab merely needs something to show, which must not use up the queue.
 */
export async function startNext(session, asked = true) {
  const agreed = session.save;
  if (!(await mayDiscard(session, "Start a new game?"))) return;
  const movesAgreed = agreed?.moves.length;
  const puzzle = await session.busy.run(
    "Making a puzzle…",
    async (options) => (asked && (await takeFromQueue(options))) || (await makePuzzles({}, options))[0],
  );
  await session.settled();
  // Only what the player agreed to lose is discarded. Any other game, or any later move, is kept.
  const discard = agreed !== null && session.save === agreed && agreed.moves.length === movesAgreed;
  if (puzzle) await session.start(puzzle, {}, discard);
}

/** @param {Session} session */
export async function restart(session) {
  const agreed = session.save;
  if (!agreed || !(await mayDiscard(session, "Start this puzzle again?"))) return;
  await session.start(agreed.puzzle, {}, session.save === agreed);
}

/** @param {Session} session */
export function showPuzzleSettings(session) {
  const dialog = new Dialog("Puzzle settings");
  const now = settings();
  const size = select(sizeChoices(range(4, 12)), now.proofSize);
  const [givens, clues] = [numberInput(now.proofGivens, 0, 100), numberInput(now.proofClues, 0, 100)];
  const seed = el("input", { value: now.proofSeed, maxlength: 100, autocomplete: "off", spellcheck: "false" });
  const infeasible = el("input", { type: "checkbox", checked: now.proofInfeasible });
  const keep = () => {
    if (!dialog.isValid()) return false;
    changeSettings({
      proofSize: Number(size.value),
      proofGivens: givens.valueAsNumber,
      proofClues: clues.valueAsNumber,
      proofSeed: seed.value.trim(),
      proofDrawn: 0,
      proofInfeasible: infeasible.checked,
    });
    dialog.close();
    return true;
  };
  dialog.show(
    [
      el("div", { class: "inline" }, field("Size", size), field("Seed (optional)", seed)),
      el("div", { class: "inline" }, field("Cells filled, %", givens), field("Clues, %", clues)),
      field("Allow infeasible", infeasible),
      el("p", { class: "aside" }, "With this, about half of the puzzles have no solution, and you win by proving it."),
    ],
    [button("Keep for next game", keep), button("Start", () => keep() && startNext(session), { primary: true })],
  );
}
