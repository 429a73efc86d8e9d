import { Tips } from "../board/Help.jsx";
import { useEntry } from "../game/entry.jsx";
import { GameTable } from "../game/GameTable.jsx";
import { useSession } from "../game/session.js";
import { nextPuzzle } from "../game/supply.js";
import { queuedPuzzles } from "../store/queue.js";
import { changeSettings } from "../store/settings.js";
import { andBack, go } from "../ui/address.js";
import { Actions } from "../ui/Button.jsx";
import { t, worded } from "../words/catalogue.js";
import { puzzleSettingsCommand } from "./PuzzleSettings.jsx";

/** An empty queue that is opened from Proof is about to be filled for it. */
function openQueue() {
  if (!queuedPuzzles.peek().length) changeSettings({ queueMode: "proof" });
  go(andBack({ queue: "" }));
}

/** @param {{id: string}} props */
export function ProofGame({ id }) {
  const session = useSession(id);
  const [save, view] = [session.save.value, session.view.value];
  const { moves, ...entry } = useEntry(view, session.act, { lowerRows: [] });
  const isStuck = view?.live === false && !view.finished;
  // A number is never erased here, but only undone.
  const shortcut = `${moves.undo.shortcut} Backspace Delete ${entry.prompt ? "" : "Escape"}`;
  const undo = { ...moves.undo, id: "undo", shortcut, "data-urged": isStuck || undefined };
  /** @type {Command} */
  const watch = { label: t("Watch"), icon: "play", to: andBack({ watch: save?.puzzle }) };
  /** @type {Command} */
  const solve = { label: t("Solve"), icon: "solve", job: (options) => session.think({ type: "solve" }, options) };
  const counts = (
    <dl class="counts row wrap fine">
      {view?.counts?.map(([name, count]) => (
        <div key={name.text} class="row">
          <dt>{worded(name)}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
  return (
    <GameTable
      session={session}
      board={entry.board}
      keys={view && [entry.keys, counts]}
      figures={counts}
      prompt={entry.prompt}
      offers={[view?.live && !save?.moves.length && { label: t("How?"), dialog: "proof" }]}
      tools={[undo, { ...moves.checkAll, disabled: isStuck }, watch]}
      menu={[
        moves.restart,
        view?.finished ? watch : solve,
        { ...nextPuzzle("proof"), icon: "plus" },
        puzzleSettingsCommand(),
        { label: t("Puzzle queue"), icon: "queue", run: openQueue },
        { label: t("How Proof works"), icon: "proof", dialog: "proof", content: <HowProofWorks /> },
      ]}
      help={{ keys: [["↵", t("On a clue: check it")]] }}
    />
  );
}

function HowProofWorks() {
  const steps = [
    t("Insert: select a cell, and press one of the numbers that it lists."),
    t("Check: tap a ringed clue, to ask whether it can still be met."),
    t("A failed check is a dead end. So is a cell with no number, or a number with no place."),
    t("Undo from a dead end strikes your last number out."),
  ];
  return (
    <>
      <p>{t("You search as a solver does. If the puzzle has no solution, you win by proving that.")}</p>
      <Tips list="ol" of={steps} />
      <p>{t("A full grid with every clue checked is solved. A dead end with nothing to undo is proved impossible.")}</p>
      <Actions of={[{ label: t("Take the lesson"), to: andBack({ learn: "proof" }) }]} />
    </>
  );
}
