import { useSignal } from "@preact/signals";
import { amend } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { t } from "../words/catalogue.js";
import { dayName, daysAfter, firstWeekday, today } from "../words/time.js";

/**
 * A month of days. It is one stop for Tab: the arrows move by days, and Page Up and Page Down by months. Choosing a day
 * adds nothing to the browser's history, so Back leaves for where the player came from.
 * @param {{month: import("../bridge.js").Month, chosen: string, cursor: string}} props
 */
export function Calendar({ month: { days, first, last, previous, next }, chosen, cursor }) {
  /** The day that a key has moved to. It takes the focus once Python has given its month. */
  const wanted = useSignal(/** @type {string | null} */ (null));
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const from = wanted.value ?? /** @type {HTMLButtonElement} */ (event.target).value;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }[event.key];
    const to = step ? daysAfter(from, step) : { PageUp: previous, PageDown: next }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!to || to < first || to > last) return;
    wanted.value = to;
    amend({ month: to });
  };
  const column = (/** @type {string} */ day) => ((new Date(day).getUTCDay() + 7 - firstWeekday()) % 7) + 1;
  const stop = days.find(({ day, summary }) => summary && day === cursor) ?? days[0];
  /** @type {(label: string, icon: "back" | "next", day: string | null) => import("preact").VNode} */
  const turner = (label, icon, day) => (
    <Button label={label} icon={icon} look="icon" disabled={!day} run={() => amend({ month: day })} />
  );
  return (
    <section class="calendar card" aria-label={t("Calendar")}>
      <div class="bar">
        <h2 class="words inset" aria-live="polite">
          {dayName(stop.day, { month: "long", year: "numeric" })}
        </h2>
        {turner(t("Previous month"), "back", previous)}
        {turner(t("Next month"), "next", next)}
      </div>
      <div class="days">
        {days.slice(0, 7).map(({ day }) => (
          <small key={day} class="tiny" aria-hidden="true" style={{ gridRow: 1, gridColumn: column(day) }}>
            {dayName(day, { weekday: "short" })}
          </small>
        ))}
        {days.map(({ day, summary, states }) => (
          <Button
            key={day}
            class=""
            label={String(Number(day.slice(-2)))}
            value={day}
            style={{ gridColumn: column(day) }}
            tabIndex={day === stop.day ? 0 : -1}
            autofocus={day === wanted.value}
            disabled={!summary}
            aria-label={summary ? t("{date}: {summary}", { date: dayName(day), summary }) : dayName(day)}
            aria-pressed={day === chosen}
            aria-current={day === today.value && "date"}
            onFocus={() => (wanted.value = null)}
            onKeyDown={onKeyDown}
            run={() => amend({ daily: day === today.value ? "" : day, month: null })}
          >
            <span class="towers">
              {states.map((state, index) => (
                <i key={index} data-state={state} />
              ))}
            </span>
          </Button>
        ))}
      </div>
      <p class="fine">{t("Each tower is a puzzle solved. A hollow one is begun.")}</p>
    </section>
  );
}
