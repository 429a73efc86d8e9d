import { useCoach } from "../game/coach.js";
import { useEntry } from "../game/entry.jsx";
import { GameTable } from "../game/GameTable.jsx";
import { useSession } from "../game/session.js";
import { chosenRecipe, useSpare } from "../game/supply.js";
import { inProgress } from "../store/games.js";
import { settings } from "../store/settings.js";
import { closeDialog, place } from "../ui/address.js";
import { Actions } from "../ui/Button.jsx";
import { begin } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";
import { newPuzzleCommand } from "./NewGame.jsx";

/** @param {{id: string}} props */
export function ClassicGame({ id }) {
  const session = useSession(id);
  const [save, view] = [session.save.value, session.view.value];
  const coach = useCoach({ ...session, logLength: () => session.save.value?.moves.length ?? 0 });
  const { moves, ...entry } = useEntry(view, session.act, { coach });
  useSpare(save?.daily ? null : chosenRecipe());
  if (!save) return null;

  const isOpen = !view?.finished;
  // The first visit ends in a game whose address has `first`.
  const isFirstMove = place.value.first !== undefined && !inProgress(save) && isOpen;
  const firstHelp = isFirstMove ? say("Tap a cell, and then its height. If you are stuck, take a hint.") : null;
  const isNewcomer = view && isOpen && !settings.value.welcomed && !inProgress(save);
  const occasional = isOpen ? [moves.redo, moves.finish, moves.backToPoint, moves.dropPoint] : [];
  const doubting = coach.onDoubt && {
    status: say("Select a cell, and then the height that you doubt."),
    tone: undefined,
    offers: [{ label: t("Cancel"), shortcut: "Escape", run: coach.onCancel }],
  };
  const solving = { heading: t("Show the answer?"), content: <Solving session={session} /> };
  return (
    <GameTable
      session={session}
      board={entry.board}
      keys={entry.keys}
      prompt={entry.prompt ?? firstHelp}
      telling={coach.telling}
      wait={coach}
      offers={[isNewcomer && { label: t("How to play"), dialog: "rules" }, ...occasional]}
      tools={isOpen ? [moves.undo, entry.erase, entry.switchRow, moves.fill, coach.hint] : []}
      commands={entry.commands}
      menu={[
        ...(isOpen ? [coach.check, coach.whyNot, moves.savePoint] : [moves.undo]),
        moves.restart,
        isOpen && { label: t("Solve"), icon: "solve", dialog: "solve", ...solving },
        newPuzzleCommand(),
      ]}
      help={{
        tips: [
          t("Select a cell, or drag over several. The upper keys build, and the lower keys pencil."),
          t("To pick a height first, hold its key while no empty cell is selected. Then tap cells."),
          t("Hold a clue to look down its street. Tap it to tick it off."),
          t("A game with Hint, Check or Why not? counts as helped."),
        ],
        keys: [
          ["⇧ ← →", t("Select more cells")],
          ["⇧ 1 – 9", t("Pencil. For 10 and up, Shift and A, B, C")],
        ],
      }}
      {...doubting}
    />
  );
}

/** @param {{session: import("../game/session.js").Session}} props */
function Solving({ session: { save, think } }) {
  const solve = () => {
    closeDialog();
    begin((options) => think({ type: "solve" }, options));
  };
  const cancel = { label: t("Cancel"), run: closeDialog };
  return (
    <>
      <p>
        {save.value?.daily
          ? t("Once you have seen the answer, this puzzle sets no record and adds nothing to your streak.")
          : t("Once you have seen the answer, this puzzle sets no record.")}
      </p>
      <Actions of={[cancel, { label: t("Show the answer"), look: "primary", run: solve }]} />
    </>
  );
}
