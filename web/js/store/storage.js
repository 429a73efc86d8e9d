// The text that this copy of the site keeps in the browser's storage (docs/saves.md). What the browser will not take
// stays in memory, so that play and export go on.

import { batch, signal } from "@preact/signals";
import { dismiss, notify } from "../ui/notices.js";
import { say } from "../words/catalogue.js";

export const FORMAT = 3;
export const HOME = new URL(".", location.href).pathname;
const PREFIX = `pysky@${FORMAT} ${HOME} `;
/** Keys that start with this can be made again. Their loss needs no warning, and they are not exported. */
export const CACHE = "cache:";
export const ASIDE = "aside:";

/** @type {Map<string, string | null>} The changes that the browser has not taken, newest first. Null deletes. */
let unsaved = new Map();
/** @type {[string, string][]} The keys of each original and of its copy, until the copy is saved. */
let copies = [];
let isAllSaved = true;
let hasAskedToKeep = false;

/** The key of everything that is stored. */
export const keys = signal(allKeys());
/** @type {Map<string, {fresh: () => unknown}>} What must read a key again when its text changes. */
export const readers = new Map();
// A page that the browser froze for Back has heard nothing meanwhile.
for (const name of ["storage", "pageshow"]) addEventListener(name, () => catchUp(readers.keys()));

/** @param {string} key */
export function readText(key) {
  return unsaved.has(key) ? (unsaved.get(key) ?? null) : unlessThrown(() => localStorage.getItem(PREFIX + key));
}

/** @param {Record<string, string | null>} changes */
export function writeTexts(changes) {
  unsaved = new Map([...Object.entries(changes), ...[...unsaved].filter(([key]) => !(key in changes))]);
  for (const [key, text] of unsaved) {
    copies = copies.filter(([, to]) => unsaved.has(to));
    if (copies.some(([from]) => from === key)) continue;
    if (tryToStore(PREFIX + key, text)) unsaved.delete(key);
  }
  warnIfUnsaved();
  askToKeep();
  catchUp(Object.keys(changes));
}

/**
 * Something has been copied from one key to another. The browser keeps the first as it is until it has taken the copy.
 * @param {string} from
 * @param {string} to
 */
export function keepUntilCopied(from, to) {
  copies.push([from, to]);
}

/**
 * Stores all that is unsaved in the room of other entries of localStorage. If it does not fit, nothing changes, and
 * the result is false.
 * @param {string[]} others Their names.
 */
export function saveInPlaceOf(others) {
  const names = [...others, ...[...unsaved.keys()].map((key) => PREFIX + key)];
  const before = names.map((name) => localStorage.getItem(name));
  for (const name of others) localStorage.removeItem(name);
  if (![...unsaved].every(([key, text]) => tryToStore(PREFIX + key, text))) {
    for (const name of names) localStorage.removeItem(name);
    for (const [index, name] of names.entries()) tryToStore(name, before[index]);
  }
  writeTexts({});
  return isAllSaved;
}

/**
 * The entries of localStorage whose names start with a prefix, without it.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  const names = unlessThrown(() => Object.keys(localStorage)) ?? [];
  return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

/** @param {Iterable<string>} changed */
function catchUp(changed) {
  batch(() => {
    keys.value = allKeys();
    for (const key of changed) readers.get(key)?.fresh();
  });
}

function allKeys() {
  return [...new Set([...keysUnder(PREFIX), ...unsaved.keys()])].filter((key) => unsaved.get(key) !== null);
}

/**
 * @param {string} name
 * @param {string | null} text
 */
function tryToStore(name, text) {
  return (
    unlessThrown(() => (text === null ? localStorage.removeItem(name) : localStorage.setItem(name, text))) !== null
  );
}

function warnIfUnsaved() {
  const wasAllSaved = isAllSaved;
  isAllSaved = [...unsaved].every(([key, text]) => key.startsWith(CACHE) || text === null);
  const warning = say("Your game is not being saved: the browser’s storage is full or blocked.");
  if (isAllSaved) dismiss("storage");
  else if (wasAllSaved)
    notify([warning, say("Play on, and use Export under Saved games to keep it.")], { topic: "storage" });
}

/**
 * Safari deletes the storage of a site that goes unvisited for a week, and any browser may when its disk fills.
 * Firefox is not asked, because it would interrupt the game to ask the player.
 */
function askToKeep() {
  if (!hasAskedToKeep && !navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

/**
 * Null where it throws. Where storage is blocked, even to name `localStorage` throws.
 * @template T
 * @param {() => T} use
 */
export function unlessThrown(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
