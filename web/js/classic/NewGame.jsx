import { useSignal } from "@preact/signals";
import { call, isReady } from "../engine/engine.js";
import { RecipeChooser, useOffer } from "../game/Chooser.jsx";
import { gamePlace } from "../game/places.js";
import { startOpening } from "../game/starting.js";
import { queuedPuzzles } from "../store/queue.js";
import { changeSettings, settings } from "../store/settings.js";
import { go } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Switch } from "../ui/fields.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { t, tn } from "../words/catalogue.js";
import { chosenRecipe, freshGame, nextGame, useSpare } from "./supply.js";

export function NewGameDialog() {
  return (
    <Dialog name="new" title={t("New puzzle")}>
      <NewGame />
    </Dialog>
  );
}

function NewGame() {
  const wish = useSignal(chosenRecipe());
  const isFromQueue = useSignal(true);
  const { offer, recipe } = useOffer(wish.value);
  const task = useTask(wish.value);
  useSpare(recipe);
  const waiting = settings.value.queueMode === "classic" ? queuedPuzzles.value.length : 0;
  const start = async () => {
    const id = await task.run(async (options) => {
      if (waiting && isFromQueue.value) return nextGame(options);
      const { size, level, rules, style } = wish.value;
      const [{ save, view }] = OPENINGS;
      if (!isReady() && size === view.board.size && level === save.level && !rules && !style) return startOpening();
      // Start may be pressed before Python has said what can be made.
      const nearest = await call("offer", wish.value, options);
      changeSettings({ size: nearest.size, level: nearest.level ?? level, rules, style });
      return freshGame(options);
    });
    if (id) go(gamePlace(id));
  };
  return (
    <>
      <RecipeChooser
        wish={wish.value}
        offer={offer}
        onChange={(next) => {
          wish.value = next;
          isFromQueue.value = false;
        }}
      />
      {waiting > 0 && (
        <Switch
          label={t("Take it from the queue")}
          detail={tn("{count} puzzle is waiting.", "{count} puzzles are waiting.", waiting)}
          checked={isFromQueue.value}
          onChange={(isOn) => (isFromQueue.value = isOn)}
        />
      )}
      <div class="actions">
        <Progress task={task} label={t("Making a puzzle…")} />
        <Button
          label={t("Start")}
          look="primary"
          autofocus
          disabled={offer?.sizes.length === 0 || task.isRunning}
          onClick={start}
        />
      </div>
    </>
  );
}
