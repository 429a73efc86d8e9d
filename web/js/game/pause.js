/** @import { Session } from "./session.js" */
import { Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { duration } from "../ui/words.js";

/**
 * The game's clock, with a button that stops it and hides the board.
 * @param {Session} session
 */
export function pausableClock(session) {
  /** @param {boolean} paused */
  const setPaused = (paused) => {
    document.body.toggleAttribute("data-paused", paused);
    session.setPaused(paused);
  };
  const pause = async () => {
    const dialog = new Dialog("Paused");
    setPaused(true);
    const time = !session.clock.element.hidden && el("p", {}, `${duration(session.clock.elapsed)} so far.`);
    await dialog.show([time], [singleTap(button("Resume", () => dialog.close(), { primary: true }))]).closed;
    setPaused(false);
  };
  const stop = singleTap(button("Pause game", pause, { icon: "pause", iconOnly: true }));
  return el("div", { class: "timing" }, session.clock.element, stop);
}
