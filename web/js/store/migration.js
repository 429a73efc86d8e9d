// Brings in what earlier releases stored, as an import would. Only this file knows where they stored it, and only
// pysky/play/migration.py what it looked like. An old item goes only once its import is safely stored.

import { signal } from "@preact/signals";
import { notify, report } from "../ui/notices.js";
import { moment } from "../words/time.js";
import { lastingTexts, storeAdded } from "./backup.js";
import { revise, stored } from "./items.js";
import { CACHE, HOME, keysUnder, saveInPlaceOf } from "./storage.js";

// Format 1 had one prefix for all copies of the site on an origin. Its items stay, since another copy may need them.
const SHARED = "pysky:";
const OWN = `pysky ${HOME} `;

/** The length of each shared item that has come in. It differs once a page of the first release has stored more. */
const taken = stored(`${CACHE}taken`, /** @type {Record<string, number>} */ ({}));

/** While it is true the store is not whole, and no screen should be drawn. It needs Python, and happens once. */
export const isMigrating = signal(keysUnder(OWN).length + Object.keys(untaken()).length > 0);

/** Call it once, as the page starts. */
export async function migrate() {
  if (isMigrating.peek()) await bringIn().catch(report);
  isMigrating.value = false;
}

async function bringIn() {
  const read = () => ({ own: textsUnder(OWN), shared: untaken(), items: lastingTexts(), now: moment() });
  const { changes, says } = await revise("store.migrate", read);
  const { own, shared } = read();
  storeAdded(changes);
  if (says.length) notify(says, { topic: "aside" });
  const lengths = Object.fromEntries(Object.entries(shared).map(([key, text]) => [key, text.length]));
  if (saveInPlaceOf(Object.keys(own).map((key) => OWN + key))) taken.set({ ...taken.fresh(), ...lengths });
}

function untaken() {
  const changed = Object.entries(textsUnder(SHARED)).filter(([key, text]) => text.length !== taken.fresh()[key]);
  return Object.fromEntries(changed);
}

/** @param {string} prefix */
function textsUnder(prefix) {
  return Object.fromEntries(keysUnder(prefix).map((key) => [key, localStorage.getItem(prefix + key) ?? ""]));
}
