// A puzzle's explained solution. The address holds the `step`, from 1, and the `beat`.

/** @import { Outline } from "../bridge.js" */
import { useLayoutEffect } from "preact/hooks";
import { Table } from "../board/Table.jsx";
import { call, refusal } from "../engine/engine.js";
import { creditLine } from "../game/AboutPuzzle.jsx";
import { gamePlace, linkRefusal } from "../game/places.js";
import { openGame } from "../game/starting.js";
import { RulesDialog } from "../help/Help.jsx";
import { noteAnswerShown } from "../store/seen.js";
import { amend, closeDialog, go, here, openDialog, place, placeAt, returnTo } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { useShortcuts } from "../ui/keys.js";
import { Progress } from "../ui/Screen.jsx";
import { useAnswer, useTask } from "../ui/tasks.js";
import { say, t, worded } from "../words/catalogue.js";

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
  const stepAt = (/** @type {number} */ wanted) => near.find((step) => step.index === wanted)?.reasoning;
  const shown = stepAt(index) ?? near.at(0)?.reasoning;
  const heights = shown?.beats[0].overlay.contents?.heights;
  const position = { puzzle: outline?.puzzle ?? puzzle, heights };
  const checked = useAnswer("workshop.check", position, { onError: refusal }).latest;

  const { title, author, back } = place.value;
  const credit = title || author ? { title, author } : null;
  const starting = useTask();
  const playFromHere = async () => {
    const id = await starting.run(async (options) => {
      const moves = await call("walkthrough.moves", { puzzle, index }, options);
      return openGame("classic", puzzle, { moves, credit });
    });
    if (id) go({ ...gamePlace(id), back: here() });
  };
  const onBack = index > 0 ? () => goToStep(index - 1, (stepAt(index - 1)?.beats.length ?? 1) - 1) : undefined;
  const ending = index < last ? { label: t("Next"), run: () => goToStep(index + 1) } : undefined;
  useShortcuts({ ArrowLeft: index > 0 && (() => goToStep(index - 1)), ArrowRight: ending?.run });
  return (
    <Table
      title={outline && index < last ? t("Step {step} of {steps}", { step: index + 1, steps: last }) : t("Explain")}
      subtitle={creditLine(credit)}
      board={checked ? { view: checked.board } : null}
      status={refused ? linkRefusal(refused) : say("Working out the steps…")}
      tone={refused ? "bad" : "plain"}
      offer={<Progress task={task} label={t("Thinking…")} onCancel={() => returnTo(placeAt(back ?? "#home"))} />}
      telling={shown && { reasoning: shown, ending, onBack }}
      keys={<StepPicker outline={outline} index={index} onPlay={playFromHere} />}
    >
      <RulesDialog rules={checked?.board.rules ?? []} />
      <Dialog name="steps" title={t("All steps")}>
        {outline && <StepList outline={outline} index={index} />}
      </Dialog>
    </Table>
  );
}

/** @param {{outline: Outline | undefined, index: number, onPlay: () => unknown}} props */
function StepPicker({ outline, index, onPlay }) {
  const { titles = [], hard = [] } = outline ?? {};
  const last = Math.max(titles.length - 1, 0);
  const nextHard = hard.find((one) => one > index) ?? hard.at(0) ?? index;
  const goToHard = () => goToStep(nextHard);
  const listSteps = () => openDialog("steps");
  return (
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
        <Button label={t("All steps")} icon="queue" look="tool" disabled={!outline} onClick={listSteps} />
        <Button label={t("Next hard step")} icon="flag" look="tool" disabled={nextHard === index} onClick={goToHard} />
        <Button label={t("Play from here")} icon="play" look="tool" disabled={index === last} onClick={onPlay} />
      </div>
    </div>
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
