// Brings in what earlier releases stored, as an import would. Only this file knows where they stored it, and only
// pysky/play/migration.py what it looked like. To import an item again changes nothing, and an old item goes only once
// its import is safely stored. So the page may close at any point, and the next visit goes on from there.

import { signal } from "@preact/signals";
import { notify } from "../ui/notices.js";
import { say } from "../words/catalogue.js";
import { importItem, inOrder } from "./backup.js";
import { leftOpen } from "./games.js";
import { recordLateWins } from "./records.js";
import { changedSettings, changeSettings } from "./settings.js";
import { CACHE, HOME, isAllSaved, isLike, keysUnder, saveInPlaceOf, stored } from "./storage.js";

// Format 1 had one prefix for all copies of the site on an origin. Its items stay, since another copy may need them.
const SHARED = "pysky:";
// Format 2 had a prefix for each copy. Under `left:` it noted the shared items that it had replaced, by their length.
const OWN = `pysky ${HOME} `;
const DISPOSABLE = /^(view|place|left):/;

/** The length of each shared item that has come in. It differs once a page of the first release has stored more. */
const taken = stored(`${CACHE}taken`, /** @type {Record<string, number>} */ ({}), (value) => isLike(value, {}));

/** While it is true the store is not whole, and no screen should be drawn. It needs Python, and happens once. */
export const isMigrating = signal(waitingItems().length > 0);

/** Call it once, as the page starts. */
export async function openStore() {
  try {
    if (isMigrating.peek() || keysUnder(OWN).length) await migrate();
  } finally {
    isMigrating.value = false;
  }
  await recordLateWins();
}

async function migrate() {
  const left = keysUnder(`${OWN}left:`).map((key) => [key, lengthLeft(key)]);
  taken.set({ ...Object.fromEntries(left), ...taken.fresh() });
  const place = (/** @type {string} */ name) =>
    localStorage.getItem(`${OWN}place:${name}`) ?? localStorage.getItem(`${SHARED}place:${name}`);
  const tab = place("tab");
  if (!leftOpen.fresh() && (tab === "classic" || tab === "proof")) leftOpen.set(place(tab));
  for (const key of keysUnder(OWN)) if (DISPOSABLE.test(key)) saveInPlaceOf(OWN + key);

  for (const { prefix, key } of waitingItems()) {
    const text = localStorage.getItem(prefix + key);
    if (text === null) continue; // Another tab has been quicker.
    const newerSettings = changedSettings.fresh();
    if (await importItem(key, text, true)) {
      const refused = say("Some saved data could not be opened.");
      notify([refused, say("It is set aside untouched, under Saved games.")], { topic: "aside" });
    }
    if (key === "settings") changeSettings(newerSettings);
    // An old page that is still open may have stored more meanwhile. That comes in on the next visit.
    if (prefix === OWN && localStorage.getItem(OWN + key) === text) saveInPlaceOf(OWN + key);
    if (prefix === SHARED && isAllSaved.peek()) taken.set({ ...taken.fresh(), [key]: text.length });
  }
}

function waitingItems() {
  const isTaken = (/** @type {string} */ key) =>
    localStorage.getItem(SHARED + key)?.length === (taken.fresh()[key] ?? lengthLeft(key));
  const own = keysUnder(OWN).map((key) => ({ prefix: OWN, key }));
  const shared = keysUnder(SHARED).flatMap((key) => (isTaken(key) ? [] : { prefix: SHARED, key }));
  return inOrder([...own, ...shared].filter(({ key }) => !DISPOSABLE.test(key)));
}

/** @param {string} key */
function lengthLeft(key) {
  return Number.parseInt(localStorage.getItem(`${OWN}left:${key}`) ?? "", 10);
}
