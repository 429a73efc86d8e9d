/** Keeps the player and the saves together when the site changes its address, or its release under an open page. */
import { button, el } from "../ui/dom.js";
import { dismiss, notify } from "../ui/notices.js";
import { importAll, isLasting } from "./backup.js";
import { clearAt, HOME, itemsAt, lateItems, leaveBehind, otherHomes } from "./local.js";
import { isAllSaved } from "./storage.js";

export function followMoves() {
  // What fails, for want of a network or of storage, is tried again on the next visit.
  return Promise.allSettled([takeLateItems(), ...(navigator.onLine ? [takeFromOldHomes(), offerNewHome()] : [])]);
}

async function takeLateItems() {
  const items = lateItems();
  if (!(await takeIn(items.filter(([key]) => key !== "settings")))) return;
  for (const [key, text] of items) leaveBehind(key, text);
}

async function takeFromOldHomes() {
  for (const home of otherHomes()) {
    const answer = await askFor(home, "follow").catch(() => null);
    if (answer?.url !== `${location.origin}${HOME}sw.js` || !(await takeIn(itemsAt(home)))) continue;
    clearAt(home);
    notify("Your saves have come along from the game’s old address. They are under Saved games.");
  }
}

/** A service worker may not be updated through a redirect, so this page would stay at its release for ever. */
async function offerNewHome() {
  if (!navigator.serviceWorker?.controller || (await askFor(HOME, "manual")).type !== "opaqueredirect") return;
  const go = async () => {
    await (await navigator.serviceWorker.getRegistration())?.unregister();
    location.reload();
  };
  const action = el(
    "div",
    {},
    button("Go there", go, { primary: true }),
    " ",
    button("Later", () => dismiss("moved")),
  );
  const advice = "Saves may not follow it: use Export under Saved games first.";
  notify(`The game has a new address. ${advice}`, { topic: "moved", action });
}

/**
 * A file that every copy has, and that no cache answers for.
 * @param {string} home
 * @param {RequestRedirect} redirect
 */
function askFor(home, redirect) {
  return fetch(`${location.origin}${home}sw.js`, { method: "HEAD", cache: "no-store", redirect });
}

/**
 * Merges items as an import does, and tells whether they are now safely stored.
 * @param {string[][]} items
 */
async function takeIn(items) {
  const lasting = items.filter(([key]) => isLasting(key));
  if (lasting.length) {
    await importAll(JSON.stringify({ app: "pysky", version: 1, items: Object.fromEntries(lasting) }), {});
  }
  return isAllSaved();
}
