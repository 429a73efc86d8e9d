// Best times, the streak and the history of wins. Only Python reads them.

/** @import { StoredRecords } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
import { call, refusal } from "../engine/engine.js";
import { moment } from "../words/time.js";
import { dailies, dailyGames } from "./dailies.js";
import { gameItem, patchGame, storedGames } from "./games.js";
import { changeSettings } from "./settings.js";
import { isLike, setAside, stored } from "./storage.js";

export const areRecords = (/** @type {unknown} */ value) => isLike(value, { alone: {}, helped: {} });
export const records = stored("records", /** @type {StoredRecords | null} */ (null), areRecords);

/** @type {StoredRecords | null} The last that Python was seen to accept. */
let accepted = null;

/** The records, unless Python finds them damaged: then they are set aside. */
async function soundRecords() {
  const now = records.fresh();
  if (!now || now === accepted) return now;
  try {
    await call("records.merge", { parts: [now] });
    accepted = now;
    return now;
  } catch (error) {
    setAside("records", refusal(error));
    return null;
  }
}

/** What Python needs in order to say how the player stands today. */
export async function standing() {
  return { stored: await soundRecords(), opened: dailyGames.peek(), now: moment() };
}

/**
 * It changes with `records`, `dailyGames` and `today`.
 * @param {JobOptions} [options]
 */
export async function recordsView(options) {
  return call("records.view", await standing(), options);
}

/**
 * It changes with `records`, `dailyGames` and `today`.
 * @param {{day?: string, month?: string}} wanted Today, and the day's own month, where they are left out.
 * @param {JobOptions} [options]
 */
export async function dayView(wanted, options) {
  const { stored, opened, now } = await standing();
  const kept = dailies.peek().filter(({ daily }) => daily === (wanted.day ?? now.day));
  return call("daily.page", { ...wanted, now, stored, opened: [...opened, ...kept] }, options);
}

/**
 * Replaces the records with what Python makes of them. It starts over if another tab has changed them meanwhile.
 * @template {{stored: StoredRecords}} Result
 * @param {(stored: StoredRecords | null) => Promise<Result>} change
 * @returns {Promise<Result>}
 */
async function changeRecords(change) {
  const before = await soundRecords();
  const result = await change(before);
  if (records.fresh() !== before) return changeRecords(change);
  accepted = result.stored;
  records.set(result.stored);
  return result;
}

/** @param {StoredRecords} more */
export async function addRecords(more) {
  await changeRecords(async (here) => ({
    stored: await call("records.merge", { parts: here ? [here, more] : [more] }),
  }));
}

/**
 * Enters a game's win, unless its save says that this is done. The save is told last, so that a page that closes in
 * between enters the win again, which changes nothing.
 * @param {string} id
 */
export async function recordWin(id) {
  const save = gameItem(id).fresh();
  if (!save?.win || save.win.recorded) return;
  changeSettings({ welcomed: true });
  const { patch } = await changeRecords((stored) => call("win.enter", { save, stored }));
  const now = gameItem(id).fresh()?.win;
  if (now?.time === save.win.time && !now.recorded) patchGame(id, patch);
}

/** Enters the wins that a page closed too soon to enter. A damaged game is reported where it is opened. */
export async function recordLateWins() {
  for (const { id } of storedGames.peek()) await recordWin(id).catch(refusal);
}
