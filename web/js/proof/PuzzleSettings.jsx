import { useSignal } from "@preact/signals";
import { useRecipe } from "../game/Chooser.jsx";
import { freshGame } from "../game/supply.js";
import { changeSettings, settings } from "../store/settings.js";
import { closeDialog, go } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { bound, Field, Form, Switch } from "../ui/fields.jsx";
import { t } from "../words/catalogue.js";

const PERCENTAGE = /** @type {const} */ ({ type: "number", required: true, min: 0, max: 100 });
const SEED = /** @type {const} */ ({ name: "seed", maxLength: 100, autocomplete: "off", spellcheck: false });

/** @returns {Command} */
export function puzzleSettingsCommand() {
  return { label: t("Puzzle settings"), icon: "settings", dialog: "new", content: <PuzzleSettings /> };
}

function PuzzleSettings() {
  const now = settings.peek();
  const { settled, isBarred, chooser } = useRecipe({
    size: now.proofSize,
    rules: now.proofRules,
    level: "",
    style: "",
  });
  const isInfeasibleAllowed = useSignal(now.proofInfeasible);
  /** @type {Parameters<typeof Form>[0]["job"]} */
  const submit = async ({ givens, clues, seed, later }, options) => {
    const { size, rules } = await settled(options);
    changeSettings({
      proofSize: size,
      proofRules: rules,
      proofGivens: Number(givens),
      proofClues: Number(clues),
      proofInfeasible: isInfeasibleAllowed.value,
      proofSeed: seed.trim(),
      proofDrawn: 0,
    });
    if (later === undefined) go(await freshGame("proof", options));
    else closeDialog();
  };
  const detail = t("About half of the puzzles then have no solution.");
  return (
    <Form job={submit} busy={t("Making a puzzle…")}>
      {chooser}
      <div class="proof-fields stack near">
        <Field label={t("Cells filled, %")} name="givens" defaultValue={now.proofGivens} {...PERCENTAGE} />
        <Field label={t("Clues, %")} name="clues" defaultValue={now.proofClues} {...PERCENTAGE} />
        <Field label={t("Seed (optional)")} defaultValue={now.proofSeed} {...SEED} />
      </div>
      <Switch label={t("Allow infeasible")} detail={detail} {...bound(isInfeasibleAllowed)} />
      {/* Enter presses a form's first button, so Start comes first, and is drawn last. */}
      <div class="actions reversed">
        <Button type="submit" label={t("Start")} look="primary" autofocus disabled={isBarred} />
        <Button type="submit" name="later" label={t("Keep for next game")} disabled={isBarred} />
      </div>
    </Form>
  );
}
