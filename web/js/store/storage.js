/**
 * Everything stored is a JSON object with a format version, under a key of this copy of the site (docs/saves.md).
 * What the browser will not take stays in memory, so that play and export go on.
 */
import { dismiss, notify } from "../ui/notices.js";
import { allKeys, getItem, removeItem, setItem } from "./local.js";
import { migrated } from "./migrations.js";

export const VERSION = 2;

/** @type {Map<string, string>} */
const unsaved = new Map();
/** @type {Set<string>} Keys whose unreadable text could not be moved aside, and so must not be written over. */
const locked = new Set();
let askedToKeep = false;

/** @param {string} key */
export function readText(key) {
  try {
    return unsaved.get(key) ?? (locked.has(key) ? null : getItem(key));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeText(key, text) {
  askToKeep();
  const warned = unsaved.size > 0;
  unsaved.set(key, text);
  for (const [name, value] of unsaved) {
    if (tryToStore(name, value)) unsaved.delete(name);
  }
  document.documentElement.toggleAttribute("data-unsaved", unsaved.size > 0);
  if (!unsaved.size) dismiss("storage");
  else if (!warned) {
    const advice = "Play on, and use Export under Saved games to keep it.";
    notify(`Your game is not being saved: the browser’s storage is full or blocked. ${advice}`, { topic: "storage" });
  }
}

export function isAllSaved() {
  return unsaved.size === 0;
}

/**
 * Safari deletes the storage of a site that goes unvisited for a week, and any browser may when its disk fills.
 * Firefox is not asked, because it would interrupt the game to ask the player.
 */
function askToKeep() {
  if (!askedToKeep && !navigator.userAgent.includes("Firefox/")) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

/**
 * For what can be made again, and so needs no warning.
 * @param {string} key
 * @param {string} text
 */
export function tryToStore(key, text) {
  if (locked.has(key)) return false;
  try {
    setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  try {
    if (!locked.has(key)) removeItem(key);
  } catch {
    // Blocked storage holds nothing to remove.
  }
}

/** @param {string} start */
export function keys(start) {
  const found = new Set(unsaved.keys());
  try {
    for (const key of allKeys()) found.add(key);
  } catch {
    // Blocked storage: there is only what is in memory.
  }
  return [...found].filter((key) => key.startsWith(start));
}

/**
 * Throws the reason where the text is not what this version can read.
 * @param {string} key
 * @param {string} text
 * @param {(value: any) => boolean} isWhole
 */
export function decode(key, text, isWhole) {
  let value;
  try {
    value = migrated(key, JSON.parse(text));
  } catch {
    throw new Error("it is damaged");
  }
  if (value?.version > VERSION) throw new Error("it is from a newer version of pysky");
  if (value?.version !== VERSION || !isWhole(value)) throw new Error("it is damaged");
  return value;
}

/**
 * Null where there is nothing, or nothing readable.
 * @param {string} key
 * @param {(value: any) => boolean} [isWhole]
 * @returns {any}
 */
export function read(key, isWhole = () => true) {
  const text = readText(key);
  if (text === null) return null;
  try {
    return decode(key, text, isWhole);
  } catch (error) {
    setAside(key, /** @type {Error} */ (error).message);
    return null;
  }
}

/**
 * @param {string} key
 * @param {object} value
 */
export function write(key, value) {
  writeText(key, JSON.stringify({ ...value, version: VERSION }));
}

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/** @param {string} key */
export function asideKey(key) {
  return `aside:${newId()}:${key}`;
}

/**
 * @param {string} key
 * @param {string} why
 */
export function setAside(key, why) {
  const text = readText(key);
  if (text === null) return;
  if (!tryToStore(asideKey(key), text)) locked.add(key);
  remove(key);
  const what = key.startsWith("game:") ? "A saved game" : `The saved ${key}`;
  notify(`${what} could not be opened: ${why}. It is set aside untouched, under Saved games.`);
}

/** What was set aside where it lay, for want of room to move it. */
export function lockedTexts() {
  return [...locked].map((key) => [key, getItem(key) ?? ""]);
}
