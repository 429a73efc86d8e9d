// A setter's dialogs. Each closes at the press, so that the keys typed next reach the board.

/** @import { Credit, DraftView, Reworked } from "../bridge.js" */
/** @import { Job } from "../ui/tasks.js" */
/** @import { Said } from "../words/catalogue.js" */
/** @import { Edit } from "./editor.js" */
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call, refusal } from "../engine/engine.js";
import { RulesChooser } from "../game/Chooser.jsx";
import { closeDialog } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Choice, Select, Switch } from "../ui/fields.jsx";
import { useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { levelName } from "../words/names.js";

/**
 * @typedef {{view: DraftView, onChange: (change: Edit) => unknown}} EditProps
 * @typedef {{view: DraftView, rework: (job: Job<Reworked>) => unknown}} ReworkProps
 */

const SIZES = Array.from({ length: 16 }, (_, index) => ({ value: index + 1, label: String(index + 1) }));

/** A setter tries the same aim again and again. */
const lastAim = signal({ level: "", using: /** @type {"both" | "clues" | "givens"} */ ("both"), symmetric: false });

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
  const { value, latest } = useResult(
    (options) =>
      call("workshop.edit", { draft, change }, options).then(
        ({ notice }) => ({ said: /** @type {Said} */ (notice), isRefused: false }),
        (error) => ({ said: refusal(error), isRefused: true }),
      ),
    [size.value, rules.value],
  );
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
          {size.value !== board.size && !latest?.isRefused && t("Another size starts a new puzzle.")}{" "}
          {worded(latest?.said ?? [])}
        </p>
        <Button label={t("Apply")} look="primary" disabled={value?.isRefused} onClick={apply} />
      </div>
    </>
  );
}

/**
 * What is typed is kept however the dialog is closed.
 * @param {EditProps} props
 */
export function CreditDialog(props) {
  return (
    <Dialog name="credit" title={t("Title and author")}>
      <CreditForm {...props} />
    </Dialog>
  );
}

/** @param {EditProps} props */
function CreditForm({ view: { credit, longestCredit }, onChange }) {
  const typed = useSignal(credit);
  useLayoutEffect(() => () => onChange({ type: "name", credit: typed.peek() }), []);
  const field = (/** @type {keyof Credit} */ name, /** @type {string} */ label) => (
    <label class="field">
      <span>{label}</span>
      <input
        value={typed.value[name] ?? ""}
        maxLength={longestCredit}
        autofocus={name === "title"}
        onInput={(event) => (typed.value = { ...typed.value, [name]: event.currentTarget.value })}
      />
    </label>
  );
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    closeDialog();
  };
  return (
    <form onSubmit={submit}>
      {field("title", t("Title"))}
      {field("author", t("Author"))}
      <p class="fine">{t("They go with the link, the saved game, the print and the picture.")}</p>
      <div class="actions">
        <Button type="submit" label={t("Done")} look="primary" />
      </div>
    </form>
  );
}

/** @param {ReworkProps} props */
export function SolutionDialog({ view: { draft }, rework }) {
  const take = (/** @type {boolean} */ roll) => rework((options) => call("workshop.take", { draft, roll }, options));
  return (
    <Dialog name="solution" title={t("From a solution")}>
      <p>{t("Roll a grid that fits your locks, or use one that you have typed into the cells.")}</p>
      <p class="fine">{t("The board then shows all its clues. Make unique and Set level keep to that grid.")}</p>
      <div class="actions">
        <Button label={t("Use my grid")} onClick={() => take(false)} />
        <Button label={t("Roll a grid")} look="primary" onClick={() => take(true)} />
      </div>
    </Dialog>
  );
}

/** @param {ReworkProps & {isUnique: boolean}} props */
export function AimDialog(props) {
  const name = props.isUnique ? t("Set level") : t("Make unique");
  return (
    <Dialog name="aim" title={name}>
      <Aim {...props} name={name} />
    </Dialog>
  );
}

/** @param {ReworkProps & {isUnique: boolean, name: string}} props */
function Aim({ view: { draft, levels }, isUnique, name, rework }) {
  const thin = useSignal(isUnique);
  const { using, symmetric } = lastAim.value;
  const named = levels.map((level) => ({ value: level, label: levelName(level) }));
  const options = isUnique && named.length ? named : [{ value: "", label: t("Any") }, ...named];
  const level = (options.find(({ value }) => value === lastAim.value.level) ?? options[0]).value;
  const change = (/** @type {Partial<typeof lastAim.value>} */ changes) => {
    lastAim.value = { ...lastAim.value, ...changes };
  };
  const request = { draft, using, symmetric, thin: thin.value, level: level || null };
  return (
    <>
      <Select label={t("Level")} value={level} options={options} onChange={(level) => change({ level })} />
      <Select
        label={t("Use")}
        value={using}
        options={[
          { value: "both", label: t("Clues first, then givens") },
          { value: "clues", label: t("Clues alone, with no givens") },
          { value: "givens", label: t("Givens, leaving the clues as they are") },
        ]}
        onChange={(using) => change({ using })}
      />
      <Switch
        label={t("Symmetric")}
        detail={t("Clues and givens lie the same way after a half turn.")}
        checked={symmetric}
        onChange={(symmetric) => change({ symmetric })}
      />
      <Switch label={t("Remove every spare number")} checked={thin.value} onChange={(isOn) => (thin.value = isOn)} />
      <p class="fine">{t("A level may need some of your numbers to go. What is locked stays as it is.")}</p>
      <div class="actions">
        <Button
          label={name}
          look="primary"
          onClick={() => rework((options) => call("workshop.unique", request, options))}
        />
      </div>
    </>
  );
}
