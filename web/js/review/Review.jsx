/** @import { Pace } from "../bridge.js" */
import { Table } from "../board/Table.jsx";
import { gameItem, gamePlace } from "../store/games.js";
import { goBack } from "../ui/address.js";
import { useAnswer } from "../ui/tasks.js";
import { say, t, worded } from "../words/catalogue.js";
import { gameName } from "../words/names.js";
import { duration } from "../words/time.js";

/** @param {{id: string}} props */
export function Review({ id }) {
  const save = gameItem(id).value;
  const { value: view, task } = useAnswer("review", save?.finished ? { save } : null);
  let waiting = task.isRunning ? say("Looking back over the game…") : say("This game could not be reviewed.");
  if (!save?.finished)
    waiting = save ? say("A game has a review once it is finished.") : say("That game is not saved here.");
  const ending = { label: t("Done"), run: () => goBack(gamePlace(id)) };
  return (
    <Table
      title={t("Review")}
      kind="review"
      subtitle={save && gameName(save)}
      parent={save ? gamePlace(id) : { saved: "" }}
      board={view ? { view: view.board } : null}
      status={waiting}
      telling={view && { reasoning: view.reasoning, ending }}
      keys={
        view && (
          <section class="lookback fine" aria-label={t("Your game")}>
            {view.pace && <PaceChart pace={view.pace} />}
            <p class="axis row">
              {view.pace && <span aria-hidden="true">{duration(0)}</span>}
              <span>{worded(view.summary)}</span> <b>{view.time}</b>
            </p>
            {view.story && <p>{worded(view.story)}</p>}
            {view.heading && <h2>{worded(view.heading)}</h2>}
          </section>
        )
      }
    />
  );
}

/**
 * The towers that stood as time went by, in steps, with the longest stall marked.
 * @param {{pace: Pace}} props
 */
function PaceChart({ pace: { points, stall } }) {
  const steps = `M0 1${points.map(([time, towers]) => `H${time}V${1 - towers}`).join("")}H1`;
  return (
    <svg class="pace" viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={t("Towers built over time")}>
      <path class="built" d={`${steps}V1z`} />
      <rect x={stall[0]} width={stall[1] - stall[0]} height="1" />
      <path class="steps" d={steps} />
    </svg>
  );
}
