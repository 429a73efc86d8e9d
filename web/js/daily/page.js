/** @import { Card, DayView, Drawn, Save } from "../bridge.js" */

import { call } from "../engine/engine.js";
import { dailyGame, dayView, shareResult } from "../game/daily.js";
import { showRecords } from "../game/records.js";
import { drawKeptView, keepView } from "../store/views.js";
import { Busy } from "../ui/busy.js";
import { button, el, fill, svgImage } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { isCancel, notify } from "../ui/notices.js";
import { capitalised, counted, range, reason, today } from "../ui/words.js";
import { Calendar } from "./calendar.js";
import { blankCard, puzzleCard } from "./cards.js";

const MIDNIGHT_CHECK_MS = 1000;

/** A newspaper's puzzle page: a day's three puzzles, the streak, and a calendar of past days. */
export class FrontPage {
  #title = el("h2", { tabindex: -1 }, "Daily");
  #date = el("p");
  #toToday = button("Today", () => this.openDay("").then(() => this.#title.focus()));
  #cards = el("ol", { class: "daily-cards", "aria-label": "Puzzles" });
  #note = el("p", { class: "aside" });
  #streak = el("p");
  #share = singleTap(
    button("Share", () => this.#view && shareResult(this.#view), { title: "Share this day’s result" }),
  );
  #standing = el(
    "div",
    { class: "daily-streak", hidden: true },
    this.#streak,
    this.#share,
    button("Records", showRecords),
  );
  #busy = new Busy();
  #calendar = new Calendar(
    (day) => this.openDay(day),
    (month) => this.#show({ day: this.#wanted.day, month }),
  );
  element = el(
    "div",
    { class: "front-page", role: "tabpanel", "aria-labelledby": "tab-daily" },
    el("div", { class: "masthead" }, el("div", { "aria-live": "polite" }, this.#title, this.#date), this.#toToday),
    el("div", { class: "daily-day" }, this.#cards, this.#note, this.#standing),
    this.#calendar.element,
    this.#busy.element,
  );
  /** @type {{day?: string, month?: string}} With no day, the page follows today. */
  #wanted = {};
  /** @type {DayView | null} */
  #view = null;
  #today = "";
  #loading = new AbortController();
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watcher;
  /** @type {Map<string, Drawn>} The puzzles made for their pictures, by day and slot. */
  #drawn = new Map();

  /**
   * @param {(game: Partial<Save> & {puzzle: string}) => void} open
   * @param {(id: string) => void} resume
   */
  constructor(open, resume) {
    this.open = open;
    this.resume = resume;
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden && this.element.isConnected) this.#show(this.#wanted);
    });
  }

  /** @param {string} day Empty for today. */
  enter(day) {
    this.#today = today();
    clearInterval(this.#watcher);
    // A timer set for midnight would miss it when the device sleeps, or changes its zone.
    this.#watcher = setInterval(() => this.#today !== today() && this.#show(this.#wanted), MIDNIGHT_CHECK_MS);
    if (!this.#view) this.#drawMeanwhile();
    return this.openDay(day);
  }

  leave() {
    clearInterval(this.#watcher);
    this.#loading.abort();
    this.#busy.cancel();
  }

  /** @param {string} day Empty for today. */
  async openDay(day) {
    await this.#show(day && day !== today() ? { day } : {});
    this.#title.scrollIntoView({ block: "nearest" });
  }

  /** Until Python is up: today's page as it was last kept, or else the date. */
  #drawMeanwhile() {
    this.#date.textContent = new Date().toLocaleDateString("en-GB", { dateStyle: "full" }).replace(",", "");
    this.#note.textContent = "Three puzzles a day, from quick to hard. Getting them ready…";
    this.#toToday.hidden = true;
    fill(this.#cards, ...range(1, 3).map(blankCard));
    drawKeptView("daily", "days", (/** @type {DayView[]} */ views) => {
      const view = views.find(({ day }) => day === today());
      if (view) this.#draw(view);
    });
  }

  /**
   * @param {{day?: string, month?: string}} wanted
   * @returns {Promise<void>}
   */
  async #show(wanted) {
    this.#loading.abort();
    this.#loading = new AbortController();
    const { signal } = this.#loading;
    [this.#wanted, this.#today] = [wanted, today()];
    try {
      const view = await dayView(wanted, { signal });
      if (signal.aborted) return;
      this.#draw(view);
      // Neither is needed to play, and a puzzle that cannot be made says so when it is pressed.
      Promise.all([this.#illustrate(view, signal), !wanted.day && !wanted.month && keep(view, signal)]).catch(() => {});
    } catch (error) {
      if (isCancel(error) || signal.aborted) return;
      if (wanted.day) {
        notify(`That day could not be opened: ${reason(error)}.`, { topic: "link" });
        return this.#show({});
      }
      this.#note.textContent = capitalised(reason(error));
    }
  }

  /** @param {DayView} view */
  #draw(view) {
    const focused = document.activeElement?.getAttribute("data-focus");
    this.#view = view;
    fill(this.#title, "Daily ", el("span", {}, `No. ${view.number}`));
    this.#date.textContent = view.name;
    this.#toToday.hidden = view.day === today();
    fill(
      this.#cards,
      ...view.cards.map((card) => puzzleCard(card, this.#picture(view, card), () => this.#play(view, card))),
    );
    this.#note.textContent = view.note;
    const streak = view.streak ? `Streak: ${counted(view.streak, "day")}` : "No streak yet";
    fill(this.#streak, el("b", {}, streak), " ", view.streakNote);
    this.#standing.hidden = false;
    this.#share.hidden = !view.share;
    this.#calendar.draw(view.month, view.day);
    /** @type {HTMLElement | null} */ (this.element.querySelector(`[data-focus="${focused}"]`))?.focus({
      preventScroll: true,
    });
  }

  /**
   * What has been made for a card, unless the player has another puzzle in its place.
   * @param {DayView} view
   * @param {Card} card
   */
  #drawnFor({ day }, { slot, puzzle }) {
    const drawn = this.#drawn.get(`${day} ${slot}`);
    return !puzzle || drawn?.puzzle === puzzle ? drawn : undefined;
  }

  /**
   * An empty grid stands in until the puzzle is made.
   * @param {DayView} view
   * @param {Card} card
   */
  #picture(view, card) {
    const svg = this.#drawnFor(view, card)?.picture;
    return el("span", { class: "daily-picture", "--n": card.size }, svg && svgImage(svg));
  }

  /**
   * @param {DayView} view
   * @param {AbortSignal} signal
   */
  async #illustrate(view, signal) {
    for (const [index, card] of view.cards.entries()) {
      if (this.#drawnFor(view, card)) continue;
      const request = { day: view.day, slot: card.slot, puzzle: card.puzzle };
      this.#drawn.set(`${view.day} ${card.slot}`, await call("daily.draw", request, { signal }));
      if (this.#view !== view) return;
      this.#cards.querySelectorAll(".daily-picture")[index].replaceWith(this.#picture(view, card));
    }
  }

  /**
   * @param {DayView} shown
   * @param {Card} pressed
   */
  #play({ day }, { slot }) {
    return this.#busy.run("Making the puzzle…", async (options) => {
      // What is shown may be a kept view, or older than another tab's moves.
      const view = await dayView({ day }, options);
      const [card] = view.cards.filter((one) => one.slot === slot);
      const game = await dailyGame(
        view,
        { ...card, puzzle: card.puzzle ?? this.#drawnFor(view, card)?.puzzle ?? null },
        options,
      );
      if (options.signal.aborted) return;
      if (card.game && card.finished) this.resume(card.game);
      else this.open(game);
    });
  }
}

/**
 * Tomorrow's page is kept with today's, since that is when the player will be back.
 * @param {DayView} view
 * @param {AbortSignal} signal
 */
async function keep(view, signal) {
  const tomorrow = new Date().setHours(36);
  keepView("daily", "days", [view, await dayView({}, { signal }, tomorrow)]);
}
