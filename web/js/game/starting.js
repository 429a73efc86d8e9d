// The ways into a game. Each gives the game's place.

/** @import { Card, GameDetails, NewGame, Save } from "../bridge.js" */
import { call } from "../engine/engine.js";
import {
  addGame,
  GAME,
  gameItem,
  gamePlace,
  lastView,
  patchGame,
  removeSurplusGames,
  storedGames,
} from "../store/games.js";
import { changeQueue, queue, removeFromQueue } from "../store/queue.js";
import { dailies, seenOf } from "../store/seen.js";
import { keepSentTime } from "../store/sent.js";
import { changeSettings, settings } from "../store/settings.js";
import { keepUntilCopied } from "../store/storage.js";
import { placeAt } from "../ui/address.js";
import { inTurn } from "../ui/tasks.js";
import { clockAt } from "./session.js";

/**
 * The unfinished game of this puzzle, or a daily puzzle's finished one; or else a new game. Details that set a
 * position always start a new one. With moves that were `played`, only a game of just those moves will do.
 * @param {Save["mode"]} mode
 * @param {string} puzzle
 * @param {GameDetails} details
 * @param {JobOptions} options
 */
export function openGame(mode, puzzle, details, options) {
  return inTurn(async () => {
    const { moves, played, daily } = details;
    const own = storedGames.peek().filter(({ save }) => !moves && save.mode === mode && save.puzzle === puzzle);
    const found = played
      ? own.find(({ save }) => save.moves.join() === played.join())
      : (own.find(({ save }) => !save.finished) ?? own.find(({ save }) => daily && save.daily === daily));
    if (!found) return startDrawn(await call("save.new", { mode, puzzle, details, clock: clockAt() }, options));
    patchGame(found.id, await call("save.describe", { save: found.save, details, clock: clockAt() }, options));
    return gamePlace(found.id);
  });
}

/**
 * Stores a game that Python or the build has drawn.
 * @param {NewGame} game
 */
export function startDrawn({ save, view }) {
  removeSurplusGames();
  const id = addGame(save);
  lastView.keep(`${id} ${save.moves.length}`, view);
  return gamePlace(id);
}

/** An easy 5×5 that the build has drawn, and that so needs no Python. */
export function startOpening() {
  const had = storedGames.peek().map(({ save }) => save.puzzle);
  const unseen = OPENINGS.filter(({ save }) => !seenOf(save.puzzle).length && !had.includes(save.puzzle));
  const choice = unseen.length ? unseen : OPENINGS;
  return startDrawn(choice[Math.floor(Math.random() * choice.length)]);
}

/**
 * The puzzle is made, unless the player has had it before.
 * @param {string} day
 * @param {Card["slot"]} slot
 * @param {JobOptions} options
 */
export async function openDaily(day, slot, options) {
  const kept = dailies.fresh().find((one) => one.daily === day && one.slot === slot);
  const { puzzle, level } = kept ?? (await call("daily.draw", { day, slot }, options));
  return openGame("classic", puzzle, { daily: day, slot, level }, options);
}

/**
 * The queue's first puzzle. Null if it has none, or is set to the other mode.
 * @param {Save["mode"]} mode
 * @param {JobOptions} options
 */
export async function startQueued(mode, options) {
  const entry = queue.fresh().find(({ puzzle }) => puzzle);
  if (!entry?.puzzle || settings.peek().queueMode !== mode) return null;
  const opened = await openGame(mode, entry.puzzle, { series: true, credit: entry.credit }, options);
  keepUntilCopied("queue", GAME + opened.game);
  removeFromQueue(entry);
  return opened;
}

/**
 * Opens a `#p=` or `#q=` link. A series goes on from its first puzzle that the player has not finished, and the others
 * that are left move to the front of the queue. One that is all finished starts again.
 * @param {string} fragment
 * @param {JobOptions} options
 */
export async function followLink(fragment, options) {
  const { mode, first, rest, credit } = await call("link.read", { fragment }, options);
  const all = [first, ...rest];
  const left = mode === "workshop" ? all : all.filter((one) => !seenOf(one).includes("finished"));
  const [puzzle, ...later] = left.length ? left : all;
  const series = rest.length > 0;
  if (series) {
    changeQueue((entries) => [
      ...later.map(
        (one) => entries.find((entry) => entry.puzzle === one) ?? { puzzle: one, credit: credit ?? undefined },
      ),
      ...entries.filter((entry) => !entry.puzzle || !all.includes(entry.puzzle)),
    ]);
    if (mode !== "workshop") changeSettings({ queueMode: mode });
  }
  if (mode === "workshop") return { workshop: puzzle, ...credit };
  const opened = await openGame(mode, puzzle, { series, credit }, options);
  keepSentTime(gameItem(opened.game).peek(), placeAt(fragment).time);
  return opened;
}
