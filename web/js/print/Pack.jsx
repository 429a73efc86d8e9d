// Making a pack, and the links that play it.

/** @import { PackPart } from "../bridge.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call } from "../engine/engine.js";
import { useRecipe } from "../game/Chooser.jsx";
import { chosenRecipe } from "../game/supply.js";
import { changePrinting, printing } from "../store/printing.js";
import { amend, closeDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Field, Form, Select } from "../ui/fields.jsx";
import { notify } from "../ui/notices.js";
import { classLink, QrShow } from "../ui/QrCode.jsx";
import { CopyButton } from "../ui/sharing.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, tn, worded } from "../words/catalogue.js";
import { kindName } from "../words/names.js";
import { numbersName } from "./Sheets.jsx";

const MAX_PACK = 200;
const FIRST_COUNT = 8;

/**
 * The last kind of puzzle is open to be changed, and the others are a line each.
 * @param {{onMade: (pack: Partial<import("../store/printing.js").Printing>) => unknown}} props
 */
export function PackForm({ onMade }) {
  const kept = printing.value.parts;
  const last = kept.at(-1) ?? { ...chosenRecipe(), count: FIRST_COUNT };
  const [others, count] = [useSignal(kept.slice(0, -1)), useSignal(last.count)];
  const { wish, recipe, settled, isBarred, chooser } = useRecipe(last);
  const canClose = recipe && Number.isInteger(count.value) && count.value >= 1 && count.value <= MAX_PACK;
  const remove = (/** @type {PackPart} */ part) => (others.value = others.value.filter((other) => other !== part));
  const opening = (part = { ...wish.value, count: count.value }) => ({
    disabled: !canClose,
    run: () => {
      if (canClose) others.value = [...remove(part), { ...recipe, count: count.value }];
      [wish.value, count.value] = [part, part.count];
    },
  });
  // What was chosen is kept however the dialog is closed.
  const keep = () =>
    changePrinting({ parts: [...others.peek(), { ...wish.peek(), count: count.peek() || FIRST_COUNT }] });
  useLayoutEffect(() => keep, []);
  const make = async (/** @type {JobOptions} */ options) => {
    keep();
    const parts = [...others.value, { ...(await settled(options)), count: count.value }];
    const made = await call("print.pack", { parts }, options);
    const packSetup = { ...printing.peek().packSetup, title: place.peek()["pack-title"] ?? "" };
    onMade({ pack: made.puzzles, packLevels: made.levels, packSetup });
    closeDialog();
    if (made.shortfalls.length) notify(made.shortfalls);
  };
  return (
    <Form job={(_, options) => make(options)} busy={t("Generating…")}>
      {others.value.map((part) => (
        <div key={part} class="pack-part bar">
          <Button label={partName(part)} look="item" {...opening(part)} />
          <Button label={t("Remove")} icon="close" look="icon" run={() => remove(part)} />
        </div>
      ))}
      <Field
        label={t("How many")}
        type="number"
        required
        min={1}
        max={MAX_PACK}
        value={count.value || ""}
        onInput={(event) => (count.value = event.currentTarget.valueAsNumber)}
      />
      {chooser}
      <div class="actions">
        <Button label={t("Add another kind")} look="quiet" {...opening()} />
        <Button type="submit" label={t("Make the pack")} look="primary" disabled={isBarred} />
      </div>
    </Form>
  );
}

/** @param {PackPart} part */
function partName({ count, size, level, rules, style }) {
  const words = `${rules}-${style}`.split("-");
  const extras = [...CHOICES.rules, ...CHOICES.styles].filter(({ word }) => words.includes(word));
  const kind = [kindName(size, level), ...extras.map(({ name }) => worded(name))];
  return [tn("{count} puzzle", "{count} puzzles", count), ...kind].join(" · ");
}

/**
 * The links that play some puzzles, to be copied or shown as codes. In the address, `part` says which code shows.
 * @param {{puzzles: string[], title: string, heading: string, forCodes?: boolean}} props
 */
export function PlayLinks({ puzzles, title, heading, forCodes }) {
  const links = useAnswer("print.links", puzzles.length ? { puzzles, title, forCodes } : null).value ?? [];
  const split = links.length > 1 && (
    <p>
      {tn(
        "These puzzles are split into {count} part, in the printed order.",
        "These puzzles are split into {count} parts, in the printed order.",
        links.length,
      )}
    </p>
  );
  if (!forCodes) {
    const buttons = links.map((link) => {
      const label = t("Copy link: {numbers}", { numbers: numbersName(link) });
      return <CopyButton key={link.first} label={label} icon="share" what={classLink(link.fragment)} />;
    });
    return [<p>{t("A link starts its first puzzle, and queues the rest.")}</p>, split, buttons];
  }
  const shown = links.find(({ first }) => String(first) === place.value.part) ?? links.at(0);
  /** @type {[number, string][]} */
  const options = links.map((link) => [link.first, numbersName(link)]);
  return (
    <QrShow title={split && shown ? `${heading} · ${numbersName(shown)}` : heading} fragment={shown?.fragment}>
      {split}
      {split && shown && (
        <Select label={t("Puzzles")} value={shown.first} options={options} onChange={(part) => amend({ part })} />
      )}
    </QrShow>
  );
}
