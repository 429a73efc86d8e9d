import { useSignal } from "@preact/signals";
import { chosenRecipe } from "../classic/supply.js";
import { call } from "../engine/engine.js";
import { RecipeChooser, useOffer } from "../game/Chooser.jsx";
import { makeProofPuzzles } from "../proof/supply.js";
import { addToQueue } from "../store/queue.js";
import { settings } from "../store/settings.js";
import { Button } from "../ui/Button.jsx";
import { Field, Form } from "../ui/fields.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";

const MAX_GENERATED = 1000;

/** @param {{isForProof: boolean, onAdded: (count: number) => unknown}} props */
export function GenerateForm({ isForProof, onAdded }) {
  const wish = useSignal(chosenRecipe());
  const { offer, recipe } = useOffer(wish.value);
  const task = useTask();
  const generate = (/** @type {number} */ count) =>
    task.run(async (options) => {
      const made = await (isForProof
        ? makeProofPuzzles(count, options)
        : recipe && call("make", { ...recipe, count }, options));
      if (!made) return;
      addToQueue(made.map((puzzle) => ({ puzzle })));
      onAdded(made.length);
    });
  const { proofSize, proofGivens: givens, proofClues: clues } = settings.value;
  const slots = { size: sizeName(proofSize), givens, clues };
  const isBarred = task.isRunning || !(isForProof || recipe);
  return (
    <Form onSubmit={({ count }) => generate(Number(count))}>
      <Field label={t("How many")} name="count" type="number" required min={1} max={MAX_GENERATED} defaultValue={10} />
      {isForProof ? (
        <p>{t("By Proof’s puzzle settings: {size}, {givens}% of the cells, {clues}% of the clues.", slots)}</p>
      ) : (
        <RecipeChooser wish={wish.value} offer={offer} onChange={(next) => (wish.value = next)} />
      )}
      <div class="actions">
        <Progress task={task} label={t("Generating…")} />
        <Button type="submit" label={t("Generate")} look="primary" autofocus disabled={isBarred} />
      </div>
    </Form>
  );
}
