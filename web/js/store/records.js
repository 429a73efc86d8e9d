/** @import { JobOptions, Save } from "../types.js" */
import { call, EngineError } from "../engine/engine.js";
import { today } from "../ui/words.js";
import { read, setAside, write } from "./storage.js";

/**
 * @typedef {object} RecordsView
 * @property {object} stored
 * @property {{name: string, alone: number | null, helped: number | null}[]} times
 * @property {{alone: number, helped: number}} streak
 * @property {boolean} wonToday
 * @property {string} earned What the win has earned.
 */

/**
 * @param {{more?: object, win?: Save}} [additions]
 * @param {JobOptions} [options]
 * @returns {Promise<RecordsView>}
 */
export async function records(additions, options) {
  const stored = read("records");
  try {
    await call("records", { stored, today: today() }, options);
  } catch (error) {
    if (!(error instanceof EngineError && error.kind === "input")) throw error;
    setAside("records", error.message);
  }
  const before = read("records");
  /** @type {RecordsView} */
  const view = await call("records", { stored: before, today: today(), ...additions }, options);
  if (!additions) return view;
  // Another tab may have won a game meanwhile.
  if (JSON.stringify(before) !== JSON.stringify(read("records"))) return records(additions, options);
  write("records", view.stored);
  return view;
}
