/** @import { CalendarDay, Month } from "../bridge.js" */
import { button, el, fill, setUsable, smallPrint } from "../ui/dom.js";
import { readKey } from "../ui/keys.js";
import { today } from "../ui/words.js";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
/** @type {Record<string, number>} */
const DAYS_BY_KEY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/**
 * @param {string} day
 * @param {number} count
 */
function daysAfter(day, count) {
  return new Date(Date.parse(day) + count * 86_400_000).toISOString().slice(0, 10);
}

/** A month of days. It is one stop for Tab: the arrows move by days, and Page Up and Down by months. */
export class Calendar {
  #title = el("h3", { id: "daily-month", "aria-live": "polite" });
  #previous = button("Previous month", () => this.#turn(this.#month?.previous), { icon: "previous", iconOnly: true });
  #next = button("Next month", () => this.#turn(this.#month?.next), { icon: "next", iconOnly: true });
  #weeks = el("tbody", { onkeydown: (event) => this.#onKey(event) });
  element = el(
    "section",
    { class: "calendar", "aria-label": "Calendar", hidden: true },
    el("div", { class: "calendar-head" }, this.#title, this.#previous, this.#next),
    el(
      "table",
      { "aria-labelledby": "daily-month" },
      el("thead", {}, el("tr", {}, ...WEEKDAYS.map((abbr) => el("th", { scope: "col", abbr }, abbr.slice(0, 2))))),
      this.#weeks,
    ),
    smallPrint("Each tower is a puzzle solved; a hollow one is begun."),
  );
  /** @type {Month | null} */
  #month = null;

  /**
   * @param {(day: string) => unknown} openDay
   * @param {(day: string) => Promise<unknown>} showMonthOf
   */
  constructor(openDay, showMonthOf) {
    this.openDay = openDay;
    this.showMonthOf = showMonthOf;
  }

  /**
   * @param {Month} month
   * @param {string} chosen
   */
  draw(month, chosen) {
    this.#month = month;
    this.element.hidden = false;
    if (this.#title.textContent !== month.title) this.#title.textContent = month.title;
    setUsable(this.#previous, Boolean(month.previous));
    setUsable(this.#next, Boolean(month.next));
    const cell = (/** @type {CalendarDay | null} */ day) => el("td", {}, day && this.#dayButton(day, chosen));
    fill(this.#weeks, ...month.weeks.map((week) => el("tr", {}, ...week.map(cell))));
    (this.#buttonOf(chosen) ?? this.#weeks.querySelector("button"))?.setAttribute("tabindex", "0");
  }

  /**
   * @param {CalendarDay} entry
   * @param {string} chosen
   */
  #dayButton({ day, label, isOpen, states }, chosen) {
    return el(
      "button",
      {
        type: "button",
        tabindex: -1,
        disabled: !isOpen,
        "data-focus": day,
        "aria-label": label,
        "aria-pressed": String(day === chosen),
        "aria-current": day === today() && "date",
        onclick: () => this.openDay(day),
      },
      String(Number(day.slice(-2))),
      el("span", { class: "towers" }, ...states.map((state) => el("i", { "data-state": state }))),
    );
  }

  /**
   * @param {string} day
   * @returns {HTMLElement | null}
   */
  #buttonOf(day) {
    return this.#weeks.querySelector(`[data-focus="${day}"]`);
  }

  /** @param {string | null} [day] */
  #turn(day) {
    if (day) this.showMonthOf(day);
  }

  /** @param {KeyboardEvent} event */
  async #onKey(event) {
    const [month, name] = [this.#month, readKey(event)?.name ?? ""];
    const from = /** @type {HTMLElement} */ (event.target).dataset.focus;
    if (!month || !from) return;
    const to =
      name in DAYS_BY_KEY ? daysAfter(from, DAYS_BY_KEY[name]) : { PageUp: month.previous, PageDown: month.next }[name];
    if (to === undefined) return;
    event.preventDefault();
    if (!to || to < month.first || to > month.last) return;
    if (!this.#buttonOf(to)) await this.showMonthOf(to);
    this.#weeks.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    this.#buttonOf(to)?.setAttribute("tabindex", "0");
    this.#buttonOf(to)?.focus();
  }
}
