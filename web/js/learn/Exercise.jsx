// One task on its board: a step of a lesson, or a position of practice. In the address, `told` says that its
// introduction has been read.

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
import { undoKeys, useShortcuts } from "../ui/keys.js";
import { Progress } from "../ui/Screen.jsx";
import { say, t } from "../words/catalogue.js";
import { streetPicture } from "./street.js";

/**
 * @typedef {object} ExerciseProps
 * @property {ReturnType<typeof useAttempt>} attempt
 * @property {string} count Which step this is.
 * @property {{label: string, run: () => unknown}} onward The button that follows it.
 * @property {Parameters<typeof Menu>[0]["items"]} items Those of its menu.
 * @property {() => unknown} [onBack] Opens the step before.
 * @property {import("preact").ComponentChildren} [children] Its dialogs.
 */

/** @param {ExerciseProps & import("../ui/Screen.jsx").ScreenProps} props */
export function Exercise({ attempt, count, onward, items, onBack, children, ...screen }) {
  const { state, remarks } = attempt;
  const [task, view] = [state?.task, state?.outcome.view ?? null];
  const isOpen = task?.stage === "open";
  const offers = (/** @type {TaskView["controls"][number]} */ control) => task?.controls.includes(control);

  const act = async (/** @type {LessonAction} */ action) => {
    if (!isOpen) return;
    amend({ told: "", beat: null, ask: null, at: null });
    await attempt.act(action);
  };
  const press = (/** @type {"undo" | "fill" | "check" | "point" | "back"} */ type) => () => act({ type });
  const coach = useCoach({ logLength: () => state?.attempt.moves.length ?? -1, act, think: attempt.think });
  const entry = useEntry(offers("heights") ? view : null, act, { lowerRows: offers("marks") ? ["marks"] : [] });
  const dismiss = () => {
    remarks.value = {};
    coach.close();
  };
  const hint = () => coach.ask("hint");
  const readAgain = () => {
    dismiss();
    amend({ told: null });
  };

  useLayoutEffect(() => {
    entry.selection.value = coach.telling ? [] : (task?.selection ?? []);
  }, [task?.selection.join(), isOpen, coach.telling?.reasoning]);
  // Choosing another cell answers a refusal, and brings back what the step asks.
  useLayoutEffect(() => {
    if (remarks.peek().refused && remarks.peek().message) remarks.value = {};
  }, [entry.selection.value.join()]);
  useLayoutEffect(() => {
    if (state?.attempt.passed) /** @type {HTMLElement | null} */ (document.querySelector(".desk .primary"))?.focus();
  }, [state?.attempt.passed]);

  /** @returns {Telling | null} */
  function ownTelling() {
    const slip = remarks.value.reasoning;
    if (slip) return { reasoning: slip, ending: { label: t("Try again"), run: dismiss }, onClose: dismiss };
    if (task?.reason && place.value.ask === "why") return { reasoning: task.reason, ending: onward, onClose: dismiss };
    if (!task?.told || (isOpen && "told" in place.value)) return null;
    const begin = { label: t("Next"), run: () => amend({ told: "", beat: null }) };
    return { reasoning: task.told, ending: isOpen ? begin : onward, onBack };
  }
  const telling = coach.telling ?? ownTelling();

  const answers = view && offers("numbers") ? Array.from({ length: view.board.largestClue }, (_, at) => at + 1) : [];
  const answer = (/** @type {number} */ value) => act({ type: "say", value });
  useShortcuts({
    ...Object.fromEntries(answers.map((value) => [value, () => answer(value)])),
    ...(offers("undo") && undoKeys(press("undo"))),
    m: offers("fill") && press("fill"),
    c: offers("check") && press("check"),
    s: offers("points") && press("point"),
    b: view?.hasPoint && press("back"),
    h: offers("hint") && isOpen && !telling && hint,
    PageDown: task && !isOpen && !telling && onward.run,
  });

  const fill = view?.fills === "clues" ? t("Trim marks") : t("Fill marks");
  const tools = (
    <>
      {offers("undo") && (
        <Button label={t("Undo")} icon="undo" look="tool" disabled={!view?.canUndo} onClick={press("undo")} />
      )}
      {offers("erase") && entry.eraseTool}
      {offers("fill") && <Button label={fill} icon="fill" look="tool" onClick={press("fill")} />}
      {offers("check") && <Button label={t("Check all")} icon="check" look="tool" onClick={press("check")} />}
      {task?.told && <Button label={t("Read again")} icon="learn" look="tool" onClick={readAgain} />}
      {offers("hint") && <Button label={t("Hint")} icon="hint" look="tool" onClick={hint} />}
    </>
  );
  const waysOn = (
    <div class="actions">
      {task?.reason && <Button label={t("Why?")} onClick={() => amend({ ask: "why", beat: null })} />}
      <Button label={onward.label} look="primary" onClick={onward.run} />
    </div>
  );
  const savePoint = { label: t("Save point"), icon: /** @type {const} */ ("flag"), run: press("point") };
  const backToPoint = isOpen && view?.hasPoint && <Button label={t("Back to point")} onClick={press("back")} />;
  const remark = isOpen && (remarks.value.message ?? coach.answer ?? entry.prompt);
  return (
    <Table
      {...screen}
      subtitle={<span class="step-count">{count}</span>}
      parent={{ learn: "" }}
      actions={<Menu items={offers("points") && isOpen ? [savePoint, ...items] : items} />}
      board={entry.board ?? (view && { view: view.board })}
      picture={task?.sighting && <City {...streetPicture(task.sighting)} />}
      status={remark || task?.says || say("Setting the board…")}
      tone={remarks.value.refused ? "bad" : task?.reason ? "good" : "plain"}
      telling={telling}
      offer={
        coach.task.isRunning ? <Progress task={coach.task} label={t("Thinking…")} onCancel={dismiss} /> : backToPoint
      }
      tools={task?.reason ? waysOn : tools}
      keys={answers.length ? <Keys kind="numbers" values={answers} onPress={answer} /> : entry.keys}
      result={task?.stage === "won" && <div class="result">{waysOn}</div>}
    >
      {children}
      <RulesDialog rules={view?.board.rules ?? []} />
    </Table>
  );
}
