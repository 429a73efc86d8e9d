/** @import { Session } from "../game/session.js" */
import { gamePlace } from "../game/places.js";
import { openDaily } from "../game/starting.js";
import { go, here, replace } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { slotName } from "../words/names.js";
import { nextGame } from "./NewGame.jsx";

/**
 * What a win has earned, and the ways on from it.
 * @param {{session: Session}} props
 */
export function Victory({ session }) {
  const task = useTask();
  const daily = session.nextDaily.value;
  const isDaily = Boolean(session.save.value?.daily);
  const goOn = async () => {
    if (isDaily && !daily) return go({ daily: "" });
    const id = await task.run((options) => (daily ? openDaily(daily.day, daily.slot, options) : nextGame(options)));
    if (id) replace(gamePlace(id));
  };
  const label = daily
    ? t("Next: {puzzle}", { puzzle: slotName(daily.slot) })
    : isDaily
      ? t("Calendar")
      : t("Next puzzle");
  return (
    <div class="result">
      <p aria-live="polite">{worded(session.won.value ?? [])}</p>
      <div class="actions">
        <Progress task={task} label={t("Making a puzzle…")} />
        <Button label={t("Review")} look="quiet" onClick={() => go({ review: session.id, back: here() })} />
        <Button label={label} look="primary" disabled={!session.won.value} onClick={goOn} />
      </div>
    </div>
  );
}
