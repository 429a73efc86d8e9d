// One task on its board: a step of a lesson, or a position of practice. In the address, `told` says that its
// introduction has been read.

import { useLayoutEffect } from "preact/hooks";
import { Keys } from "../board/Keys.jsx";
import { Table } from "../board/Table.jsx";
import { City } from "../city/City.jsx";
import { streetPicture } from "../city/street.js";
import { useCoach } from "../game/coach.js";
import { useEntry } from "../game/entry.jsx";
import { movesOf } from "../game/moves.js";
import { amend, place } from "../ui/address.js";
import { Actions } from "../ui/Button.jsx";
import { useShortcuts } from "../ui/keys.js";
import { say, t } from "../words/catalogue.js";

/**
 * @typedef {object} ExerciseProps
 * @property {ReturnType<typeof import("./attempt.js").useAttempt>} attempt
 * @property {string} count Which step this is.
 * @property {Command} next The button that follows it.
 * @property {() => unknown} [onBack] Opens the step before.
 */

/** @param {ExerciseProps & import("../ui/Screen.jsx").ScreenProps} props */
export function Exercise({ attempt, count, next, onBack, menu = [], ...screen }) {
  const { state, remarks } = attempt;
  const [task, view] = [state?.task, state?.outcome.view ?? null];
  const isOpen = task?.stage === "open";
  const has = (/** @type {NonNullable<typeof task>["controls"][number]} */ control) => task?.controls.includes(control);

  const act = async (/** @type {import("./attempt.js").LessonAction} */ action) => {
    if (!isOpen) return;
    amend({ told: "", beat: null, ask: null, at: null });
    await attempt.act(action);
  };
  const moves = movesOf(view, act);
  const coach = useCoach({ logLength: () => state?.attempt.moves.length ?? -1, act, think: attempt.think });
  const entry = useEntry(has("heights") ? view : null, act, { coach, lowerRows: has("marks") ? ["marks"] : [] });
  const dismiss = () => {
    remarks.value = {};
    coach.onCancel();
  };
  const readAgain = () => {
    dismiss();
    amend({ told: null });
  };
  useLayoutEffect(() => {
    if (!coach.telling) entry.selection.value = task?.selection ?? [];
  }, [task?.selection.join(), isOpen, coach.telling?.reasoning]);
  // Choosing another cell answers a refusal, and brings back what the step asks.
  useLayoutEffect(() => {
    if (remarks.peek().refused && remarks.peek().message) remarks.value = {};
  }, [entry.selection.value.join()]);

  /** @type {Command} */
  const onward = { ...next, look: "primary", shortcut: "PageDown", autofocus: state?.attempt.passed };
  /** @returns {import("../board/telling.jsx").Telling | null} */
  function ownTelling() {
    const slip = remarks.value.reasoning;
    if (slip) return { reasoning: slip, ending: { label: t("Try again"), run: dismiss }, onClose: dismiss };
    if (task?.reason && place.value.ask === "why") return { reasoning: task.reason, ending: onward, onClose: dismiss };
    if (!task?.told || (isOpen && "told" in place.value)) return null;
    const begin = { label: t("Next"), run: () => amend({ told: "", beat: null }) };
    return { reasoning: task.told, ending: isOpen ? begin : onward, onBack };
  }

  const answers = view && has("numbers") ? Array.from({ length: view.board.largestClue }, (_, at) => at + 1) : [];
  const answer = (/** @type {number} */ value) => act({ type: "say", value });
  useShortcuts(Object.fromEntries(answers.map((value) => [value, () => answer(value)])));
  /** @type {Commands} */
  const tools = [
    has("undo") && moves.undo,
    { ...entry.erase, hidden: !has("erase") },
    has("fill") && moves.fill,
    has("check") && moves.checkAll,
    task?.told && { label: t("Read again"), icon: "learn", run: readAgain },
    has("hint") && coach.hint,
  ];
  /** @type {Commands} */
  const waysOn = [
    task?.reason && { label: t("Why?"), look: "plain", run: () => amend({ ask: "why", beat: null }) },
    onward,
  ];
  const remark = isOpen && (remarks.value.message ?? coach.answer ?? entry.prompt);
  return (
    <Table
      {...screen}
      kind="exercise"
      subtitle={count}
      parent={{ learn: "" }}
      menu={[has("points") && isOpen && moves.savePoint, ...menu]}
      board={entry.board ?? (view && { view: view.board })}
      picture={task?.sighting && <City {...streetPicture(task.sighting)} />}
      status={remark || task?.says || say("Setting the board…")}
      tone={remarks.value.refused ? "bad" : task?.reason ? "good" : "plain"}
      telling={coach.telling ?? ownTelling()}
      wait={{ task: coach.task, onCancel: dismiss }}
      offers={[isOpen && has("points") && moves.backToPoint]}
      tools={task && (isOpen ? tools : waysOn)}
      commands={[...(screen.commands ?? []), ...(has("marks") ? entry.commands : [])]}
      keys={answers.length ? <Keys kind="numbers" values={answers} onPress={answer} /> : entry.keys}
      result={task?.stage === "won" && <Actions of={waysOn} />}
    />
  );
}
