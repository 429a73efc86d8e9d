// What Python has to say about the draft, and what can be done about it.

/** @import { DraftView, ReportStage } from "../bridge.js" */
import { useSignal } from "@preact/signals";
import { call } from "../engine/engine.js";
import { Grade } from "../game/AboutPuzzle.jsx";
import { andBack } from "../ui/address.js";
import { Menu } from "../ui/Button.jsx";
import { Progress } from "../ui/Progress.jsx";
import { useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { show } from "./showing.js";

/** @typedef {ReturnType<typeof useReport>} Report */

/**
 * The report grows stage by stage. An edit drops it, and never waits for it.
 * @param {DraftView | null} view
 */
export function useReport(view) {
  const { puzzle, intended = [] } = view ?? {};
  const gathered = useSignal(/** @type {ReportStage & {puzzle?: string}} */ ({}));
  const attempt = useSignal(0);
  /** @type {ReportStage} */
  const known = puzzle && gathered.value.puzzle === puzzle ? gathered.value : { stages: ["workshop.verdict"] };
  const { task } = useResult(
    async (options) => {
      for (let found = known; puzzle && found.stages?.length; ) {
        const [stage, ...later] = found.stages;
        const more = await call(stage, { puzzle, filled: found.contents?.heights }, { ...options, background: true });
        const details = [...(found.details ?? []), ...(more.details ?? [])];
        found = { ...found, ...more, details, stages: [...later, ...(more.stages ?? [])] };
        if (!options.signal?.aborted) gathered.value = { ...found, puzzle };
      }
    },
    [puzzle, attempt.value],
  );
  const others = known.solutions?.filter((grid) => `${grid}` !== `${intended}`) ?? [];
  return {
    ...known,
    /** The one that the setter started from is the first. */
    solutions: intended.length ? [intended, ...others] : others,
    hasMore: known.hasMore ?? !known.verdict,
    task,
    /** The stage before which Cancel stopped it. */
    stoppedAt: task.isRunning ? undefined : known.stages?.[0],
    goOn: () => (attempt.value += 1),
  };
}

/** @param {DraftView} view */
export function explanationOf({ puzzle, credit }) {
  return andBack({ explain: puzzle, ...credit });
}

/** @type {(view: DraftView, report: Report) => Command | undefined} */
export function nextCommand(view, { verdict, stoppedAt, goOn }) {
  if (!verdict) return stoppedAt && { label: t("Go on"), run: goOn };
  const byVerdict = {
    empty: { label: t("Paste"), dialog: "paste" },
    none: { label: t("Mend it"), dialog: "mend" },
    one: { label: t("Explain"), to: explanationOf(view) },
    several: { label: t("Make unique"), dialog: "aim" },
  };
  return { ...byVerdict[verdict], look: "primary" };
}

/** @param {{view: DraftView, report: Report}} props */
export function Details({ view, report: { verdict, status = [], details = [], stoppedAt, task, goOn } }) {
  const stillUnknown = {
    "workshop.verdict": t("Stopped before finding out whether there is a solution."),
    "workshop.clash": t("Stopped before finding out which numbers clash."),
    "workshop.grade": t("Stopped before finding out the level."),
    "workshop.rivals": t("Stopped before counting the solutions."),
    "workshop.reach": t("Stopped before finding out how far reasoning gets."),
    "workshop.possible": t("Stopped before finding out what each cell can hold."),
  };
  const aim = verdict === "one" ? t("Set level") : t("Make unique");
  return (
    <>
      <div class="findings stack near" aria-live="polite">
        <h3>{worded(status)}</h3>
        {verdict === "one" && <Grade puzzle={view.puzzle} />}
        {details.length > 0 && <p>{worded(details)}</p>}
        <Progress task={task} />
        {stoppedAt && <p>{stillUnknown[stoppedAt]}</p>}
      </div>
      <Menu
        of={[
          stoppedAt && { label: t("Go on"), icon: "play", run: goOn },
          verdict !== "empty" && { label: t("Explain"), icon: "hint", to: explanationOf(view) },
          verdict === "one" && { label: t("Spare numbers"), icon: "erase", run: () => show("spare") },
          verdict === "several" && { label: t("Browse"), icon: "solve", run: () => show("solution") },
          verdict && verdict !== "none" && { label: aim, icon: "settings", dialog: "aim" },
        ]}
      />
    </>
  );
}
