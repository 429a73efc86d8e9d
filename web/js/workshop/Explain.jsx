// A puzzle's explained solution. The address holds the `step`, from 1, and the `beat`.

/** @import { Outline } from "../bridge.js" */
import { useLayoutEffect } from "preact/hooks";
import { Table } from "../board/Table.jsx";
import { call, refusal } from "../engine/engine.js";
import { openGame } from "../game/starting.js";
import { noteAnswerShown } from "../store/seen.js";
import { amend, andBack, closeDialog, go, goBack, place } from "../ui/address.js";
import { Buttons } from "../ui/Button.jsx";
import { useShortcuts } from "../ui/keys.js";
import { useAnswer } from "../ui/tasks.js";
import { say, t, worded } from "../words/catalogue.js";
import { creditLine, linkRefusal } from "../words/names.js";

/**
 * @param {number} index
 * @param {number} [beat]
 */
function goToStep(index, beat) {
  amend({ step: index + 1, beat: beat || null });
}

/** @param {{puzzle: string}} props */
export function Explain({ puzzle }) {
  const { value: outline, refused, task } = useAnswer("walkthrough.outline", { puzzle }, { onError: refusal });
  useLayoutEffect(() => outline && noteAnswerShown(puzzle), [outline]);
  const last = outline ? outline.titles.length - 1 : 0;
  const index = Math.max(0, Math.min(Math.trunc(Number(place.value.step)) - 1 || 0, last));
  // The steps on both sides come too, so that Next and Previous need not wait.
  const near = useAnswer("walkthrough.near", outline ? { puzzle, index } : null).latest ?? [];
  // After a jump, the step from before stays, under its own number, until the next has come.
  const shown = near.find((step) => step.index === index) ?? near.at(0);
  const heights = shown?.reasoning.beats[0].overlay.contents?.heights;
  const position = { puzzle: outline?.puzzle ?? puzzle, heights };
  const checked = useAnswer("workshop.check", position, { onError: refusal }).latest;

  const { title, author } = place.value;
  const credit = title || author ? { title, author } : null;
  const play = async (/** @type {import("../ui/tasks.js").TaskOptions} */ options) => {
    const moves = await call("walkthrough.moves", { puzzle, index }, options);
    go(andBack(await openGame("classic", puzzle, { moves, credit }, options)));
  };
  const { titles = [], hard = [] } = outline ?? {};
  const nextHard = hard.find((one) => one > index) ?? hard.at(0) ?? index;
  const steps = outline && <StepList outline={outline} index={index} />;
  /** @type {import("../ui/commands.js").Commands} */
  const tools = [
    { label: t("All steps"), icon: "queue", disabled: !outline, dialog: "steps", content: steps },
    { label: t("Next hard step"), icon: "flag", disabled: nextHard === index, run: () => goToStep(nextHard) },
    { label: t("Play from here"), icon: "play", disabled: index === last, job: play },
  ];
  const beatsBefore = near.find((step) => step.index === index - 1)?.reasoning.beats.length ?? 1;
  const onBack = index > 0 ? () => goToStep(index - 1, beatsBefore - 1) : undefined;
  const ending = index < last ? { label: t("Next"), run: () => goToStep(index + 1) } : undefined;
  useShortcuts({ ArrowLeft: index > 0 && (() => goToStep(index - 1)), ArrowRight: ending?.run });
  return (
    <Table
      title={
        shown && shown.index < last ? t("Step {step} of {steps}", { step: shown.index + 1, steps: last }) : t("Explain")
      }
      subtitle={creditLine(credit)}
      board={checked ? { view: checked.board } : null}
      status={refused ? linkRefusal(refused) : say("Working out the steps…")}
      tone={refused ? "bad" : "plain"}
      wait={{ task, onCancel: () => goBack() }}
      telling={shown && { reasoning: shown.reasoning, ending, onBack }}
      commands={tools}
      keys={
        <div class="step-picker">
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
          <div class="tools">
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
