import { Table } from "../board/Table.jsx";
import { useEntry } from "../classic/entry.jsx";
import { AboutPuzzleDialog, creditLine } from "../game/AboutPuzzle.jsx";
import { Clock } from "../game/Clock.jsx";
import { gameName, gamePlace } from "../game/places.js";
import { useSession, useWin } from "../game/session.js";
import { RulesDialog } from "../help/Help.jsx";
import { queuedPuzzles } from "../store/queue.js";
import { changeSettings } from "../store/settings.js";
import { go, here, openDialog, place, replace } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Menu } from "../ui/Dialog.jsx";
import { undoKeys, useShortcuts } from "../ui/keys.js";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { say, t, worded } from "../words/catalogue.js";
import { ProofHelpDialog } from "./ProofHelp.jsx";
import { PuzzleSettingsDialog } from "./PuzzleSettings.jsx";
import { nextProofGame } from "./supply.js";

/** An empty queue that is opened from Proof is about to be filled for it. */
function openQueue() {
  if (!queuedPuzzles.peek().length) changeSettings({ queueMode: "proof" });
  go({ queue: "", back: here() });
}

/** @param {{id: string}} props */
export function ProofGame({ id }) {
  const session = useSession(id);
  const [save, view, remarks] = [session.save.value, session.view.value, session.remarks.value];
  const solving = useTask();
  const making = useTask();
  const win = useWin(save);
  const isWon = Boolean(view?.finished);
  const press = (/** @type {"undo" | "check" | "restart"} */ type) => () => {
    entry.flush();
    session.act({ type });
  };
  // These are heard before the entry's own keys, since a number is never erased here, but only undone.
  useShortcuts({
    ...undoKeys(press("undo")),
    Backspace: press("undo"),
    Delete: press("undo"),
    Escape: () => (entry.prompt ? entry.board?.onSelect([]) : press("undo")()),
    c: press("check"),
    "?": () => openDialog("proof"),
  });
  const entry = useEntry(view, session.act, { lowerRows: [] });
  if (!save) return null;

  const solve = () => solving.run((options) => session.think({ type: "solve" }, options));
  const watch = () => go({ watch: save.puzzle, back: here() });
  const goOn = async () => {
    const next = await making.run(nextProofGame);
    if (next) replace({ ...gamePlace(next), back: place.peek().back });
  };
  const wait = making.isRunning && <Progress task={making} label={t("Making a puzzle…")} />;
  const how = view?.live && !save.moves.length && <Button label={t("How?")} onClick={() => openDialog("proof")} />;
  const prompt = view?.live && !remarks.refused && entry.prompt;
  const isStuck = view?.live === false && !isWon;
  const counts = (
    <dl class="counts">
      {view?.counts?.map(([name, count]) => (
        <div key={name.text}>
          <dt>{worded(name)}</dt>
          <dd>{count}</dd>
        </div>
      ))}
    </dl>
  );
  return (
    <Table
      title={gameName(save)}
      subtitle={creditLine(save.credit)}
      clock={!isWon && <Clock session={session} />}
      actions={
        <Menu
          items={[
            { label: t("Restart"), icon: "turnLeft", run: press("restart") },
            isWon ? { label: t("Watch"), icon: "play", run: watch } : { label: t("Solve"), icon: "solve", run: solve },
            { label: t("This puzzle"), icon: "share", dialog: "puzzle" },
            { label: t("How Proof works"), icon: "proof", dialog: "proof" },
            { label: t("How to play"), icon: "learn", dialog: "rules" },
            { label: t("Next puzzle"), icon: "plus", run: goOn },
            { label: t("Puzzle settings"), icon: "settings", dialog: "new" },
            { label: t("Puzzle queue"), icon: "queue", run: openQueue },
          ]}
        />
      }
      board={entry.board}
      status={prompt || remarks.message || view?.status || say("Getting the puzzle ready…")}
      tone={remarks.refused && view?.live ? "bad" : view?.tone}
      offer={solving.isRunning ? <Progress task={solving} label={t("Thinking…")} /> : (!isWon && wait) || how}
      tools={
        <>
          <Button
            label={t("Undo")}
            icon="undo"
            look="tool"
            data-urged={isStuck || undefined}
            disabled={view?.canUndo === false}
            onClick={press("undo")}
          />
          <Button label={t("Check all")} icon="check" look="tool" disabled={isStuck} onClick={press("check")} />
          <Button label={t("Watch")} icon="play" look="tool" onClick={watch} />
        </>
      }
      keys={view && [entry.keys, counts]}
      stamp={view?.disproof ? t("No solution") : undefined}
      isAnswer={save.revealed}
      result={
        view?.finished && (
          <div class="result">
            <p aria-live="polite">{worded([view.disproof ?? [], (!save.revealed && win?.says) || []].flat())}</p>
            {counts}
            {wait}
            <div class="actions">
              <Button label={t("Review")} look="quiet" onClick={() => go({ review: id, back: here() })} />
              <Button label={t("Next puzzle")} look="primary" onClick={goOn} />
            </div>
          </div>
        )
      }
    >
      <RulesDialog rules={view?.board.rules ?? []} />
      <ProofHelpDialog />
      <AboutPuzzleDialog save={save} heights={view?.board.heights} />
      <PuzzleSettingsDialog />
    </Table>
  );
}
