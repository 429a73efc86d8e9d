/** @import { Press } from "../bridge.js" */
import { useLayoutEffect } from "preact/hooks";
import { Table } from "../board/Table.jsx";
import { AboutPuzzleDialog, creditLine } from "../game/AboutPuzzle.jsx";
import { Clock } from "../game/Clock.jsx";
import { gameName } from "../game/places.js";
import { useSession } from "../game/session.js";
import { RulesDialog } from "../help/Help.jsx";
import { inProgress } from "../store/games.js";
import { settings } from "../store/settings.js";
import { closeDialog, openDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog, Menu } from "../ui/Dialog.jsx";
import { undoKeys, useShortcuts } from "../ui/keys.js";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";
import { ClassicHelp } from "./ClassicHelp.jsx";
import { useCoach } from "./coach.js";
import { useEntry } from "./entry.jsx";
import { NewGameDialog } from "./NewGame.jsx";
import { chosenRecipe, useSpare } from "./supply.js";
import { Victory } from "./Victory.jsx";

/** @param {{id: string}} props */
export function ClassicGame({ id }) {
  const session = useSession(id);
  const [save, view, remarks] = [session.save.value, session.view.value, session.remarks.value];
  const { act, think } = session;
  const coach = useCoach({ logLength: () => session.save.value?.moves.length ?? 0, act, think });
  const entry = useEntry(view, act, { onDoubt: coach.onDoubt });
  // A selection from before would draw the eye away from what a reasoning shows.
  useLayoutEffect(() => {
    if (coach.telling) entry.selection.value = [];
  }, [coach.telling?.reasoning]);
  const solving = useTask();
  useSpare(save?.daily ? null : chosenRecipe());

  const isWon = Boolean(view?.finished);
  const press = (/** @type {Press["type"]} */ type) => () => act({ type });
  const showRules = () => openDialog("rules");
  const unlessWon = (/** @type {() => unknown} */ action) => !isWon && action;
  useShortcuts({
    ...undoKeys(press("undo"), press("redo")),
    m: unlessWon(press("fill")),
    h: !coach.telling && unlessWon(() => coach.ask("hint")),
    c: unlessWon(() => coach.ask("check")),
    w: unlessWon(() => coach.ask("why-not")),
    s: unlessWon(press("point")),
    b: view?.hasPoint && press("back"),
    d: view?.hasPoint && press("keep"),
    Escape: coach.onDoubt !== null && coach.close,
    "?": showRules,
  });
  if (!save) return null;

  const solve = () => {
    closeDialog();
    solving.run((options) => think({ type: "solve" }, options));
  };
  const isRemarkBad = remarks.refused || remarks.wrong !== undefined;
  const question = coach.onDoubt && say("Select a cell, and then the height that you doubt.");
  // The first visit ends in a game whose address has `first`.
  const isFirstMove = place.value.first !== undefined && !inProgress(save) && !isWon;
  const firstHelp = isFirstMove ? say("Tap a cell, and then its height. If you are stuck, take a hint.") : null;
  const prompt = question ?? (view?.tone === "bad" ? null : (entry.prompt ?? firstHelp));
  const isAtStart = view?.canUndo === false;
  const fillLabel = view?.fills === "clues" ? t("Trim marks") : t("Fill marks");
  const remark = isWon ? undefined : remarks.message;

  /** What stands beside the status: work that is under way, or the moves that are possible only now and then. */
  const offer = () => {
    if (coach.task.isRunning) return <Progress task={coach.task} label={t("Thinking…")} onCancel={coach.close} />;
    if (solving.isRunning) return <Progress task={solving} label={t("Thinking…")} />;
    if (question) return <Button label={t("Cancel")} onClick={coach.close} />;
    if (!view || isWon) return null;
    if (!settings.value.welcomed && !inProgress(save)) return <Button label={t("How to play")} onClick={showRules} />;
    return (
      <>
        {view.canRedo && <Button label={t("Redo")} icon="redo" look="icon" onClick={press("redo")} />}
        {view.canFinish && <Button label={t("Finish")} look="primary" onClick={press("finish")} />}
        {view.hasPoint && <Button label={t("Back to point")} onClick={press("back")} />}
        {view.hasPoint && <Button label={t("Drop point")} icon="close" look="icon" onClick={press("keep")} />}
      </>
    );
  };
  return (
    <Table
      title={gameName(save)}
      subtitle={creditLine(save.credit)}
      clock={!isWon && <Clock session={session} />}
      actions={
        <Menu
          items={[
            !isWon && { label: t("Check"), icon: "check", run: () => coach.ask("check") },
            !isWon && { label: t("Why not?"), icon: "help", run: () => coach.ask("why-not") },
            !isWon && { label: t("Save point"), icon: "flag", run: press("point") },
            { label: t("Restart"), icon: "turnLeft", run: press("restart") },
            isWon
              ? { label: t("Undo"), icon: "undo", run: press("undo") }
              : { label: t("Solve"), icon: "solve", dialog: "solve" },
            { label: t("This puzzle"), icon: "share", dialog: "puzzle" },
            { label: t("How to play"), icon: "learn", dialog: "rules" },
            { label: t("New puzzle"), icon: "plus", dialog: "new" },
          ]}
        />
      }
      board={entry.board}
      status={(isRemarkBad && remark) || prompt || remark || view?.status || say("Getting the puzzle ready…")}
      tone={isRemarkBad ? "bad" : prompt || remark ? "plain" : view?.tone}
      telling={coach.telling}
      offer={offer()}
      tools={
        <>
          <Button label={t("Undo")} icon="undo" look="tool" disabled={isAtStart} onClick={press("undo")} />
          {entry.eraseTool}
          {entry.rowTool}
          <Button label={fillLabel} icon="fill" look="tool" onClick={press("fill")} />
          <Button label={t("Hint")} icon="hint" look="tool" onClick={() => coach.ask("hint")} />
        </>
      }
      keys={entry.keys}
      isAnswer={save.revealed}
      result={isWon && <Victory session={session} />}
    >
      <RulesDialog rules={view?.board.rules ?? []}>
        <ClassicHelp />
      </RulesDialog>
      <AboutPuzzleDialog save={save} heights={view?.board.heights} />
      <NewGameDialog />
      <Dialog name="solve" title={t("Show the answer?")}>
        <p>
          {save.daily
            ? t("Once you have seen the answer, this puzzle sets no record and adds nothing to your streak.")
            : t("Once you have seen the answer, this puzzle sets no record.")}
        </p>
        <div class="actions">
          <Button label={t("Cancel")} onClick={closeDialog} />
          <Button label={t("Show the answer")} look="primary" onClick={solve} />
        </div>
      </Dialog>
    </Table>
  );
}
