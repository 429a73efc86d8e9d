/** @import { Save, RecordsView, StoredRecords } from "../bridge.js" */
/** @import { JobOptions } from "../types.js" */
import { call, refusal } from "../engine/engine.js";
import { moment } from "../ui/words.js";
import { read, readText, setAside, write } from "./storage.js";

/** @type {string | null} The stored text that Python is known to accept. */
let sound = null;
/** @type {Promise<unknown>} */
let adding = Promise.resolve();

/** @param {JobOptions} [options] */
async function setAsideIfDamaged(options) {
  const text = readText("records");
  if (text === null || text === sound) return;
  try {
    await call("records", { stored: read("records"), now: moment() }, options);
    sound = text;
  } catch (error) {
    setAside("records", refusal(error));
  }
}

/**
 * With every win that is on its way.
 * @param {JobOptions} [options]
 * @returns {Promise<StoredRecords | null>}
 */
export async function storedRecords(options) {
  await adding;
  await setAsideIfDamaged(options);
  return read("records");
}

/** @param {JobOptions} [options] */
export async function records(options) {
  return call("records", { stored: await storedRecords(options), now: moment() }, options);
}

/**
 * @param {{more?: StoredRecords, win?: Save}} additions
 * @param {JobOptions} [options]
 */
export function addToRecords(additions, options) {
  /** @returns {Promise<RecordsView>} */
  const add = async () => {
    await setAsideIfDamaged(options);
    const before = readText("records");
    // A win belongs to the date of its last move, even if the page was closed before it was entered.
    const view = await call(
      "records",
      { stored: read("records"), now: moment(additions.win?.updated), ...additions },
      options,
    );
    // Another tab may have won a game meanwhile.
    if (before !== readText("records")) return add();
    write("records", view.stored);
    sound = readText("records");
    return view;
  };
  const added = adding.then(add);
  adding = added.catch(() => {});
  return added;
}
