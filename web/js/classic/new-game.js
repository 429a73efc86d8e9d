/** @import { Session } from "../game/session.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { RecipeChooser } from "../game/chooser.js";
import { worthKeeping } from "../store/games.js";
import { queueText } from "../store/queue.js";
import { changeSettings, settings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, setUsable, smallPrint } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { counted } from "../ui/words.js";
import { prepare, take } from "./supply.js";

export function chosenRecipe() {
  const { size, level, rules, style } = settings();
  return { size, level, rules, style };
}

/**
 * New puzzles by the current settings.
 * @param {object} amount Their count.
 * @param {JobOptions} options
 */
export function makePuzzles(amount, options) {
  return call("make", { ...chosenRecipe(), ...amount }, options);
}

/**
 * The queue's first puzzle, or else one of the chosen kind.
 * @param {Session} session
 * @param {boolean} [fromQueue]
 */
export function startNext(session, fromQueue = true) {
  const recipe = chosenRecipe();
  return session.startNext(
    async (options) => ({ puzzle: await take(recipe, options), level: recipe.level }),
    fromQueue,
  );
}

/** @param {Session} session */
export async function showNewGame(session) {
  const dialog = new Dialog("New game").show([]);
  const fromQueue = el("input", { type: "checkbox", checked: true });
  const onChange = () => chooser?.value.size && prepare(chooser.value);
  /** @type {RecipeChooser | undefined} */
  const chooser = await dialog.busy.run("Starting Python…", () => RecipeChooser.open(chosenRecipe(), { onChange }));
  if (!chooser) return;
  const queue = await dialog.busy.call("Reading…", "queue.read", { text: queueText() });
  if (!dialog.element.open) return;
  chooser.element.addEventListener("change", () => {
    fromQueue.checked = false;
  });
  const kept = session.save && worthKeeping(session.save) ? session.save : null;
  const begin = async () => {
    const recipe = await chooser.settled();
    if (!dialog.element.open || !recipe) return;
    changeSettings(recipe);
    session.knownKept = kept;
    dialog.close();
    startNext(session, fromQueue.checked);
  };
  const start = singleTap(button("Start", begin, { primary: true }));
  chooser.watch((possible) => setUsable(start, possible));
  dialog.show(
    [
      chooser.element,
      queue?.count !== 0 &&
        field(`Take it from the queue${queue ? ` (${counted(queue.count, "puzzle")})` : ""}`, fromQueue),
      kept && smallPrint("This game stays under Saved games."),
    ],
    [start],
  );
  start.focus();
}
