/** @import { Mode } from "../types.js" */
/** @import { Key } from "../ui/keys.js" */
import { call } from "../engine/engine.js";
import { recall, remember } from "../store/place.js";
import { button, el, fill } from "../ui/dom.js";
import { turnPage } from "../ui/history.js";
import { report } from "../ui/notices.js";
import { courseContent } from "./course.js";
import { LessonPanel } from "./lesson.js";

/** The course, or one of its lessons. */
export class LearnTab {
  element = el("div", { class: "pages" });
  #chapters = el("div", { class: "chapters" }, el("p", {}, "Getting the course ready…"));
  #course = el(
    "div",
    { class: "course", role: "tabpanel", "aria-labelledby": "tab-learn" },
    el("h2", {}, "Learn"),
    this.#chapters,
  );
  /** @type {Mode | null} The tab whose hint led here. */
  #origin = null;
  #way = button("", () => this.#goOn(""), { class: "way" });
  #lesson = new LessonPanel(this.#way, (next) => this.#goOn(next?.slug ?? ""));

  /** @param {(mode: Mode) => void} show */
  constructor(show) {
    this.show = show;
  }

  /** @param {boolean} awaitingLink */
  enter(awaitingLink) {
    if (!awaitingLink) this.openPage(recall("learn") ?? "");
  }

  leave() {
    if (this.#origin) remember("learn", "");
    this.#origin = null;
  }

  /**
   * @param {string} slug Empty for the course.
   * @param {Mode | null} [origin]
   */
  async openPage(slug, origin = this.#origin) {
    this.#origin = origin;
    if (!slug) return this.#showCourse();
    this.#way.textContent = origin ? "Back to the hint" : "Lessons";
    turnPage(this.element, this.#lesson.element, "learn", slug);
    remember("learn", slug);
    // Whoever comes by a link wants the explanation, which is a lesson’s first step.
    if (!(await this.#lesson.open(slug, Boolean(location.hash))) && recall("learn") === slug) await this.#showCourse();
  }

  get menu() {
    return this.#lesson.element.isConnected ? this.#lesson.menu : {};
  }

  /** @param {Key} key */
  onKey(key) {
    return this.#lesson.element.isConnected && this.#lesson.onKey(key);
  }

  /** @param {string} slug Whoever came from a hint goes back there instead. */
  #goOn(slug) {
    return this.#origin ? this.show(this.#origin) : this.openPage(slug);
  }

  async #showCourse() {
    remember("learn", "");
    turnPage(this.element, this.#course, "learn");
    const chapters = await call("learn.course", {}).catch(report);
    if (chapters) fill(this.#chapters, ...courseContent(chapters, (slug) => this.openPage(slug)));
  }
}
