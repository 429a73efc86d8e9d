// A puzzle's explained solution. The address holds the `step`, from 1, and the `beat`.

/** @import { Outline } from "../bridge.js" */
import { Table } from "../board/Table.jsx";
import { call } from "../engine/engine.js";
import { openGame } from "../game/starting.js";
import { useAnswerShown } from "../store/seen.js";
import { amend, andBack, closeDialog, go, goBack, place } from "../ui/address.js";
import { Buttons } from "../ui/Button.jsx";
import { refuseLink } from "../ui/notices.js";
import { useAnswer } from "../ui/tasks.js";
import { say, t, worded } from "../words/catalogue.js";
import { creditLine } from "../words/names.js";

/**
 * @param {number} index
 * @param {number} [beat]
 */
function goToStep(index, beat) {
  amend({ step: index + 1, beat: beat || null });
}

/** @param {{puzzle: string}} props */
export function Explain({ puzzle }) {
  const { value: outline, task } = useAnswer("walkthrough.outline", { puzzle }, { onError: refuseLink() });
  useAnswerShown(outline && puzzle);
  const last = outline ? outline.titles.length - 1 : 0;
  const index = Math.max(0, Math.min(Math.trunc(Number(place.value.step)) - 1 || 0, last));
  // The steps on both sides come too, so that Next and Previous need not wait.
  const near = useAnswer("walkthrough.near", outline ? { puzzle, index } : null).latest ?? [];
  // After a jump, the step from before stays, under its own number, until the next has come.
  const shown = near.find((one) => one.index === index) ?? near.at(0);
  const step = (shown?.index ?? last) + 1;
  const heights = shown?.reasoning.beats[0].overlay.contents?.heights;
  const position = { puzzle: outline?.puzzle ?? puzzle, heights };
  const checked = useAnswer("workshop.check", position, { onError: refuseLink() }).latest;

  const { title, author } = place.value;
  const credit = title || author ? { title, author } : null;
  const play = async (/** @type {JobOptions} */ options) => {
    const moves = await call("walkthrough.moves", { puzzle, index }, options);
    go(andBack(await openGame("classic", puzzle, { moves, credit }, options)));
  };
  const { titles = [], hard = [] } = outline ?? {};
  const nextHard = hard.find((one) => one > index) ?? hard.at(0) ?? index;
  const steps = outline && <StepList outline={outline} index={index} />;
  /** @type {Commands} */
  const tools = [
    { label: t("All steps"), icon: "queue", disabled: !outline, dialog: "steps", content: steps },
    { label: t("Next hard step"), icon: "flag", disabled: nextHard === index, run: () => goToStep(nextHard) },
    { label: t("Play from here"), icon: "play", disabled: index === last, job: play },
  ];
  const beatsBefore = near.find((one) => one.index === index - 1)?.reasoning.beats.length ?? 1;
  const onBack = index > 0 ? () => goToStep(index - 1, beatsBefore - 1) : undefined;
  const ending = index < last ? { label: t("Next"), run: () => goToStep(index + 1) } : undefined;
  const arrows = [
    index > 0 && { label: t("Previous step"), shortcut: "ArrowLeft", run: () => goToStep(index - 1) },
    ending && { ...ending, label: t("Next step"), shortcut: "ArrowRight" },
  ];
  return (
    <Table
      title={step <= last ? t("Step {step} of {steps}", { step, steps: last }) : t("Explain")}
      subtitle={creditLine(credit)}
      board={checked ? { view: checked.board } : null}
      status={say("Working out the steps…")}
      wait={{ task, onCancel: () => goBack() }}
      telling={shown && { reasoning: shown.reasoning, ending, onBack }}
      commands={[...tools, ...arrows]}
      keys={
        <div>
          <div class="scrubber">
            {hard.map((one) => (
              <i key={one} style={{ "--at": one / last }} />
            ))}
            <input
              type="range"
              max={last}
              value={index}
              aria-label={t("Step")}
              aria-valuetext={`${index + 1}, ${worded(titles[index] ?? "")}`}
              onInput={(event) => goToStep(event.currentTarget.valueAsNumber)}
            />
          </div>
          <div class="tools bar">
            <Buttons of={tools} look="tool" />
          </div>
        </div>
      }
    />
  );
}

/** @param {{outline: Outline, index: number}} props */
function StepList({ outline: { titles, hard }, index }) {
  const choose = (/** @type {number} */ chosen) => {
    closeDialog();
    goToStep(chosen);
  };
  return (
    <ol class="step-list">
      {titles.map((title, one) => (
        <li key={one}>
          <button
            type="button"
            class="button item"
            aria-current={one === index && "step"}
            autofocus={one === index}
            onClick={() => choose(one)}
          >
            <span class="fine">{one < titles.length - 1 && one + 1}</span> {worded(title)}{" "}
            {hard.includes(one) && <b>{t("hard step")}</b>}
          </button>
        </li>
      ))}
    </ol>
  );
}
