// The ways into a game. Each gives the game's id, for the address.

/** @import { Card, GameDetails, NewGame, Save } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
import { call } from "../engine/engine.js";
import { dailies, keepDailies } from "../store/dailies.js";
import { addGame, deleteGame, patchGame, storedGames, surplusGames } from "../store/games.js";
import { changeQueue, queue, removeFromQueue } from "../store/queue.js";
import { seenOf } from "../store/seen.js";
import { keepView } from "../store/views.js";
import { inTurn } from "../ui/tasks.js";
import { clockAt } from "./stopwatch.js";

/** @typedef {Save["mode"]} GameMode */

/**
 * @param {GameMode} mode
 * @param {string} puzzle
 * @param {GameDetails} [details]
 */
export function startGame(mode, puzzle, details = {}) {
  return inTurn(() => start(mode, puzzle, details));
}

/** An easy 5×5 that the build has drawn, and that so needs no Python. */
export function startOpening() {
  const unseen = OPENINGS.filter(({ save }) => !seenOf(save.puzzle).length && !savedGame("classic", save.puzzle, {}));
  const choice = unseen.length ? unseen : OPENINGS;
  return startDrawn(choice[Math.floor(Math.random() * choice.length)]);
}

/**
 * The unfinished game of this puzzle, or a daily puzzle's finished one; or else a new game. Details that set a
 * position always start a new one. With moves that were `played`, only a game of just those moves will do.
 * @param {GameMode} mode
 * @param {string} puzzle
 * @param {GameDetails} [details]
 */
export function openGame(mode, puzzle, details = {}) {
  return inTurn(() => open(mode, puzzle, details));
}

/**
 * The puzzle is made, unless the player has had it before.
 * @param {string} day
 * @param {Card["slot"]} slot
 * @param {JobOptions} [options]
 */
export async function openDaily(day, slot, options) {
  const kept = dailies.fresh().find((one) => one.daily === day && one.slot === slot);
  const { puzzle, level } = kept ?? (await call("daily.draw", { day, slot }, options));
  return openGame("classic", puzzle, { daily: day, slot, level });
}

/**
 * The queue's first puzzle, or null if it has none.
 * @param {GameMode} mode
 */
export function startQueued(mode) {
  return inTurn(async () => {
    const entry = queue.fresh().find(({ puzzle }) => puzzle);
    if (!entry?.puzzle) return null;
    // The puzzle leaves the queue only once its game is stored.
    const id = await open(mode, entry.puzzle, { series: true, credit: entry.credit });
    removeFromQueue(entry);
    return id;
  });
}

/**
 * The queue's first puzzle, or else the one that `make` gives.
 * @param {GameMode} mode
 * @param {(options: JobOptions) => Promise<string | GameDetails & {puzzle: string}>} make
 * @param {JobOptions} [options]
 */
export async function startNext(mode, make, options = {}) {
  const queued = await startQueued(mode);
  if (queued) return queued;
  const made = await make(options);
  return typeof made === "string" ? startGame(mode, made) : startGame(mode, made.puzzle, made);
}

/**
 * Opens a `#p=` or `#q=` link. A series goes on from its first puzzle that the player has not finished, and the others
 * that are left move to the front of the queue. One that is all finished starts again.
 * @param {string} fragment
 */
export function followLink(fragment) {
  return inTurn(async () => {
    const { mode, first, rest, credit } = await call("link.read", { fragment });
    const all = [first, ...rest];
    const left = mode === "workshop" ? all : all.filter((one) => !seenOf(one).includes("finished"));
    const [puzzle, ...later] = left.length ? left : all;
    if (rest.length) {
      changeQueue((entries) => [
        ...later.map(
          (one) => entries.find((entry) => entry.puzzle === one) ?? { puzzle: one, ...(credit && { credit }) },
        ),
        ...entries.filter((entry) => !entry.puzzle || !all.includes(entry.puzzle)),
      ]);
    }
    if (mode === "workshop") return { mode, puzzle, credit };
    return {
      mode,
      id: await open(mode, puzzle, { series: rest.length > 0, credit }),
    };
  });
}

/**
 * @param {GameMode} mode
 * @param {string} puzzle
 * @param {GameDetails} details
 */
async function open(mode, puzzle, details) {
  const found = savedGame(mode, puzzle, details);
  if (!found) return start(mode, puzzle, details);
  patchGame(found.id, await call("save.describe", { save: found.save, details, clock: clockAt() }));
  keepDailies([{ ...found.save, ...details }]);
  return found.id;
}

/**
 * @param {GameMode} mode
 * @param {string} puzzle
 * @param {GameDetails} details
 */
function savedGame(mode, puzzle, { moves, played, daily }) {
  const own = storedGames.peek().filter(({ save }) => !moves && save.mode === mode && save.puzzle === puzzle);
  if (played) return own.find(({ save }) => save.moves.join() === played.join());
  return own.find(({ save }) => !save.finished) ?? own.find(({ save }) => daily && save.daily === daily);
}

/**
 * @param {GameMode} mode
 * @param {string} puzzle
 * @param {GameDetails} details
 */
async function start(mode, puzzle, details) {
  return startDrawn(await call("save.new", { mode, puzzle, details, clock: clockAt() }));
}

/**
 * Stores a game that Python or the build has drawn.
 * @param {NewGame} game
 */
export function startDrawn({ save, view }) {
  for (const { id } of surplusGames(storedGames.peek())) deleteGame(id);
  const id = addGame(save);
  keepDailies([save]);
  keepView(id, save, view);
  return id;
}
