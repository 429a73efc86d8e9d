/**
 * This copy's part of localStorage, which all the sites of an origin share. Every function throws where it is blocked.
 *
 * Release 1.0 stored under one prefix for all copies, and nothing tells whose those items are. So they stay where they
 * lie, and each copy reads them until it writes or removes the key itself. It then notes which text it left behind.
 */

const SHARED = "pysky:";
const LEFT_BEHIND = "left:";
/** A path holds no spaces. */
const OWNED = /^pysky (\S+) /;

export const HOME = new URL(".", location.href).pathname;

/** @param {string} key */
export function fullKey(key, home = HOME) {
  return `pysky ${home} ${key}`;
}

/** @param {string} key */
export function getItem(key) {
  return localStorage.getItem(fullKey(key)) ?? sharedText(key);
}

/**
 * @param {string} key
 * @param {string} text
 */
export function setItem(key, text) {
  const replaced = hasOwn(key) ? null : sharedText(key);
  localStorage.setItem(fullKey(key), text);
  if (replaced !== null) leaveBehind(key, replaced);
}

/** @param {string} key */
export function removeItem(key) {
  const shared = hasOwn(key) ? null : sharedText(key);
  localStorage.removeItem(fullKey(key));
  try {
    if (shared !== null) leaveBehind(key, shared);
  } catch {
    // Storage is full, and deleting is how the player makes room.
    localStorage.removeItem(SHARED + key);
  }
}

export function allKeys() {
  return [...ownKeys(), ...keysUnder(SHARED).filter((key) => !hasOwn(key) && sharedText(key) !== null)];
}

/** What a page of release 1.0 that was still open has stored since this copy took the key over. */
export function lateItems() {
  return keysUnder(SHARED).flatMap((key) => {
    const text = hasOwn(key) ? sharedText(key) : null;
    return text === null ? [] : [[key, text]];
  });
}

/**
 * @param {string} key
 * @param {string} text The shared item's, which no longer shows in this copy.
 */
export function leaveBehind(key, text) {
  localStorage.setItem(fullKey(LEFT_BEHIND + key), digest(text));
}

/** The paths of the other copies that have stored something. */
export function otherHomes() {
  const homes = Object.keys(localStorage).flatMap((name) => OWNED.exec(name)?.[1] ?? []);
  return [...new Set(homes)].filter((home) => home !== HOME);
}

/** @param {string} home */
export function itemsAt(home) {
  return ownKeys(home).map((key) => [key, localStorage.getItem(fullKey(key, home)) ?? ""]);
}

/** @param {string} home */
export function clearAt(home) {
  for (const key of keysUnder(fullKey("", home))) localStorage.removeItem(fullKey(key, home));
}

/** @param {string} key */
function hasOwn(key) {
  return localStorage.getItem(fullKey(key)) !== null;
}

function ownKeys(home = HOME) {
  return keysUnder(fullKey("", home)).filter((key) => !key.startsWith(LEFT_BEHIND));
}

/** @param {string} prefix */
function keysUnder(prefix) {
  return Object.keys(localStorage).flatMap((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
}

/**
 * Null where there is none, or where it has been left behind.
 * @param {string} key
 */
function sharedText(key) {
  const text = localStorage.getItem(SHARED + key);
  const left = localStorage.getItem(fullKey(LEFT_BEHIND + key));
  return text !== null && left !== null && left === digest(text) ? null : text;
}

/**
 * Enough to tell whether a text has changed.
 * @param {string} text
 */
function digest(text) {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 1_000_003) + text.charCodeAt(at)) | 0;
  return `${text.length} ${hash}`;
}
