// A stored item is a signal. It holds JSON from the browser's storage, under a key of this copy of the site
// (docs/saves.md), and follows what other browser tabs store. What the browser will not take stays in memory, so that
// play and export go on.

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Said } from "../words/catalogue.js" */
import { batch, signal, untracked } from "@preact/signals";
import { dismiss, notify } from "../ui/notices.js";
import { say } from "../words/catalogue.js";

export const FORMAT = 3;
export const HOME = new URL(".", location.href).pathname;
const PREFIX = `pysky@${FORMAT} ${HOME} `;
/** Keys that start with this can be made again. Their loss needs no warning, and they are not exported. */
export const CACHE = "cache:";
export const ASIDE = "aside:";

/**
 * `fresh` reads storage again, since word of another tab's change may still be on its way. Setting null deletes it.
 * @template T
 * @typedef {ReadonlySignal<T> & {fresh: () => T, set: (value: T | null) => void}} Stored
 */

/** @type {Map<string, Stored<any>>} */
const items = new Map();
/** @type {Map<string, string>} The texts that the browser has not taken, oldest first. */
const unsaved = new Map();
/** @type {Set<string>} Keys that are set aside, but whose text stays where it is until its copy is stored. */
const abandoned = new Set();
let hasAskedToKeep = false;

/** The key of everything that is stored. */
export const keys = signal(allKeys());
export const isAllSaved = signal(true);

addEventListener("storage", ({ key }) => {
  if (key === null) catchUp();
  else if (key.startsWith(PREFIX)) catchUp([key.slice(PREFIX.length)]);
});
// A page that the browser froze for Back has heard nothing meanwhile.
addEventListener("pageshow", () => catchUp());

/**
 * The item under a key. One that is not whole is set aside, and the fallback takes its place.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {(value: any) => boolean} isWhole It may throw to say no.
 * @returns {Stored<T>}
 */
export function stored(key, fallback, isWhole) {
  const known = items.get(key);
  if (known) return known;
  const value = signal(fallback);
  /** @type {string | null} */
  let lastText = null;
  const fresh = () => {
    const text = readText(key);
    if (text === lastText) return value.peek();
    lastText = text;
    const whole = text === null ? fallback : parsed(text, isWhole);
    if (whole === undefined && !key.startsWith(CACHE)) setAside(key, say("It is damaged."));
    value.value = whole ?? fallback;
    return value.peek();
  };
  const set = (/** @type {T | null} */ next) =>
    batch(() => {
      lastText = next === null ? null : JSON.stringify(next);
      if (lastText === null) remove(key);
      else writeText(key, lastText);
      value.value = next ?? fallback;
    });
  const item = Object.assign(value, { fresh, set });
  untracked(fresh);
  items.set(key, item);
  return item;
}

/**
 * Undefined where the text is not whole.
 * @param {string} text
 * @param {(value: any) => boolean} isWhole
 */
export function parsed(text, isWhole) {
  try {
    const value = JSON.parse(text);
    return isWhole(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Whether a value has the types of a model, field by field.
 * @param {any} value
 * @param {any} model
 * @returns {boolean}
 */
export function isLike(value, model) {
  if (value?.constructor !== model.constructor) return false;
  return model.constructor !== Object || Object.keys(model).every((name) => isLike(value[name], model[name]));
}

/** @param {string} key */
export function readText(key) {
  return unsaved.get(key) ?? (abandoned.has(key) ? null : unlessBlocked(() => localStorage.getItem(PREFIX + key)));
}

/**
 * Moves an item that cannot be opened out of the way, untouched, and says so.
 * @param {string} key
 * @param {Said} cause
 */
export function setAside(key, cause) {
  const text = readText(key);
  if (text === null) return;
  keepAside(key, text);
  unsaved.delete(key);
  if ([...unsaved.keys()].some((name) => name.startsWith(ASIDE))) abandoned.add(key);
  else remove(key);
  items.get(key)?.fresh();
  const what = key.startsWith("game:")
    ? say("A saved game could not be opened.")
    : say("Some saved data could not be opened.");
  notify([what, cause, say("It is set aside untouched, under Saved games.")].flat(), { topic: "aside" });
}

/**
 * Whether the text was not among those set aside already.
 * @param {string} key The one that it had.
 * @param {string} text
 */
export function keepAside(key, text) {
  if (keys.peek().some((here) => here.startsWith(ASIDE) && readText(here) === text)) return false;
  const isFree = key.startsWith(ASIDE) && readText(key) === null;
  writeText(isFree ? key : `${ASIDE}${newId()}:${key}`, text);
  return true;
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  unlessBlocked(() => localStorage.removeItem(PREFIX + key));
  keys.value = keys.peek().filter((other) => other !== key);
  saveAll();
}

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/**
 * Stores all that is unsaved in the room of another entry of localStorage. If it does not fit, nothing changes.
 * @param {string} name
 */
export function saveInPlaceOf(name) {
  const names = [name, ...[...unsaved.keys()].map((key) => PREFIX + key)];
  const before = names.map((one) => localStorage.getItem(one));
  try {
    localStorage.removeItem(name);
    for (const [key, text] of unsaved) localStorage.setItem(PREFIX + key, text);
  } catch {
    for (const one of names) localStorage.removeItem(one);
    for (const [index, text] of before.entries()) if (text !== null) localStorage.setItem(names[index], text);
  }
  saveAll();
}

/**
 * What follows the prefix, in each name in localStorage that starts with it.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  const names = unlessBlocked(() => Object.keys(localStorage)) ?? [];
  return names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
}

function allKeys() {
  return [...new Set([...keysUnder(PREFIX), ...unsaved.keys()])];
}

function catchUp(changed = [...items.keys()]) {
  batch(() => {
    keys.value = allKeys();
    for (const key of changed) items.get(key)?.fresh();
  });
}

/**
 * @param {string} key
 * @param {string} text
 */
function writeText(key, text) {
  unsaved.set(key, text);
  if (!keys.peek().includes(key)) keys.value = [...keys.peek(), key];
  saveAll();
  askToKeep();
}

function saveAll() {
  for (const [key, text] of unsaved) {
    try {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
      abandoned.delete(key);
    } catch {
      // An item that is being set aside must not be written over until its copy is safe.
      if (key.startsWith(ASIDE)) break;
    }
  }
  const isSaved = [...unsaved.keys()].every((key) => key.startsWith(CACHE));
  if (isSaved) dismiss("storage");
  else if (isAllSaved.peek()) {
    const warning = say("Your game is not being saved: the browser’s storage is full or blocked.");
    notify([warning, say("Play on, and use Export under Saved games to keep it.")], { topic: "storage" });
  }
  isAllSaved.value = isSaved;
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
 * Where storage is blocked, even to name `localStorage` throws.
 * @template T
 * @param {() => T} use
 */
function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
