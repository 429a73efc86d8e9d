import "./window.js";
import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { exportAll } from "../js/store/backup.js";
import { addGame, gameItem, games, patchGame, removeSurplusGames, storedGames } from "../js/store/games.js";
import { stored } from "../js/store/items.js";
import { addToQueue, queue, removeFromQueue } from "../js/store/queue.js";
import { seenOf } from "../js/store/seen.js";
import { changeSettings, settings } from "../js/store/settings.js";
import { keys, saveInPlaceOf, writeTexts } from "../js/store/storage.js";
import { notices } from "../js/ui/notices.js";
import { nameOf, storeInAnotherTab } from "./window.js";

const save = (fields) => ({ mode: "classic", puzzle: "1:///", moves: [], elapsed: 0, updated: 0, ...fields });
const topics = () => notices.value.map(({ topic }) => topic);
const exported = () => JSON.parse(exportAll()).items;

afterEach(() => {
  localStorage.room = Infinity;
  writeTexts(Object.fromEntries(keys.value.map((key) => [key, null])));
  notices.value = [];
});

test("an item follows another tab, and a change keeps what that tab stored unheard", () => {
  storeInAnotherTab("settings", '{"theme":"dark"}');
  assert.equal(settings.value.theme, "dark");
  localStorage.setItem(nameOf("settings"), '{"theme":"light"}');
  changeSettings({ tidy: false });
  assert.deepEqual(JSON.parse(exported().settings), { theme: "light", tidy: false });
});

test("the list of games follows another tab, and leaves out an older game that was only glanced at", () => {
  addGame(save({ updated: 1, moves: ["ticked 0"] }), "begun");
  addGame(save({ updated: 2 }), "glanced");
  const ids = () => games.value.map(({ id }) => id);
  assert.deepEqual(ids(), ["glanced", "begun"]);
  storeInAnotherTab("game:new", JSON.stringify(save({ updated: 3 })));
  assert.deepEqual(ids(), ["new", "begun"]);
  storeInAnotherTab("game:begun", null);
  assert.deepEqual(ids(), ["new"]);
});

test("a patch adds moves and replaces fields, and what it shows of the puzzle outlives the game", () => {
  addGame(save({ moves: ["point"] }), "a");
  patchGame("a", { moves: ["back"], times: [7], fields: { helped: true } });
  assert.deepEqual(gameItem("a").value, save({ moves: ["point", "back"], times: [7], helped: true }));
  gameItem("a").set(null);
  assert.deepEqual(seenOf("1:///"), ["helped"]);
});

test("only finished and untouched games are bounded, and no win goes before it is in the records", () => {
  const kinds = {
    won: { finished: true, win: { recorded: true } },
    unrecorded: { finished: true, win: { recorded: false } },
    begun: { moves: ["point"] },
    series: { series: true },
    untouched: { moves: ["set 0=1"], preset: 1 },
  };
  for (const [kind, fields] of Object.entries(kinds)) for (let n = 0; n < 52; n++) addGame(save(fields), kind + n);
  removeSurplusGames();
  const left = Object.keys(kinds).map((kind) => storedGames.value.filter(({ id }) => id.startsWith(kind)).length);
  assert.deepEqual(left, [50, 52, 52, 52, 10]);
});

test("a damaged item is set aside untouched", () => {
  storeInAnotherTab("settings", '{"theme":"dark",');
  assert.equal(settings.value.theme, "system");
  assert.match(keys.value.join(), /^aside:\w+:settings$/);
  assert.deepEqual(topics(), ["aside"]);
  assert.deepEqual(Object.values(exported()), ['{"theme":"dark",']);
});

test("a choice that is not one of those offered has its default, and the others hold", () => {
  storeInAnotherTab("settings", '{"theme":"pink","size":"six","tidy":false}');
  const { theme, size, tidy } = settings.value;
  assert.deepEqual([theme, size, tidy, topics()], ["system", 5, false, []]);
});

test("with no room for its copy, a damaged item is not written over", () => {
  localStorage.room = 20;
  storeInAnotherTab("settings", '{"theme":"dark",');
  changeSettings({ size: 6 });
  assert.equal(localStorage.getItem(nameOf("settings")), '{"theme":"dark",');
  assert.deepEqual(Object.values(exported()).sort(), ['{"size":6}', '{"theme":"dark",']);
});

test("what does not fit stays in memory with a warning, and is stored once there is room", () => {
  localStorage.room = 0;
  stored("cache:any", 0).set(1);
  assert.deepEqual(topics(), []);
  changeSettings({ size: 6 });
  assert.deepEqual([settings.value.size, topics(), Object.keys(exported())], [6, ["storage"], ["settings"]]);
  localStorage.room = Infinity;
  addToQueue([{ text: "Friday" }]);
  assert.deepEqual([localStorage.getItem(nameOf("settings")), topics()], ['{"size":6}', []]);
});

test("an entry gives up its room only if all that is unsaved then fits", () => {
  localStorage.setItem("old", "x".repeat(15));
  localStorage.room = 15;
  changeSettings({ size: 6 });
  addToQueue([{ text: "Friday" }]);
  assert.deepEqual([saveInPlaceOf(["old"]), Object.keys(localStorage)], [false, ["old"]]);
  queue.set(null);
  assert.deepEqual([saveInPlaceOf(["old"]), Object.keys(localStorage)], [true, [nameOf("settings")]]);
});

test("the queue loses only the entry named, and has a limit", () => {
  addToQueue([{ text: "Friday" }, { puzzle: "a" }, { puzzle: "a" }, { puzzle: "c" }]);
  removeFromQueue({ puzzle: "a" });
  assert.deepEqual(queue.value, [{ text: "Friday" }, { puzzle: "a" }, { puzzle: "c" }]);
  assert.throws(() => addToQueue(Array(9999).fill({ puzzle: "d" })), /limit is 10,000/);
  assert.equal(queue.value.length, 3);
});
