/** @import { DayView } from "../bridge.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { refusal } from "../engine/engine.js";
import { ShareDialog } from "../share/Share.jsx";
import { dayView, standing, todaysView } from "../store/records.js";
import { keepSentTime } from "../store/sent.js";
import { amend, go, here, openDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { Screen } from "../ui/Screen.jsx";
import { useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { dayName, today } from "../words/time.js";
import { Calendar } from "./Calendar.jsx";
import { Puzzles, SLOTS, Unfinished } from "./Puzzles.jsx";

/** @param {{date: string}} props With no date it is today's, and turns at midnight. */
export function Daily({ date }) {
  const { month } = place.value;
  const day = date || today.value;
  const { latest } = useResult(
    (options) =>
      dayView({ day, month }, options).then(
        (page) => ({ page, refused: null }),
        (error) => ({ page: null, refused: refusal(error) }),
      ),
    [day, month, standing.value],
  );
  useSentTimes(day);
  const view = latest?.page ?? (day === today.value ? todaysView.value : undefined);
  const toToday = () => amend({ daily: "", month: null });
  const actions = (
    <>
      {day !== today.value && <Button label={t("Today")} look="quiet" onClick={toToday} />}
      <Button label={t("Records")} icon="records" look="icon" onClick={() => go({ records: "", back: here() })} />
    </>
  );
  if (latest?.refused) {
    return (
      <Screen title={t("Daily puzzles")} actions={actions}>
        <p role="status">{worded(latest.refused)}</p>
      </Screen>
    );
  }
  return (
    <Screen
      title={view ? dayName(view.day) : t("Daily puzzles")}
      subtitle={view && t("Daily {number}", { number: String(view.number) })}
      actions={actions}
      kind="page daily"
    >
      {(view || day === today.value) && <Day day={view?.day ?? day} view={view} />}
      {latest?.page && <Calendar month={latest.page.month} chosen={day} cursor={month ?? day} />}
      <ShareDialog day={view?.share && view.day} />
    </Screen>
  );
}

/**
 * A friend's link has a field for each puzzle that they solved. The times are kept, and leave the address.
 * @param {string} day
 */
function useSentTimes(day) {
  const fields = place.value;
  useLayoutEffect(() => {
    for (const slot of SLOTS) keepSentTime({ daily: day, slot }, fields[slot]);
    amend(Object.fromEntries(SLOTS.map((slot) => [slot, null])));
  }, [fields]);
}

/** @param {{day: string, view?: DayView}} props */
function Day({ day, view }) {
  const top = useRef(/** @type {HTMLDivElement | null} */ (null));
  // A day that is chosen in the calendar may be out of sight.
  useLayoutEffect(() => top.current?.scrollIntoView({ block: "nearest" }), [day]);
  return (
    <div class="day stack" ref={top}>
      <section class="districts dusk card">
        <Puzzles day={day} view={view} isLarge />
      </section>
      <section class="standing card">
        <span class="streak" data-lit={view?.streak || undefined}>
          <Icon name="streak" />
        </span>
        <p role="status">
          <b>{view && worded(view.streakName)}</b> <small>{view && worded(view.note ?? view.streakNote)}</small>
        </p>
        {view?.share && <Button label={t("Share")} look="primary" onClick={() => openDialog("share")} />}
      </section>
      <Unfinished view={view} />
    </div>
  );
}
