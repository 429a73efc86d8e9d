// Best times, the streak and the history of wins, which only Python reads; and its views of the daily puzzles.

/** @import { DayView, Save, StoredRecords } from "../bridge.js" */
import { batch, computed, effect } from "@preact/signals";
import { call, refusal } from "../engine/engine.js";
import { report } from "../ui/notices.js";
import { moment, today } from "../words/time.js";
import { gameItem, inProgress, patchGame, storedGames } from "./games.js";
import { keptView, revise, setAside, stored } from "./items.js";
import { dailies } from "./seen.js";
import { changeSettings } from "./settings.js";

const records = stored("records", /** @type {StoredRecords | null} */ (null), {});

/** The games of daily puzzles, without what changes at every move. */
const dailyGames = computedByContent(() =>
  storedGames.value
    .filter(({ save }) => save.daily && save.mode === "classic")
    .map(({ id, save }) => {
      const { daily, slot, puzzle, level, opened, finished, helped, revealed } = save;
      const elapsed = finished ? save.elapsed : 0;
      return { id, daily, slot, puzzle, level, opened, finished, helped, revealed, elapsed, begun: inProgress(save) };
    }),
);

/** What Python needs in order to say how the player stands today. */
export const standing = computed(() => ({
  stored: records.value,
  opened: dailyGames.value,
  now: { ...moment(), day: today.value },
}));

const daysAhead = /** @type {ReturnType<typeof keptView<DayView[]>>} */ (keptView("days"));
export const todaysView = computed(() => daysAhead.of("")?.find(({ day }) => day === today.value));

/**
 * It changes with `standing`.
 * @param {{day: string, month?: string}} wanted With no month, it is the day's own.
 * @param {JobOptions} [options]
 */
export function dayView(wanted, options) {
  const opened = [...dailyGames.peek(), ...dailies.peek().filter(({ daily }) => daily === wanted.day)];
  return call("daily.page", { ...wanted, ...standing.peek(), opened }, options);
}

/** Keeps the records and the views up to date on every screen, since the player may leave from any. */
export function followRecords() {
  const unrecorded = computedByContent(() =>
    storedGames.value.flatMap(({ id, save }) => (save.win?.recorded === false ? id : [])),
  );
  effect(() => {
    const parts = records.value ? [records.value] : [];
    if (parts.length) call("records.merge", { parts }).catch((error) => setAside("records", refusal(error)));
    // A damaged game is reported where it is opened.
    for (const id of unrecorded.value) recordWin(id).catch(refusal).catch(report);
  });
  effect(() => {
    const asking = new AbortController();
    const options = { signal: asking.signal, background: true };
    call("daily.ahead", standing.value, options).then((days) => daysAhead.keep("", days), report);
    return () => asking.abort();
  });
}

/**
 * The save is told last, so that a page that closes in between enters the win again, which changes nothing.
 * @param {string} id
 */
async function recordWin(id) {
  // Python refuses a game that has been deleted meanwhile.
  const read = () => ({ save: /** @type {Save} */ (gameItem(id).fresh()), stored: records.fresh() });
  const entered = await revise("win.enter", read);
  batch(() => {
    records.set(entered.stored);
    patchGame(id, entered.patch);
    changeSettings({ welcomed: true });
  });
}

/**
 * A computed signal that changes only when its value does as JSON.
 * @template T
 * @param {() => T} compute
 * @returns {import("@preact/signals").ReadonlySignal<T>}
 */
function computedByContent(compute) {
  const text = computed(() => JSON.stringify(compute()));
  return computed(() => JSON.parse(text.value));
}
