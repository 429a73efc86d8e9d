// A setter's dialogs. Each closes at the press, so that the keys typed next reach the board.

/** @import { DraftView, Operations } from "../bridge.js" */
/** @import { Edit } from "./editor.js" */
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { refusal } from "../engine/engine.js";
import { RulesChooser } from "../game/Chooser.jsx";
import { closeDialog } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Choice, Field, Form, fieldsOf, Select, Switch } from "../ui/fields.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { levelName } from "../words/names.js";

/**
 * @typedef {{view: DraftView, onChange: (change: Edit) => unknown}} EditProps
 * @typedef {{level: string, using: "both" | "clues" | "givens", symmetric: boolean, thin?: boolean}} Aim
 * @typedef {"workshop.minimise" | "workshop.take" | "workshop.unique"} Repair
 * @typedef {<Name extends Repair>(name: Name, request: Operations[Name]["request"]) => unknown} Rework
 */

const SIZES = Array.from({ length: 16 }, (_, index) => ({ value: index + 1, label: String(index + 1) }));

/** A setter tries the same aim again and again. */
const lastAim = signal(/** @type {Aim} */ ({ level: "", using: "both", symmetric: false }));

/** @param {EditProps} props */
export function ShapeDialog(props) {
  return (
    <Dialog name="rules" title={t("Size and rules")}>
      <Shape {...props} />
    </Dialog>
  );
}

/** @param {EditProps} props */
function Shape({ view: { draft, board }, onChange }) {
  const size = useSignal(board.size);
  const rules = useSignal(board.rules.map(({ word }) => word).join("-"));
  const change = /** @type {const} */ ({ type: "shape", size: size.value, rules: rules.value });
  // The change is tried at once, so that what it would cost is known before it is made.
  const { latest, refused } = useAnswer("workshop.edit", { draft, change }, { onError: refusal });
  const apply = () => {
    closeDialog();
    onChange(change);
  };
  return (
    <>
      <div class="chooser shape">
        <Choice label={t("Size")} value={size.value} options={SIZES} onChange={(next) => (size.value = next)} />
        <RulesChooser open rules={rules.value} onChange={(next) => (rules.value = next)} />
      </div>
      <div class="actions">
        <p class="fine" aria-live="polite">
          {size.value !== board.size && !refused && t("Another size starts a new puzzle.")}{" "}
          {worded(refused ?? latest?.notice ?? [])}
        </p>
        <Button label={t("Apply")} look="primary" disabled={Boolean(refused)} onClick={apply} />
      </div>
    </>
  );
}

/** @param {EditProps} props What is typed is kept however the dialog is closed. */
export function CreditForm({ view: { credit, longestCredit }, onChange }) {
  const typed = useSignal(credit);
  useLayoutEffect(() => () => onChange({ type: "name", credit: typed.peek() }), []);
  const field = (/** @type {"title" | "author"} */ name) => ({
    value: typed.value[name] ?? "",
    maxLength: longestCredit,
    onInput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
      (typed.value = { ...typed.value, [name]: currentTarget.value }),
  });
  return (
    <Form onSubmit={closeDialog}>
      <Field label={t("Title")} autofocus {...field("title")} />
      <Field label={t("Author")} {...field("author")} />
      <p class="fine">{t("They go with the link, the saved game, the print and the picture.")}</p>
      <div class="actions">
        <Button type="submit" label={t("Done")} look="primary" />
      </div>
    </Form>
  );
}

/** @param {{view: DraftView, rework: Rework}} props */
export function SolutionDialog({ view: { draft }, rework }) {
  return (
    <Dialog name="solution" title={t("From a solution")}>
      <p>{t("Roll a grid that fits your locks, or use one that you have typed into the cells.")}</p>
      <p class="fine">{t("The board then shows all its clues. Make unique and Set level keep to that grid.")}</p>
      <div class="actions">
        <Button label={t("Use my grid")} onClick={() => rework("workshop.take", { draft, roll: false })} />
        <Button
          label={t("Roll a grid")}
          look="primary"
          onClick={() => rework("workshop.take", { draft, roll: true })}
        />
      </div>
    </Dialog>
  );
}

/** @param {{view: DraftView, rework: Rework, isUnique: boolean}} props */
export function AimDialog({ view: { draft, levels }, isUnique, rework }) {
  const name = isUnique ? t("Set level") : t("Make unique");
  const named = levels.map((level) => ({ value: level, label: levelName(level) }));
  const options = isUnique && named.length ? named : [{ value: "", label: t("Any") }, ...named];
  const level = (options.find(({ value }) => value === lastAim.value.level) ?? options[0]).value;
  const aim = { thin: isUnique, ...lastAim.value, level };
  const field = fieldsOf(aim, (changes) => (lastAim.value = { ...lastAim.value, ...changes }));
  /** @type {{value: typeof aim.using, label: string}[]} */
  const means = [
    { value: "both", label: t("Clues first, then givens") },
    { value: "clues", label: t("Clues alone, with no givens") },
    { value: "givens", label: t("Givens, leaving the clues as they are") },
  ];
  const request = { ...aim, draft, level: level || null };
  const symmetry = t("Clues and givens lie the same way after a half turn.");
  return (
    <Dialog name="aim" title={name}>
      <Select label={t("Level")} options={options} {...field("level")} />
      <Select label={t("Use")} options={means} {...field("using")} />
      <Switch label={t("Symmetric")} detail={symmetry} {...field("symmetric")} />
      <Switch label={t("Remove every spare number")} {...field("thin")} />
      <p class="fine">{t("A level may need some of your numbers to go. What is locked stays as it is.")}</p>
      <div class="actions">
        <Button label={name} look="primary" onClick={() => rework("workshop.unique", request)} />
      </div>
    </Dialog>
  );
}
