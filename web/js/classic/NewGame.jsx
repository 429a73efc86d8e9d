import { useSignal } from "@preact/signals";
import { isReady } from "../engine/engine.js";
import { useRecipe } from "../game/Chooser.jsx";
import { startOpening } from "../game/starting.js";
import { chosenRecipe, freshGame, nextGame, useSpare } from "../game/supply.js";
import { queuedPuzzles } from "../store/queue.js";
import { changeSettings, settings } from "../store/settings.js";
import { go } from "../ui/address.js";
import { Actions } from "../ui/Button.jsx";
import { bound, Form, Switch } from "../ui/fields.jsx";
import { t, tn } from "../words/catalogue.js";

/** @returns {Command} */
export function newPuzzleCommand() {
  return { label: t("New puzzle"), icon: "plus", dialog: "new", content: <NewGame /> };
}

function NewGame() {
  const isFromQueue = useSignal(true);
  const { wish, recipe, settled, isBarred, chooser } = useRecipe(chosenRecipe(), () => (isFromQueue.value = false));
  useSpare(recipe);
  const waiting = settings.value.queueMode === "classic" ? queuedPuzzles.value.length : 0;
  const start = async (/** @type {JobOptions} */ options) => {
    if (waiting && isFromQueue.value) return nextGame("classic", options);
    const [{ size, level, rules, style }, [{ save, view }]] = [wish.value, OPENINGS];
    if (!isReady() && size === view.board.size && level === save.level && !rules && !style) return startOpening();
    changeSettings(await settled(options));
    return freshGame("classic", options);
  };
  const detail = tn("{count} puzzle is waiting.", "{count} puzzles are waiting.", waiting);
  return (
    <Form job={(_, options) => start(options).then(go)} busy={t("Making a puzzle…")}>
      {chooser}
      {waiting > 0 && <Switch label={t("Take it from the queue")} detail={detail} {...bound(isFromQueue)} />}
      <Actions of={[{ type: "submit", label: t("Start"), look: "primary", autofocus: true, disabled: isBarred }]} />
    </Form>
  );
}
