/** @import { Session } from "./session.js" */
import { recall, remember } from "../store/place.js";
import { Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { duration } from "../ui/words.js";

/** @param {Session} session */
async function pause(session) {
  /** @param {boolean} paused */
  const setPaused = (paused) => {
    document.body.toggleAttribute("data-paused", paused);
    session.setPaused(paused);
    remember("paused", paused ? session.id : "");
  };
  const dialog = new Dialog("Paused");
  setPaused(true);
  const time = !session.clock.element.hidden && el("p", {}, `${duration(session.clock.elapsed)} so far.`);
  await dialog.show([time], [singleTap(button("Resume", () => dialog.close(), { primary: true }))]).closed;
  setPaused(false);
}

/**
 * The game's clock, with a button that stops it and hides the board.
 * @param {Session} session
 */
export function pausableClock(session) {
  const stop = singleTap(button("Pause game", () => pause(session), { icon: "pause", iconOnly: true }));
  return el("div", { class: "timing" }, session.clock.element, stop);
}

/**
 * A pause outlasts the page.
 * @param {Session[]} sessions
 */
export function pauseAgain(sessions) {
  const paused = sessions.find(({ save, id }) => save && id === recall("paused"));
  if (paused) pause(paused);
}
