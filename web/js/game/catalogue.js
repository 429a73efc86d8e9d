/** @import { Catalogue } from "../bridge.js" */
import { call } from "../engine/engine.js";

/** @type {Promise<Catalogue> | undefined} */
let loaded;

/** @returns {Promise<Catalogue>} */
export function catalogue() {
  loaded ??= call("catalogue", {});
  return loaded;
}
