/** @import { DayView, GameView, Outcome, Save } from "../bridge.js" */
/** @import { Session } from "../game/session.js" */
import { dailyGame, dayView, shareResult } from "../game/daily.js";
import { showReview } from "../game/review.js";
import { addToRecords } from "../store/records.js";
import { button, el } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { report } from "../ui/notices.js";
import { capitalised, duration } from "../ui/words.js";
import { startNext } from "./new-game.js";

/** What takes the keypad's place after a win. It also enters the win in the records. */
export class Victory {
  #praise = el("p");
  // The last height may be tapped twice, and the second tap lands here.
  #review = singleTap(button("Review", () => showReview(this.session.save)));
  #share = singleTap(button("Share", () => this.#day && shareResult(this.#day)));
  #next = singleTap(button("Next puzzle", () => this.#goOn(), { primary: true }));
  element = el("div", { class: "victory" }, this.#praise, el("div", {}, this.#review, this.#share, this.#next));
  /** @type {DayView | null} The day of a daily puzzle that is won. */
  #day = null;
  /** @type {WeakSet<Save>} Wins that are on their way into the records. */
  #recording = new WeakSet();

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /**
   * @param {GameView} view
   * @param {Outcome} [outcome]
   */
  draw(view, outcome) {
    const { save } = this.session;
    if (!view.finished || !save) {
      this.#day = null;
      return;
    }
    if (!this.#card) this.#day = null;
    this.#label(save);
    if (outcome) this.#settle(save).catch(report);
  }

  get #card() {
    return this.#day?.cards.find(({ puzzle }) => puzzle === this.session.save?.puzzle);
  }

  /** @param {Save} save */
  #label(save) {
    const next = this.#card?.next;
    this.#praise.textContent = save.praise ?? "";
    this.#share.hidden = !this.#day?.share;
    this.#next.textContent = next ? `Next: ${capitalised(next)}` : save.daily ? "Daily page" : "Next puzzle";
  }

  /** @param {Save} save */
  async #settle(save) {
    if (save.moves.length && !save.praise) await this.#record(save);
    // A day that the Daily tab does not have, as after the clock was put back, leads on to no other puzzle.
    const day = save.daily ? await dayView({ day: save.daily }).catch(() => null) : null;
    if (save !== this.session.save) return;
    this.#day = day;
    this.#label(save);
  }

  /**
   * A game is entered once, at its first win, and its save keeps what was said.
   * @param {Save} save
   */
  async #record(save) {
    if (this.#recording.has(save)) return;
    this.#recording.add(save);
    const win = { ...save };
    const { earned } = await addToRecords({ win }).finally(() => this.#recording.delete(save));
    const praise = win.revealed ? earned : `Finished in ${duration(win.elapsed)}. ${earned}`.trim();
    if (save === this.session.save) this.session.annotate({ praise });
  }

  async #goOn() {
    const { session } = this;
    const [daily, slot] = [session.save?.daily, this.#card?.next];
    if (!daily) return startNext(session);
    if (!slot) return location.assign(`#daily=${daily}`);
    const game = await session.busy.run("Making the puzzle…", async (options) => {
      const view = await dayView({ day: daily }, options);
      return dailyGame(view, view.cards.filter((card) => card.slot === slot)[0], options);
    });
    if (game) await session.open(game.puzzle, game);
  }
}
