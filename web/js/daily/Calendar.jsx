/** @import { CalendarDay, Month } from "../bridge.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { amend } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { readKey } from "../ui/keys.js";
import { t } from "../words/catalogue.js";
import { dayName, daysAfter, today } from "../words/time.js";

const A_MONDAY = "2026-01-05";
const WEEK = [0, 1, 2, 3, 4, 5, 6].map((count) => daysAfter(A_MONDAY, count));
/** @type {Record<string, number>} */
const DAYS_BY_KEY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/**
 * A month of days. It is one stop for Tab: the arrows move by days, and Page Up and Page Down by months.
 * @param {{month: Month, chosen: string, cursor: string}} props The address's `month` is the cursor.
 */
export function Calendar({ month, chosen, cursor }) {
  const weeks = useRef(/** @type {HTMLTableSectionElement | null} */ (null));
  const wanted = useRef(/** @type {string | null} */ (null));
  // A day of another month can take the focus only once Python has given that month.
  useLayoutEffect(() => {
    const button = weeks.current?.querySelector(`[value="${wanted.current}"]`);
    if (!(button instanceof HTMLElement)) return;
    button.focus();
    wanted.current = null;
  });
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => {
    const name = readKey(event)?.name ?? "";
    const from = wanted.current ?? /** @type {HTMLButtonElement} */ (event.target).value;
    const to =
      name in DAYS_BY_KEY ? daysAfter(from, DAYS_BY_KEY[name]) : { PageUp: month.previous, PageDown: month.next }[name];
    if (to === undefined) return;
    event.preventDefault();
    if (!to || to < month.first || to > month.last) return;
    wanted.current = to;
    amend({ month: to });
  };
  const stop = month.weeks.flat().some((entry) => entry?.isOpen && entry.day === cursor) ? cursor : month.start;
  /** @type {(label: string, icon: "back" | "next", day: string | null) => import("preact").VNode} */
  const turner = (label, icon, day) => (
    <Button label={label} icon={icon} look="icon" disabled={!day} onClick={() => amend({ month: day })} />
  );
  return (
    <section class="calendar card" aria-label={t("Calendar")}>
      <div class="calendar-head">
        <h2 aria-live="polite">{dayName(month.start, { month: "long", year: "numeric" })}</h2>
        {turner(t("Previous month"), "back", month.previous)}
        {turner(t("Next month"), "next", month.next)}
      </div>
      <table>
        <thead>
          <tr>
            {WEEK.map((day) => (
              <th key={day} scope="col" abbr={dayName(day, { weekday: "long" })}>
                {dayName(day, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody ref={weeks} onKeyDown={onKeyDown}>
          {month.weeks.map((week, row) => (
            <tr key={row}>
              {week.map((entry, column) => (
                <td key={column}>
                  {entry && <Day entry={entry} isChosen={entry.day === chosen} isStop={entry.day === stop} />}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="fine">{t("Each tower is a puzzle solved. A hollow one is begun.")}</p>
    </section>
  );
}

/**
 * Choosing a day adds nothing to the browser's history, so Back leaves for where the player came from.
 * @param {{entry: CalendarDay, isChosen: boolean, isStop: boolean}} props
 */
function Day({ entry: { day, summary, isOpen, states }, isChosen, isStop }) {
  const date = dayName(day);
  return (
    <button
      type="button"
      value={day}
      tabIndex={isStop ? 0 : -1}
      disabled={!isOpen}
      aria-label={summary ? t("{date}: {summary}", { date, summary }) : date}
      aria-pressed={isChosen}
      aria-current={day === today.value && "date"}
      onClick={() => amend({ daily: day === today.value ? "" : day, month: null })}
    >
      <span class="towers">{isOpen && states.map((state, index) => <i key={index} data-state={state} />)}</span>
      {Number(day.slice(-2))}
    </button>
  );
}
