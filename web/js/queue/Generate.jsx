/** @import { JobOptions } from "../engine/engine.js" */
import { useSignal } from "@preact/signals";
import { chosenRecipe } from "../classic/supply.js";
import { call } from "../engine/engine.js";
import { RecipeChooser, useOffer } from "../game/Chooser.jsx";
import { makeProofPuzzles } from "../proof/supply.js";
import { addToQueue } from "../store/queue.js";
import { settings } from "../store/settings.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";

/** @typedef {{onAdded: (count: number) => unknown}} GenerateProps */

const MAX_GENERATED = 1000;

/** @param {GenerateProps & {mode: "classic" | "proof"}} props */
export function GenerateDialog({ mode, onAdded }) {
  return (
    <Dialog name="generate" title={t("Generate")}>
      {mode === "proof" ? <ForProof onAdded={onAdded} /> : <ForClassic onAdded={onAdded} />}
    </Dialog>
  );
}

/** @param {GenerateProps} props */
function ForClassic({ onAdded }) {
  const wish = useSignal(chosenRecipe());
  const { offer, recipe } = useOffer(wish.value);
  return (
    <GenerateForm make={recipe && ((count, options) => call("make", { ...recipe, count }, options))} onAdded={onAdded}>
      <RecipeChooser wish={wish.value} offer={offer} onChange={(next) => (wish.value = next)} />
    </GenerateForm>
  );
}

/** @param {GenerateProps} props */
function ForProof({ onAdded }) {
  const { proofSize: size, proofGivens: givens, proofClues: clues } = settings.value;
  return (
    <GenerateForm make={makeProofPuzzles} onAdded={onAdded}>
      <p>
        {t("By Proof’s puzzle settings: {size}, {givens}% of the cells, {clues}% of the clues.", {
          size: sizeName(size),
          givens,
          clues,
        })}
      </p>
    </GenerateForm>
  );
}

/**
 * The dialog closes once the puzzles are in the queue, so a second tap finds nothing to press.
 * @param {object} props
 * @param {((count: number, options: JobOptions) => Promise<string[]>) | null} props.make
 * @param {GenerateProps["onAdded"]} props.onAdded
 * @param {import("preact").ComponentChildren} props.children
 */
function GenerateForm({ make, onAdded, children }) {
  const count = useSignal("10");
  const task = useTask();
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    task.run(async (options) => {
      if (!make) return;
      const made = await make(Number(count.value), options);
      addToQueue(made.map((puzzle) => ({ puzzle })));
      onAdded(made.length);
    });
  };
  return (
    <form onSubmit={submit}>
      <label class="field">
        <span>{t("How many")}</span>
        <input
          type="number"
          required
          min={1}
          max={MAX_GENERATED}
          value={count.value}
          onInput={(event) => (count.value = event.currentTarget.value)}
        />
      </label>
      {children}
      <div class="actions">
        <Progress task={task} label={t("Generating…")} />
        <Button type="submit" label={t("Generate")} look="primary" autofocus disabled={!make || task.isRunning} />
      </div>
    </form>
  );
}
