// Python's view of today's puzzles and of the days to come, kept so that a visit shows them before Python is up.

/** @import { DayView } from "../bridge.js" */
import { computed, effect, untracked } from "@preact/signals";
import { call } from "../engine/engine.js";
import { report } from "../ui/notices.js";
import { today } from "../words/time.js";
import { dailyGames } from "./dailies.js";
import { records, standing } from "./records.js";
import { CACHE, isLike, stored } from "./storage.js";

const kept = stored(`${CACHE}days`, /** @type {{of: string, days: DayView[]} | null} */ (null), (value) =>
  isLike(value, { of: "", days: [] }),
);

/** This script's address changes with each release, so a view of another shape is never drawn. */
export const todaysView = computed(() =>
  kept.value?.of === import.meta.url ? kept.value.days.find(({ day }) => day === today.value) : undefined,
);

/** It changes when a daily game is opened, begun, ended or deleted, and not at every move. */
const stages = computed(() =>
  JSON.stringify(dailyGames.value.map(({ id, begun, finished, revealed }) => [id, begun, finished, revealed])),
);

/** All that Python's view of the daily puzzles depends on, but for the time of a game that is under way. */
export const dailyInputs = computed(() => [today.value, records.value, stages.value]);

/** Keeps the views up to date on every screen, since the player may leave from any. */
export function followDailies() {
  effect(() => {
    dailyInputs.value;
    const asking = new AbortController();
    untracked(standing)
      .then((now) => call("daily.ahead", now, { signal: asking.signal, background: true }))
      .then((days) => kept.set({ of: import.meta.url, days }), report);
    return () => asking.abort();
  });
}
