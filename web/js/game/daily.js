/** What the Daily tab and a won game both do with a day's puzzles. */
/** @import { Card, DayView, Save } from "../bridge.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { keptDailies } from "../store/dailies.js";
import { allGames, discardGame, inProgress, readGame, worthKeeping } from "../store/games.js";
import { isOnABoard } from "../store/place.js";
import { storedRecords } from "../store/records.js";
import { copy, linkTo } from "../ui/files.js";
import { moment } from "../ui/words.js";

/**
 * @param {{day?: string, month?: string}} wanted Today, and the day's own month, where they are left out.
 * @param {JobOptions} [options]
 * @param {number} [time]
 */
export async function dayView(wanted, options, time = Date.now()) {
  const stored = await storedRecords(options);
  const now = moment(time);
  const games = allGames()
    .filter(({ save }) => save.daily && save.mode === "classic")
    .map(({ id, save }) => ({ ...save, id, begun: inProgress(save), moves: null, times: null }));
  const kept = keptDailies().filter(({ daily }) => daily === (wanted.day ?? now.day));
  return call("daily.page", { ...wanted, now, stored, opened: [...games, ...kept] }, options);
}

/**
 * The fields of a game of that puzzle, which is made if the player does not have it yet.
 * @param {DayView} view
 * @param {Card} card
 * @param {JobOptions} options
 * @returns {Promise<Partial<Save> & {puzzle: string}>}
 */
export async function dailyGame({ day, number }, { slot, level, game, puzzle }, options) {
  dropOldDailies();
  const begun = game && readGame(game);
  const opened = begun ? begun.opened : moment();
  puzzle ??= (await call("daily.draw", { day, slot }, options)).puzzle;
  return { puzzle, daily: day, slot, number, level, opened };
}

function dropOldDailies() {
  for (const { id, save } of allGames()) {
    if (save.daily && !isOnABoard(id) && !worthKeeping(save)) discardGame(id, save);
  }
}

/**
 * Call it straight from a press: a browser opens its share sheet only then.
 * @param {DayView} view
 */
export async function shareResult({ share, day }) {
  const text = `${share}\n${linkTo(`#daily=${day}`)}`;
  if (!navigator.share) return copy(text, "Result");
  await navigator.share({ text }).catch((error) => {
    // The player has dismissed the sheet, or it is open already.
    if (!["AbortError", "InvalidStateError"].includes(error.name)) return copy(text, "Result");
  });
}
