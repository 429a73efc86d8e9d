// The address holds the place: the screen, what is open on it, and the way back. Screens read `place` and draw it, so
// Reload, Back and Forward need no code of their own.
//
// A place is the fields of the address's fragment, such as {learn: "x-wing", step: "2"}. Two fields mean the same on
// every screen: `dialog` names the dialog that is open, and `back` is the fragment that the back button leads to.

import { computed, signal } from "@preact/signals";

/**
 * @typedef {Record<string, string | undefined>} Place
 * @typedef {Record<string, string | number | null | undefined>} Fields A field that is null or undefined is left out.
 */

/** @param {string} fragment */
export function placeAt(fragment) {
  return /** @type {Place} */ (Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, ""))));
}

/** @param {Fields} fields */
export function fragmentOf(fields) {
  // Colons, slashes and commas are left as they are, so that a puzzle's ID can be read in the address.
  const escaped = (/** @type {string | number} */ value) =>
    new URLSearchParams({ "": String(value) })
      .toString()
      .slice(1)
      .replace(/%(3A|2F|2C|3B)/g, decodeURIComponent);
  const pairs = Object.entries(fields).flatMap(([name, value]) => {
    if (value === null || value === undefined) return [];
    return value === "" ? name : `${name}=${escaped(value)}`;
  });
  return `#${pairs.join("&")}`;
}

export const place = signal(/** @type {Place} */ ({}));
/** The place's first field, which names its screen and what that shows. */
export const screenKey = computed(() => Object.entries(place.value)[0]?.join());

// `place` changes at once. The browser's history follows it a write at a time, because going back there takes a while.
/** @type {Promise<unknown>} */
let writes = Promise.resolve();
/** @type {((value?: unknown) => void) | null} */
let onReturned = null;

export function followAddress() {
  place.value = placeAt(location.hash);
  addEventListener("popstate", () => {
    if (onReturned) onReturned();
    else place.value = placeAt(location.hash);
    onReturned = null;
  });
}

/**
 * @param {Fields} fields
 * @param {(fragment: string) => unknown} write
 */
function move(fields, write) {
  const fragment = fragmentOf(fields);
  if (fragment === fragmentOf(place.peek())) return;
  place.value = placeAt(fragment);
  // Safari refuses a page that writes very often. The next write then puts the address right.
  writes = writes.then(() => write(fragment)).catch(() => {});
}

/**
 * Moves on to another place. Back returns from there to this screen, with any dialog closed.
 * @param {Fields} fields
 */
export function go(fields) {
  if (place.peek().dialog) replace(fields);
  else move(fields, (fragment) => history.pushState({ from: location.hash }, "", fragment));
}

/**
 * Puts another place in the stead of this one.
 * @param {Fields} fields
 */
export function replace(fields) {
  move(fields, (fragment) => history.replaceState(history.state, "", fragment));
}

/**
 * Changes some fields of this place.
 * @param {Fields} changes
 */
export function amend(changes) {
  replace({ ...place.peek(), ...changes });
}

/**
 * Leaves this place for one that the player may have come from. If they did, it is the browser's own Back.
 * @param {Fields} fields
 */
export function returnTo(fields) {
  move(fields, (fragment) => {
    if (history.state?.from !== fragment) return history.replaceState(history.state, "", fragment);
    return new Promise((resolve) => {
      onReturned = resolve;
      history.back();
    });
  });
}

/**
 * The same place, with its back button leading to this screen.
 * @param {Fields} fields
 */
export function andBack(fields) {
  return { ...fields, back: fragmentOf({ ...place.value, dialog: null }) };
}

/** @param {Fields} fields The place that replaces this one. It keeps this one's way back. */
export function moveOn(fields) {
  replace({ ...fields, back: place.peek().back });
}

/** @param {Fields} parent Where to go if the address has no `back`. */
export function goBack(parent = { home: "" }) {
  const { back } = place.peek();
  returnTo(back ? placeAt(back) : parent);
}

/** @param {string} name */
export function openDialog(name) {
  go({ ...place.peek(), dialog: name });
}

export function closeDialog() {
  returnTo({ ...place.peek(), dialog: null });
}

/**
 * The whole address of a fragment, to send to someone.
 * @param {string} fragment
 */
export function linkTo(fragment) {
  return location.href.split("#")[0] + fragment;
}
