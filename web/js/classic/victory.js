/** @import { GameView, Outcome, Save } from "../bridge.js" */
/** @import { Session } from "../game/session.js" */
import { records } from "../store/records.js";
import { button, el } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { report } from "../ui/notices.js";
import { duration } from "../ui/words.js";
import { startNext } from "./new-game.js";

/** What takes the keypad's place after a win. It also enters the win in the records. */
export class Victory {
  #praise = el("p");
  #next = singleTap(button("Next puzzle", () => startNext(this.session), { primary: true }));
  element = el("div", { class: "victory" }, this.#praise, this.#next);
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
    this.#praise.textContent = save?.praise ?? "";
    if (save?.moves.length && outcome && view.finished && !save.praise) this.#record(save);
  }

  /**
   * A game is entered once, at its first win, and its save keeps what was said.
   * @param {Save} save
   */
  async #record(save) {
    if (this.#recording.has(save)) return;
    this.#recording.add(save);
    const win = { ...save };
    const view = await records({ win }).catch(report);
    this.#recording.delete(save);
    if (!view || save !== this.session.save) return;
    const praise = win.revealed ? view.earned : `Finished in ${duration(win.elapsed)}. ${view.earned}`.trim();
    this.session.annotate({ praise });
    this.#praise.textContent = praise;
  }
}
