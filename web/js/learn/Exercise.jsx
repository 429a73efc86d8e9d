// One task on its board: a step of a lesson, or a position of practice. In the address, `told` says that its
// introduction has been read.

/** @import { ComponentChildren } from "preact" */
/** @import { Telling } from "../board/Table.jsx" */
/** @import { TaskView } from "../bridge.js" */
/** @import { LessonAction, useAttempt } from "./attempt.js" */
import { useLayoutEffect } from "preact/hooks";
import { Keys } from "../board/Keys.jsx";
import { Table } from "../board/Table.jsx";
import { City } from "../city/City.jsx";
import { useCoach } from "../classic/coach.js";
import { useEntry } from "../classic/entry.jsx";
import { RulesDialog } from "../help/Help.jsx";
import { amend, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Menu } from "../ui/Dialog.jsx";
import { undoKeys, useKeys, useShortcuts } from "../ui/keys.js";
import { Progress } from "../ui/Screen.jsx";
import { say, t } from "../words/catalogue.js";
import { streetPicture } from "./street.js";

/**
 * @param {object} props
 * @param {ReturnType<typeof useAttempt>} props.attempt
 * @param {string} props.title
 * @param {string} props.subtitle
 * @param {{label: string, run: () => unknown}} props.onward The button that follows it.
 * @param {Parameters<typeof Menu>[0]["items"]} props.items Those of its menu.
 * @param {() => unknown} [props.onBack] Opens the step before.
 * @param {string} [props.backLabel]
 * @param {boolean} [props.isLast] Whether a whole puzzle here ends its lesson.
 * @param {ComponentChildren} [props.children] Its dialogs.
 */
