import { call } from "../engine/engine.js";
import { useRecipe } from "../game/Chooser.jsx";
import { chosenRecipe, makeProofPuzzles } from "../game/supply.js";
import { addToQueue } from "../store/queue.js";
import { settings } from "../store/settings.js";
import { Actions } from "../ui/Button.jsx";
import { Field, Form } from "../ui/fields.jsx";
import { t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";

const MAX_GENERATED = 1000;

/** @param {{onAdded: (count: number) => unknown}} props */
export function GenerateForm({ onAdded }) {
  const { queueMode, proofSize, proofGivens: givens, proofClues: clues } = settings.value;
  const isForProof = queueMode === "proof";
  const { settled, isBarred, chooser } = useRecipe(chosenRecipe());
  /** @type {Parameters<typeof Form>[0]["job"]} */
  const generate = async (values, options) => {
    const count = Number(values.count);
    const made = isForProof
      ? await makeProofPuzzles(count, options)
      : await call("make", { ...(await settled(options)), count }, options);
    addToQueue(made.map((puzzle) => ({ puzzle })));
    onAdded(made.length);
  };
  const slots = { size: sizeName(proofSize), givens, clues };
  const proofNote = t("By Proof’s puzzle settings: {size}, {givens}% of the cells, {clues}% of the clues.", slots);
  const disabled = isBarred && !isForProof;
  return (
    <Form job={generate} busy={t("Generating…")}>
      <Field label={t("How many")} name="count" type="number" required min={1} max={MAX_GENERATED} defaultValue={10} />
      {isForProof ? <p>{proofNote}</p> : chooser}
      <Actions of={[{ type: "submit", label: t("Generate"), look: "primary", autofocus: true, disabled }]} />
    </Form>
  );
}
