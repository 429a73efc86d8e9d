/** @import { Session } from "../game/session.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { sizeAndLevel } from "../game/catalogue.js";
import { allGames, discardGame, findGame, inProgress } from "../store/games.js";
import { queueText, takeFromQueue } from "../store/queue.js";
import { changeSettings, settings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field } from "../ui/dom.js";
import { today } from "../ui/words.js";
import { prepare, take } from "./supply.js";

/**
 * New puzzles by the current settings.
 * @param {object} amount Their count and format.
 * @param {JobOptions} options
 */
export function makePuzzles(amount, options) {
  const { size, level } = settings();
  return call("make", { size, level, ...amount }, options);
}

/**
 * The queue's first puzzle, or else one of the chosen size and level.
 * @param {Session} session
 * @param {boolean} [asked] False where a tab merely needs something to show, which must not use up the queue.
 */
export async function startNext(session, asked = true) {
  const { size, level } = settings();
  const next = await session.busy.run("Making a puzzle…", async (options) => {
    const queued = asked && (await takeFromQueue(options));
    return queued ? { puzzle: queued } : { puzzle: await take({ size, level }, options), level };
  });
  if (next) await session.start(next.puzzle, next);
}

/** @param {Session} session */
async function startDaily(session) {
  const daily = today();
  for (const { id, save } of allGames()) {
    if (save.daily && save.daily !== daily && !inProgress(save)) discardGame(id, save);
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
  for (const menu of [menus.size, menus.level]) menu.addEventListener("change", () => prepare(menus.value()));
  const begin = (/** @type {(session: Session) => unknown} */ starter) => () => {
    changeSettings(menus.value());
    dialog.close();
    starter(session);
  };
  const start = button("Start", begin(startNext), { primary: true });
  dialog.show(
    [
      el("div", { class: "inline" }, field("Size", menus.size), field("Level", menus.level)),
      queueText().trim() !== "" && el("p", { class: "aside" }, "Puzzles in the queue come first."),
      session.save && inProgress(session.save) && el("p", { class: "aside" }, "This game stays under Saved games."),
    ],
    [button("Daily puzzle", begin(startDaily)), start],
  );
  start.focus();
}
