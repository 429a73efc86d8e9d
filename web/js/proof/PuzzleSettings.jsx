import { useSignal } from "@preact/signals";
import { call } from "../engine/engine.js";
import { RecipeChooser, useOffer } from "../game/Chooser.jsx";
import { changeSettings, settings } from "../store/settings.js";
import { closeDialog, go } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Field, Form, Switch } from "../ui/fields.jsx";
import { useTask } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";

export function PuzzleSettingsDialog() {
  return (
    <Dialog name="new" title={t("Puzzle settings")}>
      <PuzzleSettings />
    </Dialog>
  );
}

function PuzzleSettings() {
  const now = settings.peek();
  const wish = useSignal({ size: now.proofSize, rules: now.proofRules, level: "", style: "" });
  const isInfeasibleAllowed = useSignal(now.proofInfeasible);
  const { offer } = useOffer(wish.value);
  const task = useTask(wish.value);

  const submit = (/** @type {Record<string, string>} */ { givens, clues, seed, later }) =>
    task.run(async (options) => {
      // The form may be sent before Python has said what can be made.
      const { size } = await call("offer", { ...wish.value, level: null }, options);
      changeSettings({
        proofSize: size,
        proofRules: wish.value.rules,
        proofGivens: Number(givens),
        proofClues: Number(clues),
        proofInfeasible: isInfeasibleAllowed.value,
        proofSeed: seed.trim(),
        proofDrawn: 0,
      });
      if (later === undefined) go({ proof: "new" });
      else closeDialog();
    });
  const percentage = /** @type {const} */ ({ type: "number", required: true, min: 0, max: 100 });
  const isBarred = offer?.sizes.length === 0;
  return (
    <Form onSubmit={submit}>
      <RecipeChooser wish={wish.value} offer={offer} onChange={(next) => (wish.value = next)} />
      <div class="proof-fields">
        <Field label={t("Cells filled, %")} name="givens" defaultValue={now.proofGivens} {...percentage} />
        <Field label={t("Clues, %")} name="clues" defaultValue={now.proofClues} {...percentage} />
        <Field
          label={t("Seed (optional)")}
          name="seed"
          defaultValue={now.proofSeed}
          maxLength={100}
          autocomplete="off"
          spellcheck={false}
        />
      </div>
      <Switch
        label={t("Allow infeasible")}
        detail={t("About half of the puzzles then have no solution.")}
        checked={isInfeasibleAllowed.value}
        onChange={(isOn) => (isInfeasibleAllowed.value = isOn)}
      />
      {/* Enter presses a form's first button, so Start comes first, and is drawn last. */}
      <div class="actions reversed">
        <Button type="submit" label={t("Start")} look="primary" autofocus disabled={isBarred} />
        <Button type="submit" name="later" label={t("Keep for next game")} disabled={isBarred} />
      </div>
    </Form>
  );
}
