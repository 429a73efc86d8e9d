// What Python keeps, the records and the skills, has its own such tests.

import "./window.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { workshopDraft } from "../js/store/draft.js";
import { addGame, lastView, removeSurplusGames } from "../js/store/games.js";
import { keepAttempt } from "../js/store/learning.js";
import { keepSentTime } from "../js/store/sent.js";
import { keys, readText } from "../js/store/storage.js";
import { daysAfter } from "../js/words/time.js";

const MOVES = ["set 12=m1.2.3h4.5 13=m1.2h4"];

/** @returns {Record<string, number>} The characters stored under each kind of key. */
function sizes() {
  const totals = {};
  for (const key of keys.value) {
    const kind = key.replace(/^game:.*/, "game");
    totals[kind] = (totals[kind] ?? 0) + readText(key).length;
  }
  return totals;
}

/** A daily puzzle is won from a friend's link, another is glanced at, a lesson is taken and the draft is edited. */
function playDay(number) {
  const [puzzle, daily] = [`7:${String(number).padStart(70, "/")}`, daysAfter("2027-01-01", number)];
  const glanced = { mode: "classic", puzzle, moves: [], elapsed: 0, updated: 10_000 + number };
  const won = { ...glanced, moves: MOVES, daily, slot: "tough", finished: true, helped: true, revealed: true };
  for (const save of [glanced, won]) {
    removeSurplusGames();
    lastView.keep(addGame(save), {});
  }
  keepSentTime(won, "90");
  keepAttempt({ lesson: `lesson-${number % 50}`, task: 1, puzzle, moves: MOVES, preset: 0, passed: true }, true);
  workshopDraft.edit(puzzle);
}

test("after years of daily play, nothing that is stored grows any more", () => {
  const FULL = 1250;
  for (let day = 0; day < FULL; day++) playDay(day);
  const before = sizes();
  for (let day = FULL; day < FULL + 100; day++) playDay(day);
  assert.deepEqual(sizes(), before);
  assert.equal(Object.keys(before).length, 7);
  assert.ok(Object.values(before).reduce((sum, size) => sum + size) < 700_000);
});
