/** @import { Opener } from "../game/sharing.js" */
/** @import { Key } from "../ui/keys.js" */
import { ClassicTab } from "../classic/tab.js";
import { button, el } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { turnPage } from "../ui/history.js";
import { FrontPage } from "./page.js";

const GAME = "game";

/** The front page, or one of its puzzles. They have a board of their own, so the game in Classic stays where it is. */
export class DailyTab {
  element = el("div", { class: "pages" });
  #front = new FrontPage(
    (game) => {
      this.#showGame(true);
      this.#game.open(game.puzzle, game);
    },
    (id) => this.resume(id),
  );
  #game;
  #isInView = false;

  /** @param {Opener} openIn */
  constructor(openIn) {
    const toFront = () => this.openDay(this.session.save?.daily ?? "");
    const way = singleTap(button("All three", toFront, { class: "way" }));
    this.#game = new ClassicTab(openIn, { way, lost: toFront });
    this.session = this.#game.session;
  }

  get #isPlaying() {
    return this.element.contains(this.#game.element);
  }

  get menu() {
    return this.#isPlaying ? this.#game.menu : {};
  }

  /** @param {boolean} awaitingLink */
  enter(awaitingLink) {
    // A second press on the tab leads to its front page.
    const goesOn = this.#isPlaying && !this.#isInView && !this.session.save?.finished;
    if (!awaitingLink) this.openPage(goesOn ? GAME : "");
    this.#isInView = true;
  }

  leave() {
    this.#isInView = false;
    this.#front.leave();
    this.#game.leave();
  }

  /** @param {string} page */
  openPage(page) {
    if (page === GAME) this.#showGame(false);
    else this.openDay("");
  }

  /** @param {string} day Empty for today. */
  openDay(day) {
    this.#game.leave();
    turnPage(this.element, this.#front.element, "daily");
    return this.#front.enter(day);
  }

  /** @param {string} id */
  resume(id) {
    this.#showGame(true);
    this.session.resume(id);
  }

  /** @param {Key} key */
  onKey(key) {
    return this.#isPlaying && this.#game.onKey(key);
  }

  /** @param {boolean} awaitingPuzzle */
  #showGame(awaitingPuzzle) {
    this.#front.leave();
    turnPage(this.element, this.#game.element, "daily", GAME);
    this.#game.enter(awaitingPuzzle);
  }
}
