// What Python has to say about the draft, and what can be done about it.

/** @import { DraftView } from "../bridge.js" */
import { useSignal } from "@preact/signals";
import { Grade } from "../game/AboutPuzzle.jsx";
import { andBack } from "../ui/address.js";
import { Menu } from "../ui/Button.jsx";
import { Progress } from "../ui/Progress.jsx";
import { useAnswer } from "../ui/tasks.js";
import { say, t, worded } from "../words/catalogue.js";
import { show } from "./showing.js";

/** @typedef {ReturnType<typeof useReport>} Report */

/** @param {DraftView | null} view The report grows stage by stage. An edit drops it, and never waits for it. */
export function useReport(view) {
  const attempt = useSignal(0);
  const question = view && { puzzle: view.puzzle, intended: view.intended, attempt: attempt.value };
  const { value, task } = useAnswer("workshop.report", question, { background: true });
  const unfinished = value ? value.unfinished : say("Stopped before finding out whether there is a solution.");
  const goOn = !task.isRunning && unfinished && { label: t("Go on"), run: () => (attempt.value += 1) };
  return { solutions: [], ...value, unfinished, task, goOn };
}

/** @param {DraftView} view */
export function explanationOf({ puzzle, credit }) {
  return andBack({ explain: puzzle, ...credit });
}

/** @type {(view: DraftView, report: Report) => Commands[0]} */
export function nextCommand(view, { verdict, goOn }) {
  if (!verdict) return goOn;
  const byVerdict = {
    empty: { label: t("Paste"), dialog: "paste" },
    none: { label: t("Mend it"), dialog: "mend" },
    one: { label: t("Explain"), to: explanationOf(view) },
    several: { label: t("Make unique"), dialog: "aim" },
  };
  return { ...byVerdict[verdict], look: "primary" };
}

/** @param {{view: DraftView, report: Report}} props */
export function Details({ view, report: { verdict, status = [], details = [], unfinished, task, goOn } }) {
  const aim = verdict === "one" ? t("Set level") : t("Make unique");
  return (
    <>
      <div class="findings stack near" aria-live="polite">
        <h3>{worded(status)}</h3>
        {verdict === "one" && <Grade puzzle={view.puzzle} />}
        {details.length > 0 && <p>{worded(details)}</p>}
        <Progress task={task} />
        {goOn && unfinished && <p>{worded(unfinished)}</p>}
      </div>
      <Menu
        of={[
          goOn && { ...goOn, icon: "play" },
          verdict !== "empty" && { label: t("Explain"), icon: "hint", to: explanationOf(view) },
          verdict === "one" && { label: t("Spare numbers"), icon: "erase", run: () => show("spare") },
          verdict === "several" && { label: t("Browse"), icon: "solve", run: () => show("solution") },
          verdict && verdict !== "none" && { label: aim, icon: "settings", dialog: "aim" },
        ]}
      />
    </>
  );
}
