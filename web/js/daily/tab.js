/** @import { Opener } from "../game/sharing.js" */
/** @import { GameMode } from "../types.js" */
import { call } from "../engine/engine.js";
import { findGame } from "../store/games.js";
import { Busy } from "../ui/busy.js";
import { button, el } from "../ui/dom.js";
import { today } from "../ui/words.js";

/** The day's puzzle. */
export class DailyTab {
  #busy = new Busy();
  #day = today();
  element = el(
    "div",
    { class: "course", role: "tabpanel", "aria-labelledby": "tab-daily" },
    el("h2", {}, "Daily"),
    button("Play", () => this.#play(), { primary: true }),
    this.#busy.element,
  );

  /**
   * @param {Opener} openIn
   * @param {(mode: GameMode, id: string) => void} resume
   */
  constructor(openIn, resume) {
    this.openIn = openIn;
    this.resume = resume;
  }

  /** @param {boolean} awaitingLink */
  enter(awaitingLink) {
    if (!awaitingLink) this.openDay("");
  }

  leave() {
    this.#busy.cancel();
  }

  onKey() {
    return false;
  }

  /** @param {string} day Empty for today. */
  async openDay(day) {
    this.#day = day || today();
  }

  async #play() {
    const daily = this.#day;
    const begun = findGame("classic", (save) => save.daily === daily);
    if (begun) return this.resume("classic", begun.id);
    const puzzle = await this.#busy.run("Making the puzzle…", (job) => call("make.daily", { day: daily }, job));
    if (puzzle) await this.openIn("classic", puzzle, { daily });
  }
}
