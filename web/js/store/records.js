/** @import { Save, RecordsView, StoredRecords } from "../bridge.js" */
/** @import { JobOptions } from "../types.js" */
import { call, EngineError } from "../engine/engine.js";
import { today } from "../ui/words.js";
import { read, setAside, write } from "./storage.js";

/**
 * @param {{more?: StoredRecords, win?: Save}} [additions]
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
  const view = await call("records", { stored: before, today: today(), ...additions }, options);
  if (!additions) return view;
  // Another tab may have won a game meanwhile.
  if (JSON.stringify(before) !== JSON.stringify(read("records"))) return records(additions, options);
  write("records", view.stored);
  return view;
}
