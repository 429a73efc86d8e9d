/** @import { Catalogue } from "../bridge.js" */
import { call } from "../engine/engine.js";
import { select, setChoices } from "../ui/dom.js";
import { capitalised, sizeChoices } from "../ui/words.js";

/** @type {Promise<Catalogue> | undefined} */
let loaded;

/** @returns {Promise<Catalogue>} */
export function catalogue() {
  loaded ??= call("catalogue", {});
  return loaded;
}

/**
 * Two menus, of which the second offers only the levels that the chosen size has.
 * @param {{size: number, level: string}} chosen
 */
export async function sizeAndLevel(chosen) {
  const { levels } = await catalogue();
  const size = select(sizeChoices(Object.keys(levels).map(Number)), chosen.size);
  const level = select([]);
  const offer = (/** @type {string} */ wanted) => {
    const names = levels[size.value];
    const choices = names.map((name) => /** @type {[string, string]} */ ([name, capitalised(name)]));
    setChoices(level, choices, names.includes(wanted) ? wanted : names.at(-1));
  };
  offer(chosen.level);
  size.addEventListener("change", () => offer(level.value));
  return { size, level, value: () => ({ size: Number(size.value), level: level.value }) };
}
