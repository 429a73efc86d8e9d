import { useLayoutEffect } from "preact/hooks";
import { shareCommand } from "../share/Share.jsx";
import { dayView, standing, todaysView } from "../store/records.js";
import { keepSentTime } from "../store/sent.js";
import { amend, andBack, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { refuseLink, report } from "../ui/notices.js";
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
  const asked = [day, month, standing.value];
  const onError = date || month ? refuseLink({ daily: "" }) : report;
  const page = useResult((options) => dayView({ day, month }, options), asked, onError).latest;
  const view = page ?? (day === today.value ? todaysView.value : undefined);
  // A friend's link has a field for each puzzle that they solved. The times are kept, and leave the address.
  useLayoutEffect(() => {
    for (const slot of SLOTS) keepSentTime({ daily: day, slot }, place.peek()[slot]);
    amend(Object.fromEntries(SLOTS.map((slot) => [slot, null])));
  }, [place.value]);
  // A day that is chosen in the calendar may be out of sight.
  useLayoutEffect(() => document.querySelector(".day")?.scrollIntoView({ block: "nearest" }), [view?.day]);

  return (
    <Screen
      title={view ? dayName(view.day) : t("Daily puzzles")}
      subtitle={view && t("Daily {number}", { number: String(view.number) })}
      actions={[
        day !== today.value && { label: t("Today"), look: "quiet", run: () => amend({ daily: "", month: null }) },
        { label: t("Records"), icon: "records", to: andBack({ records: "" }) },
      ]}
      commands={[page?.share && shareCommand({ day: page.day })]}
      kind="page daily"
    >
      {(view || day === today.value) && (
        <div class="day stack">
          <section class="districts dusk card">
            <Puzzles day={view?.day ?? day} view={view} isLarge />
          </section>
          <section class="standing card bar">
            <span class="streak row fine" data-lit={view?.streak || undefined}>
              <Icon name="streak" />
            </span>
            <p class="words" role="status">
              <b>{view && worded(view.streakName)}</b> <small>{view && worded(view.streakNote)}</small>
            </p>
            {page?.share && <Button label={t("Share")} look="primary" dialog="share" />}
          </section>
          <Unfinished view={view} />
        </div>
      )}
      {page && <Calendar month={page.month} chosen={day} cursor={month ?? day} />}
    </Screen>
  );
}
