/** @import { Save } from "./bridge.js" */
/** @import { Mode, PuzzleMode, Tab } from "./types.js" */

/** @import { Stop } from "./ui/history.js" */
import { ClassicTab } from "./classic/tab.js";
import { DailyTab } from "./daily/tab.js";
import { call, retry, start, watch } from "./engine/engine.js";
import { pauseAgain } from "./game/pause.js";
import { followTheme, showPreferences } from "./game/preferences.js";
import { showRecords } from "./game/records.js";
import { showSavedGames } from "./game/saved.js";
import { showHelp } from "./help/help.js";
import { showRulesWhileLoading } from "./help/welcome.js";
import { LearnTab } from "./learn/tab.js";
import { ProofTab } from "./proof/tab.js";
import { followMoves } from "./store/moving.js";
import { recall, remember } from "./store/place.js";
import { mergeIntoQueue, recount } from "./store/queue.js";
import { button, byId, el, fill } from "./ui/dom.js";
import { singleTap } from "./ui/double-tap.js";
import { rescueLostFocus } from "./ui/focus.js";
import { followHistory, noteStop } from "./ui/history.js";
import { readKey } from "./ui/keys.js";
import { showMenu } from "./ui/menu.js";
import { dismiss, notify } from "./ui/notices.js";
import { capitalised, counted, reason } from "./ui/words.js";
import { WorkshopTab } from "./workshop/tab.js";

// Tests and benchmarks reach Python through the bundle's one export.
export { call };

/** @type {Mode[]} */
const MODES = ["learn", "daily", "classic", "proof", "workshop"];
/** @satisfies {Record<Mode, Tab>} */
const tabs = {
  classic: new ClassicTab(open),
  proof: new ProofTab(open),
  workshop: new WorkshopTab(open),
  learn: new LearnTab(show),
  daily: new DailyTab(open),
};
const sessions = [tabs.classic, tabs.daily, tabs.proof].map(({ session }) => session);
/** @type {Mode | null} */
let current = null;

/**
 * Only the tab in view is in the document, so there is one board and one status line.
 * @param {Mode} mode
 * @param {boolean} [awaitingPuzzle]
 */
function show(mode, awaitingPuzzle = false) {
  if (current && current !== mode) {
    tabs[current].leave();
    dismiss("error");
  }
  for (const name of MODES) {
    const node = byId(`tab-${name}`);
    node.setAttribute("aria-selected", String(name === mode));
    node.tabIndex = name === mode ? 0 : -1;
  }
  if (current !== mode) fill(byId("panel"), tabs[mode].element);
  current = mode;
  remember("tab", mode);
  if (!("openPage" in tabs[mode])) noteStop(mode);
  tabs[mode].enter(awaitingPuzzle);
}

/** @param {Stop} stop */
function returnTo({ tab: mode, page }) {
  /** @type {Tab} */
  const tab = tabs[mode];
  show(mode, Boolean(tab.openPage));
  tab.openPage?.(page);
}

/**
 * @param {PuzzleMode} mode
 * @param {string} puzzle
 * @param {Partial<Save>} [details]
 * @returns {Promise<void>}
 */
function open(mode, puzzle, details) {
  show(mode, true);
  return tabs[mode].open(puzzle, details);
}

/**
 * @param {string} id
 * @param {Save} save
 */
function resume(id, { mode, daily }) {
  show(daily ? "daily" : mode, true);
  if (daily) tabs.daily.resume(id);
  else tabs[mode].session.resume(id);
}

function lastTab() {
  return MODES.find((mode) => mode === recall("tab")) ?? "classic";
}

async function followLink() {
  const fragment = location.hash;
  if (fragment.length < 2) return;
  dismiss("link");
  const link = new URLSearchParams(fragment.slice(1));
  const [lesson, day] = [link.get("learn"), link.get("daily")];
  if (day !== null) {
    show("daily", true);
    await tabs.daily.openDay(day);
  } else if (lesson === null) await openPuzzles(fragment);
  else {
    const origin = current !== "learn" && byId("panel").querySelector(".reasoning:not([hidden])") ? current : undefined;
    show("learn", true);
    await tabs.learn.openPage(lesson, origin);
  }
  // The game is saved from here on, and a reload must not open the link over it.
  if (location.hash === fragment) history.replaceState(history.state, "", location.href.split("#")[0]);
}

/** @param {string} fragment */
async function openPuzzles(fragment) {
  try {
    const { mode, first, rest, credit } = await call("link.read", { fragment });
    const added = rest.length && (await mergeIntoQueue(rest.join("\n"), "front"));
    if (added) notify(`${counted(added, "more puzzle")} of this series in the queue.`, { topic: "queue", brief: true });
    await open(mode, first, { ...(rest.length > 0 && { series: true }), ...(credit && { credit }) });
  } catch (error) {
    notify(`That link could not be opened: ${reason(error)}`, { topic: "link" });
    show(current ?? lastTab());
  }
}

function buildHeader() {
  const tabButton = (/** @type {Mode} */ mode) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      show(mode);
      // After a click the arrow keys are for the board, not for the tabs.
      if (event.detail) byId(`tab-${mode}`).blur();
    };
    return el("button", { role: "tab", id: `tab-${mode}`, "aria-controls": "panel", onclick }, capitalised(mode));
  };
  fill(byId("tabs"), ...MODES.map(tabButton));
  byId("tabs").addEventListener("keydown", (event) => {
    const step = { ArrowLeft: MODES.length - 1, ArrowRight: 1 }[readKey(event)?.name ?? ""];
    if (!step || !current || event.repeat) return;
    event.stopPropagation();
    show(MODES[(MODES.indexOf(current) + step) % MODES.length]);
    byId(`tab-${current}`).focus();
  });
  fill(byId("menu"), singleTap(button("Menu", openMenu, { icon: "menu" })));
}

function openMenu() {
  const mode = current ?? "classic";
  showMenu(tabs[mode].menu, {
    "Your games": [button("Saved games", openSavedGames), button("Records", showRecords)],
    General: [button("Settings", showPreferences), button("Help", () => showHelp(mode))],
  });
}

async function openSavedGames() {
  for (const session of sessions) session.keepTime();
  await showSavedGames(resume);
  // An import may have brought more moves, or another draft.
  for (const session of sessions) session.catchUp();
  if (current === "workshop" || current === "daily") returnTo(history.state);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const key = readKey(event);
  if (!key || !current || event.defaultPrevented || document.querySelector("dialog:modal")) return;
  if (target.matches("input, select, textarea") || (target.matches(".reasoning-body") && /^Arrow/.test(key.name)))
    return;
  if (tabs[current].onKey(key)) event.preventDefault();
  else if (key.name === "?") showHelp(current);
}

function watchEngine() {
  watch(({ phase, progress, message }) => {
    document.documentElement.dataset.engine = phase;
    byId("boot").setAttribute("value", String(progress));
    if (phase === "failed") notify(message, { topic: "engine", action: button("Retry", retry, { primary: true }) });
    else dismiss("engine");
  });
}

function run() {
  start();
  buildHeader();
  watchEngine();
  followTheme();
  rescueLostFocus();
  document.addEventListener("keydown", onKey);
  addEventListener("hashchange", followLink);
  const linked = location.hash.length > 1;
  if (linked && !recall("tab")) showRulesWhileLoading();
  followHistory(returnTo);
  if (history.state && !linked) returnTo(history.state);
  else show(lastTab(), linked);
  pauseAgain(sessions);
  followLink();
  addEventListener("storage", recount);
  recount();
  followMoves();
}

if (byId("unsupported").hidden) run();
