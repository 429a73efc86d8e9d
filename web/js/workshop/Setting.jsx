// A setter's dialogs. Each closes at the press, so that the keys typed next reach the board.

/** @import { DraftView } from "../bridge.js" */
/** @import { Edit, Editor } from "./editor.js" */
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { refusal } from "../engine/engine.js";
import { levelOptions, RulesChooser } from "../game/Chooser.jsx";
import { closeDialog } from "../ui/address.js";
import { Actions, Button } from "../ui/Button.jsx";
import { bound, Choice, Field, Form, fieldsOf, numbered, Select, Switch } from "../ui/fields.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";

/** @typedef {{level: string, using: "both" | "clues" | "givens", symmetric: boolean, thin?: boolean}} Aim */

const SIZES = numbered(Array.from({ length: 16 }, (_, index) => index + 1));

/** A setter tries the same aim again and again. */
const lastAim = signal(/** @type {Aim} */ ({ level: "", using: "both", symmetric: false }));

/** @type {(view: DraftView, onChange: (change: Edit) => unknown) => Command} */
export function shapeCommand(view, onChange) {
  return {
    label: t("Size and rules"),
    icon: "boxes",
    dialog: "shape",
    content: <Shape view={view} onChange={onChange} />,
  };
}

/** @param {{view: DraftView, onChange: (change: Edit) => unknown}} props */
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
      <div class="chooser shape stack near">
        <Choice label={t("Size")} options={SIZES} {...bound(size)} />
        <RulesChooser open {...bound(rules)} />
      </div>
      <div class="actions">
        <p class="words fine" aria-live="polite">
          {size.value !== board.size && !refused && t("Another size starts a new puzzle.")}{" "}
          {worded(refused ?? latest?.notice ?? [])}
        </p>
        <Button label={t("Apply")} look="primary" disabled={Boolean(refused)} run={apply} />
      </div>
    </>
  );
}

/** @param {{editor: Editor, view: DraftView}} props What is typed is kept however the dialog is closed. */
export function CreditForm({ editor, view: { credit, longestCredit } }) {
  const typed = useSignal(credit);
  useLayoutEffect(() => () => editor.edit({ type: "name", credit: typed.peek() }), []);
  const field = (/** @type {"title" | "author"} */ name) => ({
    value: typed.value[name] ?? "",
    maxLength: longestCredit,
    onInput: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
      (typed.value = { ...typed.value, [name]: currentTarget.value }),
  });
  return (
    <Form job={async () => closeDialog()}>
      <Field label={t("Title")} autofocus {...field("title")} />
      <Field label={t("Author")} {...field("author")} />
      <p class="fine">{t("They go with the link, the saved game, the print and the picture.")}</p>
      <Actions of={[{ type: "submit", label: t("Done"), look: "primary" }]} />
    </Form>
  );
}

/** @param {{editor: Editor}} props */
export function FromSolution({ editor }) {
  const take = (/** @type {boolean} */ roll) => () => editor.repair("workshop.take", { roll });
  return (
    <>
      <p>{t("Roll a grid that fits your locks, or use one that you have typed into the cells.")}</p>
      <p class="fine">{t("The board then shows all its clues. Make unique and Set level keep to that grid.")}</p>
      <div class="actions">
        <Button label={t("Use my grid")} run={take(false)} />
        <Button label={t("Roll a grid")} look="primary" run={take(true)} />
      </div>
    </>
  );
}

/** @type {(editor: Editor, view: DraftView, isUnique: boolean) => Command} */
export function aimCommand(editor, { levels }, isUnique) {
  const label = isUnique ? t("Set level") : t("Make unique");
  const options = levelOptions().filter(([level]) => levels.includes(level));
  if (!isUnique || !options.length) options.unshift(["", t("Any")]);
  const [level] = options.find(([one]) => one === lastAim.value.level) ?? options[0];
  const aim = { thin: isUnique, ...lastAim.value, level };
  const field = fieldsOf(aim, (changes) => (lastAim.value = { ...lastAim.value, ...changes }));
  const means = Object.entries({
    both: t("Clues first, then givens"),
    clues: t("Clues alone, with no givens"),
    givens: t("Givens, leaving the clues as they are"),
  });
  const symmetry = t("Clues and givens lie the same way after a half turn.");
  const run = () => editor.repair("workshop.unique", { ...aim, level: level || null });
  const content = (
    <>
      <Select label={t("Level")} options={options} {...field("level")} />
      <Select label={t("Use")} options={means} {...field("using")} />
      <Switch label={t("Symmetric")} detail={symmetry} {...field("symmetric")} />
      <Switch label={t("Remove every spare number")} {...field("thin")} />
      <p class="fine">{t("A level may need some of your numbers to go. What is locked stays as it is.")}</p>
      <Actions of={[{ label, look: "primary", run }]} />
    </>
  );
  return { label, dialog: "aim", content };
}
