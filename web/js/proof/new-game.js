/** @import { Session } from "../game/session.js" */
import { call } from "../engine/engine.js";
import { inProgress } from "../store/games.js";
import { takeFromQueue } from "../store/queue.js";
import { changeSettings, settings } from "../store/settings.js";
import { ask, Dialog } from "../ui/dialog.js";
import { button, el, field, numberInput, select } from "../ui/dom.js";
import { range, sizeChoices } from "../ui/words.js";

/** The arguments of "make" for the current settings. */
export function recipe() {
  const { proofSize, proofGivens, proofClues, proofInfeasible, proofSeed } = settings();
  return {
    size: proofSize,
    givens: proofGivens,
    clues: proofClues,
    infeasible: proofInfeasible,
    seed: proofSeed || null,
  };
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

/** @param {Session} session */
export async function startNext(session) {
  if (!(await mayDiscard(session, "Start a new game?"))) return;
  const movesAgreed = session.save?.moves.length;
  const puzzle = await session.busy.run("Making a puzzle…", async (options) => {
    const queued = await takeFromQueue(options);
    if (queued) return queued;
    const [wanted, drawn] = [recipe(), settings().proofDrawn];
    // A seed gives a series, so that New Game does not bring the same puzzle again.
    const seed = wanted.seed && drawn ? `${wanted.seed}/${drawn}` : wanted.seed;
    const [made] = await call("make", { ...wanted, seed }, options);
    if (seed) changeSettings({ proofDrawn: drawn + 1 });
    return made;
  });
  if (puzzle) await session.start(puzzle, {}, session.save?.moves.length === movesAgreed);
}

/** @param {Session} session */
export async function restart(session) {
  const puzzle = session.save?.puzzle;
  if (puzzle && (await mayDiscard(session, "Start this puzzle again?"))) await session.start(puzzle, {}, true);
}

/** @param {Session} session */
export function showPuzzleSettings(session) {
  const dialog = new Dialog("Puzzle settings");
  const now = recipe();
  const size = select(sizeChoices(range(4, 12)), now.size);
  const [givens, clues] = [numberInput(now.givens, 0, 100), numberInput(now.clues, 0, 100)];
  const seed = el("input", { value: now.seed ?? "", maxlength: 100, autocomplete: "off", spellcheck: "false" });
  const infeasible = el("input", { type: "checkbox", checked: now.infeasible });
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
