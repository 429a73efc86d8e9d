/** @import { Board } from "./board.js" */
/** @import { Credit } from "../bridge.js" */
/** @import { Mode, Tone } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { Busy } from "../ui/busy.js";
import { button, el, fill } from "../ui/dom.js";
import { numberLinesNamedIn } from "./coordinates.js";
import { ReasoningCard } from "./reasoning.js";
import { zoomButton } from "./zoom.js";

/** A longer status needs the room of the suggestion beside it. */
const SHORT_STATUS = 30;

/** The layout of every tab that has a board. Each part has a fixed place, so nothing moves when a message appears. */
export class Panel {
  #status = el("p", { role: "status" });
  /** @type {[text: string, tone: Tone]} */
  #said = ["", "plain"];
  #question = "";
  #reminder = "";
  #suggestion = el("div", { class: "suggestion" });
  #cancel = button("Cancel", () => this.stopAsking());
  #info = el("div", { class: "info" });
  #credit = el("p", { class: "credit" });
  #keys = el("div", { class: "keys" });
  #tools = el("div", { class: "tools" });
  busy = new Busy();

  /**
   * @param {Mode} mode
   * @param {Board} board
   */
  constructor(mode, board) {
    this.board = board;
    this.reasoning = new ReasoningCard(board, () => this.stopAsking());
    const stage = el("div", { class: "stage" }, board.element);
    this.#tools.append(zoomButton(stage, board));
    this.element = el(
      "div",
      { class: `panel ${mode}`, role: "tabpanel", id: `panel-${mode}`, "aria-labelledby": `tab-${mode}` },
      el("div", { class: "head" }, this.#info, board.rules.element, this.#credit),
      stage,
      el("div", { class: "status scrolls" }, this.#status, this.#suggestion, this.#cancel),
      this.reasoning.element,
      this.#keys,
      this.#tools,
      this.busy.element,
    );
    numberLinesNamedIn(board, [this.#status, this.reasoning.element, this.#keys]);
    this.#drawStatus();
  }

  /** @param {{info: Child[], keys: Child[], tools: HTMLElement[]}} parts */
  furnish({ info, keys, tools }) {
    fill(this.#info, ...info);
    fill(this.#keys, ...keys);
    this.#tools.prepend(...tools);
  }

  /** @param {Credit} [credit] */
  entitle({ title, author } = {}) {
    fill(
      this.#credit,
      title && el("cite", {}, el("bdi", {}, title)),
      author && " by ",
      author && el("bdi", {}, author),
    );
    this.#credit.title = this.#credit.textContent ?? "";
  }

  /**
   * @param {string} text
   * @param {Tone} [tone]
   */
  say(text, tone = "plain") {
    this.#said = [text, tone];
    this.#drawStatus();
  }

  /** @param {string} text What a press will do. It follows whatever is said, until it is replaced. */
  remind(text) {
    if (text) this.reasoning.close();
    this.#reminder = text;
    this.#drawStatus();
  }

  /** @param {Child} node It stands beside the status. */
  suggest(node) {
    fill(this.#suggestion, node);
  }

  /**
   * Says what must be seen now. A reasoning lies over the status, and so gives way.
   * @param {string} text
   * @param {Tone} [tone]
   */
  interject(text, tone) {
    this.reasoning.close();
    this.say(text, tone);
  }

  /**
   * A question stands in place of the status, with Cancel, until it is answered or a reasoning opens.
   * @param {string} question
   */
  ask(question) {
    this.reasoning.close();
    this.busy.cancel();
    this.#question = question;
    this.#drawStatus();
  }

  get isAsking() {
    return this.#question !== "";
  }

  /** Whether a question was open. */
  stopAsking() {
    const wasAsking = this.isAsking;
    this.#question = "";
    this.#drawStatus();
    return wasAsking;
  }

  #drawStatus() {
    const [said, tone] = this.isAsking ? [this.#question, "plain"] : this.#said;
    const text = this.isAsking || (tone === "bad" && this.board.inHand) ? said : `${said} ${this.#reminder}`.trim();
    this.#suggestion.hidden = text.length > SHORT_STATUS;
    if (this.#status.textContent !== text) this.#status.textContent = text;
    this.#status.dataset.tone = tone;
    this.#cancel.hidden = !this.isAsking;
  }
}
