/** @import { Session } from "../game/session.js" */
import { button, el, select } from "../ui/dom.js";

/** @type {[number, string][]} The pause between moves, in milliseconds. */
const SPEEDS = [
  [1500, "Slow"],
  [600, "Normal"],
  [150, "Fast"],
  [0, "Fastest"],
];

/** Plays the automatic solver's moves one by one. */
export class Watch {
  #speed = select(SPEEDS, 600, { "aria-label": "Speed" });
  #pause = button("Pause", () => this.#setPlaying(false), { icon: "pause" });
  #play = button("Play", () => this.#setPlaying(true), { icon: "play" });
  element = el(
    "div",
    { class: "watch", role: "group", "aria-label": "Automatic solver", hidden: true },
    this.#pause,
    this.#play,
    button("Step", () => this.#step(), { icon: "next" }),
    this.#speed,
    button("Stop", () => this.stop()),
  );
  /** @type {string[]} */
  #plan = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Counts each pause and stop, so that a move still under way does not start the next. */
  #run = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  async start() {
    this.stop();
    const run = this.#run;
    const plan = (await this.session.think({ type: "plan" }, "Working it out…"))?.plan;
    if (!plan?.length || run !== this.#run) return;
    this.#plan = plan;
    this.element.hidden = false;
    this.#setPlaying(true);
  }

  stop() {
    this.#setPlaying(false);
    this.#plan = [];
    this.element.hidden = true;
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    const hadFocus = document.activeElement === this.#pause || document.activeElement === this.#play;
    clearTimeout(this.#timer);
    this.#run += 1;
    [this.#pause.hidden, this.#play.hidden] = [!playing, playing];
    if (hadFocus) (playing ? this.#pause : this.#play).focus();
    if (playing) this.#keepPlaying(this.#run);
  }

  /** @param {number} run */
  async #keepPlaying(run) {
    if (document.hidden || document.querySelector("dialog:modal")) return this.#setPlaying(false);
    await this.#follow();
    if (run === this.#run) this.#timer = setTimeout(() => this.#keepPlaying(run), Number(this.#speed.value));
  }

  #step() {
    this.#setPlaying(false);
    return this.#follow();
  }

  async #follow() {
    const move = this.#plan.shift();
    const outcome = move && (await this.session.act({ type: "follow", move }));
    if (!outcome || outcome.refused || outcome.view.finished) this.stop();
  }
}
