/** @import { Commands } from "../ui/commands.js" */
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
  const [save, view, remarks] = [session.save.value, session.view.value, session.remarks.value];
  const coach = useCoach({ ...session, logLength: () => session.save.value?.moves.length ?? 0 });
  const { moves, ...entry } = useEntry(view, session.act, { coach });
  useSpare(save?.daily ? null : chosenRecipe());
  if (!save) return null;

  const isOpen = !view?.finished;
  const isRemarkBad = remarks.refused || remarks.wrong !== undefined;
  // The first visit ends in a game whose address has `first`.
  const isFirstMove = place.value.first !== undefined && !inProgress(save) && isOpen;
  const firstHelp = isFirstMove ? say("Tap a cell, and then its height. If you are stuck, take a hint.") : null;
  const question = coach.onDoubt && say("Select a cell, and then the height that you doubt.");
  const prompt = question ?? (view?.tone === "bad" ? null : (entry.prompt ?? firstHelp));
  const remark = isOpen && remarks.message;

  /** @type {Commands} The moves that are possible only now and then. */
  let offers = isOpen ? [moves.redo, moves.finish, moves.backToPoint, moves.dropPoint] : [];
  if (view && isOpen && !settings.value.welcomed && !inProgress(save))
    offers = [{ label: t("How to play"), dialog: "rules" }];
  if (question) offers = [{ label: t("Cancel"), shortcut: "Escape", run: coach.onCancel }];
  const solving = <Solving isDaily={Boolean(save.daily)} think={session.think} />;
  return (
    <GameTable
      session={session}
      board={entry.board}
      keys={entry.keys}
      status={(isRemarkBad && remark) || prompt || remark || view?.status || say("Getting the puzzle ready…")}
      tone={isRemarkBad ? "bad" : prompt || remark ? "plain" : view?.tone}
      telling={coach.telling}
      wait={coach}
      offers={offers}
      tools={isOpen ? [moves.undo, entry.erase, entry.switchRow, moves.fill, coach.hint] : []}
      commands={entry.commands}
      menu={[
        ...(isOpen ? [coach.check, coach.whyNot, moves.savePoint] : [moves.undo]),
        moves.restart,
        isOpen && {
          label: t("Solve"),
          icon: "solve",
          dialog: "solve",
          heading: t("Show the answer?"),
          content: solving,
        },
        newPuzzleCommand(),
      ]}
      help={{
        tips: [
          t("Select a cell, or drag over several. The upper keys build, and the lower keys pencil."),
          t("To pick a height first, hold its key. Then tap cells."),
          t("Hold a clue to look down its street. Tap it to tick it off."),
          t("A game with Hint, Check or Why not? counts as helped."),
        ],
        keys: [
          ["⇧ ← ↑ → ↓", t("Select more cells")],
          ["⇧ 1 – 9", t("Pencil. For 10 and up, Shift and A, B, C")],
        ],
      }}
    />
  );
}

/** @param {{isDaily: boolean, think: import("../game/session.js").Session["think"]}} props */
function Solving({ isDaily, think }) {
  const solve = () => {
    closeDialog();
    begin((options) => think({ type: "solve" }, options));
  };
  const cancel = { label: t("Cancel"), run: closeDialog };
  return (
    <>
      <p>
        {isDaily
          ? t("Once you have seen the answer, this puzzle sets no record and adds nothing to your streak.")
          : t("Once you have seen the answer, this puzzle sets no record.")}
      </p>
      <Actions of={[cancel, { label: t("Show the answer"), look: "primary", run: solve }]} />
    </>
  );
}