export function Exercise({ attempt, title, subtitle, onward, items, onBack, backLabel, isLast = false, children }) {
  const { state, remarks, opening, think } = attempt;
  const [task, view] = [state?.task, state?.outcome.view ?? null];
  const isPassed = Boolean(state?.attempt.passed);
  const offers = (/** @type {TaskView["controls"][number]} */ control) => Boolean(task?.controls.includes(control));

  /** @param {LessonAction} action */
  async function act(action) {
    if (isPassed || task?.kind === "worked") return;
    amend({ told: "", beat: null, ask: null, at: null });
    await attempt.act(action);
  }
  const press = (/** @type {"undo" | "fill" | "check" | "point" | "back"} */ type) => () => act({ type });
  const coach = useCoach({ logLength: () => state?.attempt.moves.length ?? -1, act, think });
  const entry = useEntry(offers("heights") ? view : null, act, { lowerRows: offers("marks") ? ["marks"] : [] });
  const hint = () => {
    remarks.value = {};
    coach.ask("hint");
  };
  const readAgain = () => {
    remarks.value = {};
    coach.close();
    amend({ told: null });
  };

  // The cell that is asked about is selected, so that one key answers.
  useLayoutEffect(() => {
    const cell = task?.spots.find((spot) => spot < (view?.board.heights.length ?? 0));
    entry.selection.value = cell === undefined || isPassed || coach.telling ? [] : [cell];
  }, [task?.spots.join(), isPassed, coach.telling?.reasoning]);
  // Choosing another cell answers a refusal, and brings back what the step asks.
  useLayoutEffect(() => {
    if (remarks.peek().refused && remarks.peek().message) remarks.value = {};
  }, [entry.selection.value.join()]);
  useLayoutEffect(() => {
    if (isPassed) /** @type {HTMLElement | null} */ (document.querySelector(".desk .primary"))?.focus();
  }, [isPassed]);

  const isWon = isPassed && Boolean(view?.finished) && task?.kind === "play" && isLast;
  const telling = isWon ? null : (coach.telling ?? ownTelling());

  /** @returns {Telling | null} */
  function ownTelling() {
    const slip = remarks.value.reasoning;
    const forget = () => {
      remarks.value = {};
      amend({ beat: null });
    };
    if (slip) return { reasoning: slip, ending: { label: t("Try again"), run: forget }, onClose: forget };
    if (task?.reason && place.value.ask === "why")
      return { reasoning: task.reason, ending: onward, onClose: coach.close };
    if (!task?.told) return null;
    if (task.kind === "worked") return { reasoning: task.told, ending: onward, caption: t("Example") };
    if (isPassed) return { reasoning: task.told, ending: onward, onBack, caption: t("Well done") };
    const begin = { label: t("Next"), run: () => amend({ told: "", beat: null }) };
    return place.value.told === undefined ? { reasoning: task.told, ending: begin, onBack, caption: "" } : null;
  }

  useShortcuts({
    ...(offers("undo") && undoKeys(press("undo"))),
    m: offers("fill") && press("fill"),
    c: offers("check") && press("check"),
    s: offers("points") && press("point"),
    b: view?.hasPoint && press("back"),
    PageDown: isPassed && !telling && onward.run,
    h: offers("hint") && !telling && !isPassed && hint,
  });

  const tools = (
    <>
      {offers("undo") && (
        <Button label={t("Undo")} icon="undo" look="tool" disabled={!view?.canUndo} onClick={press("undo")} />
      )}
      {offers("erase") && entry.eraseTool}
      {offers("fill") && (
        <Button
          label={view?.fills === "clues" ? t("Trim marks") : t("Fill marks")}
          icon="fill"
          look="tool"
          onClick={press("fill")}
        />
      )}
      {offers("check") && <Button label={t("Check all")} icon="check" look="tool" onClick={press("check")} />}
      {task?.told && <Button label={t("Read again")} icon="learn" look="tool" onClick={readAgain} />}
      {offers("hint") && <Button label={t("Hint")} icon="hint" look="tool" onClick={hint} />}
    </>
  );
  const board = entry.board ?? (view && { view: view.board });
  const remark = remarks.value.message ?? coach.answer;
  const waiting = [opening, coach.task].find((one) => one.isRunning);
  return (
    <Table
      title={title}
      subtitle={<span class="step-count">{subtitle}</span>}
      parent={{ learn: "" }}
      backLabel={backLabel}
      actions={
        <Menu
          items={[
            offers("points") && !isPassed && { label: t("Save point"), icon: "flag", run: press("point") },
            ...items,
          ]}
        />
      }
      board={board && { ...board, view: { ...board.view, flags: { ...board.view.flags, asked: task?.spots ?? [] } } }}
      picture={task?.sighting && <City {...streetPicture(task.sighting)} />}
      status={(isPassed ? null : (remark ?? entry.prompt)) ?? task?.says ?? say("Setting the board…")}
      tone={remarks.value.refused ? "bad" : task?.reason ? "good" : "plain"}
      telling={telling}
      offer={
        waiting
          ? waiting === coach.task && <Progress task={waiting} label={t("Thinking…")} onCancel={coach.close} />
          : view?.hasPoint && !isWon && <Button label={t("Back to point")} onClick={press("back")} />
      }
      tools={
        task?.reason ? (
          <div class="actions">
            <Button label={t("Why?")} onClick={() => amend({ ask: "why", beat: null })} />
            <Button label={onward.label} look="primary" onClick={onward.run} />
          </div>
        ) : (
          tools
        )
      }
      keys={
        view && offers("numbers") ? (
          <Answers largest={view.board.largestClue} onAnswer={(value) => act({ type: "say", value })} />
        ) : (
          entry.keys
        )
      }
      result={
        isWon && (
          <div class="result">
            <div class="actions">
              <Button label={onward.label} look="primary" onClick={onward.run} />
            </div>
          </div>
        )
      }
    >
      {children}
      <RulesDialog rules={view?.board.rules ?? []} />
    </Table>
  );
}

/**
 * The keys that say what a clue sees.
 * @param {{largest: number, onAnswer: (value: number) => unknown}} props
 */
function Answers({ largest, onAnswer }) {
  useKeys(({ digit }) => {
    if (digit) onAnswer(digit);
    return Boolean(digit);
  });
  return <Keys kind="numbers" values={Array.from({ length: largest }, (_, index) => index + 1)} onPress={onAnswer} />;
}
