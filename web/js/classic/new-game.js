/** @import { Session } from "../game/session.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { sizeAndLevel } from "../game/catalogue.js";
import { allGames, discardGame, findGame, worthKeeping } from "../store/games.js";
import { queueText } from "../store/queue.js";
import { changeSettings, settings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { counted, today } from "../ui/words.js";
import { prepare, take } from "./supply.js";

/**
 * New puzzles by the current settings.
 * @param {object} amount Their count.
 * @param {JobOptions} options
 */
export function makePuzzles(amount, options) {
  const { size, level } = settings();
  return call("make", { size, level, ...amount }, options);
}

/**
 * The queue's first puzzle, or else one of the chosen size and level.
 * @param {Session} session
 * @param {boolean} [fromQueue]
 */
export function startNext(session, fromQueue = true) {
  const { size, level } = settings();
  return session.startNext(async (options) => ({ puzzle: await take({ size, level }, options), level }), fromQueue);
}

/** @param {Session} session */
async function startDaily(session) {
  const daily = today();
  for (const { id, save } of allGames()) {
    if (save.daily && save.daily !== daily && id !== session.id && !worthKeeping(save)) discardGame(id, save);
  }
  const begun = findGame("classic", (save) => save.daily === daily);
  if (begun) return session.resume(begun.id);
  const puzzle = await session.busy.run("Making today’s puzzle…", (job) => call("make.daily", { day: daily }, job));
  if (puzzle) await session.start(puzzle, { daily });
}

/** @param {Session} session */
export async function showNewGame(session) {
  const dialog = new Dialog("New game").show([]);
  const menus = await dialog.busy.run("Starting Python…", () => sizeAndLevel(settings()));
  if (!menus) return;
  const queue = await dialog.busy.run("Reading…", (options) => call("queue.read", { text: queueText() }, options));
  if (!dialog.element.open) return;
  const fromQueue = el("input", { type: "checkbox", checked: true });
  for (const menu of [menus.size, menus.level]) {
    menu.addEventListener("change", () => {
      fromQueue.checked = false;
      prepare(menus.value());
    });
  }
  const begin = (/** @type {(session: Session) => unknown} */ starter) => () => {
    changeSettings(menus.value());
    dialog.close();
    starter(session);
  };
  const start = singleTap(
    button(
      "Start",
      begin(() => startNext(session, fromQueue.checked)),
      { primary: true },
    ),
  );
  dialog.show(
    [
      el("div", { class: "inline" }, field("Size", menus.size), field("Level", menus.level)),
      queue?.count !== 0 &&
        field(`Take it from the queue${queue ? ` (${counted(queue.count, "puzzle")})` : ""}`, fromQueue),
      session.save && worthKeeping(session.save) && el("p", { class: "aside" }, "This game stays under Saved games."),
    ],
    [singleTap(button("Daily puzzle", begin(startDaily))), start],
  );
  start.focus();
}
