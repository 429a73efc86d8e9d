// Making a pack, and the links that play it.

/** @import { PackPart } from "../bridge.js" */
/** @import { Printing } from "../store/printing.js" */
import { useSignal } from "@preact/signals";
import { call } from "../engine/engine.js";
import { RecipeChooser, useOffer } from "../game/Chooser.jsx";
import { changePrinting, printing } from "../store/printing.js";
import { settings } from "../store/settings.js";
import { amend, closeDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Field, Form, Select } from "../ui/fields.jsx";
import { notify } from "../ui/notices.js";
import { classLink, QrDialog } from "../ui/QrCode.jsx";
import { Progress } from "../ui/Screen.jsx";
import { CopyButton } from "../ui/sharing.jsx";
import { useAnswer, useTask } from "../ui/tasks.js";
import { t, tn, worded } from "../words/catalogue.js";
import { kindName } from "../words/names.js";
import { numbersName } from "./Sheets.jsx";

const MAX_PACK = 200;
const FIRST_COUNT = 8;

/**
 * The last kind of puzzle is open to be changed, and the others are a line each.
 * @param {{title: string, onMade: (pack: Partial<Printing>) => unknown}} props The title was typed for the new pack.
 */
export function PackForm({ title, onMade }) {
  const { size, level, rules, style } = settings.value;
  const kept = printing.value.parts;
  const others = useSignal(kept.slice(0, -1));
  const open = useSignal(kept.at(-1) ?? { count: FIRST_COUNT, size, level, rules, style });
  const { count, ...wish } = open.value;
  const { offer, recipe } = useOffer(wish);
  /** The open kind as it can be made, or null while it cannot. */
  const settled = Number.isInteger(count) && count >= 1 && count <= MAX_PACK && recipe ? { ...recipe, count } : null;
  const reopen = (/** @type {PackPart} */ part) => {
    if (!settled) return;
    others.value = [...others.value.filter((other) => other !== part), settled];
    open.value = part;
  };
  const remove = (/** @type {PackPart} */ part) => (others.value = others.value.filter((other) => other !== part));

  const names = useAnswer("catalogue", {}).value;
  const nameOf = (/** @type {PackPart} */ part) => {
    const words = `${part.rules}-${part.style}`.split("-");
    const extras = [...(names?.rules ?? []), ...(names?.styles ?? [])].filter(({ word }) => words.includes(word));
    const kind = [kindName(part.size, part.level), ...extras.map(({ name }) => worded(name))];
    return [tn("{count} puzzle", "{count} puzzles", part.count), ...kind].join(" · ");
  };
  const task = useTask();
  const make = async () => {
    if (!settled) return;
    const parts = [...others.value, settled];
    changePrinting({ parts });
    const made = await task.run((options) => call("print.pack", { parts }, options));
    if (!made) return;
    const packSetup = { ...printing.peek().packSetup, title };
    onMade({ pack: made.puzzles, packLevels: made.levels, packSetup });
    closeDialog();
    if (made.shortfalls.length) notify(made.shortfalls);
  };
  return (
    <Form onSubmit={make}>
      {others.value.map((part) => (
        <div key={part} class="pack-part">
          <Button label={nameOf(part)} look="item" disabled={!settled} onClick={() => reopen(part)} />
          <Button label={t("Remove")} icon="close" look="icon" onClick={() => remove(part)} />
        </div>
      ))}
      <Field
        label={t("How many")}
        type="number"
        required
        min={1}
        max={MAX_PACK}
        value={Number.isNaN(count) ? "" : count}
        onInput={(event) => (open.value = { ...wish, count: event.currentTarget.valueAsNumber })}
      />
      <RecipeChooser wish={wish} offer={offer} onChange={(next) => (open.value = { ...next, count })} />
      <div class="actions">
        <Progress task={task} label={t("Generating…")} />
        {!task.isRunning && (
          <Button label={t("Add another kind")} look="quiet" disabled={!settled} onClick={() => reopen(open.value)} />
        )}
        <Button type="submit" label={t("Make the pack")} look="primary" disabled={!recipe || task.isRunning} />
      </div>
    </Form>
  );
}

/**
 * The dialogs "links" and "code". In the address, `part` says which of several codes shows.
 * @param {{puzzles: string[], title: string, heading: string}} props
 */
export function LinkDialogs({ puzzles, title, heading }) {
  const { dialog, part } = place.value;
  const isOpen = puzzles.length && (dialog === "links" || dialog === "code");
  const links = useAnswer("print.links", isOpen ? { puzzles, title, forCodes: dialog === "code" } : null).value ?? [];
  const shown = links.find(({ first }) => String(first) === part) ?? links.at(0);
  const split = links.length > 1 && (
    <p>
      {tn(
        "These puzzles are split into {count} part, in the printed order.",
        "These puzzles are split into {count} parts, in the printed order.",
        links.length,
      )}
    </p>
  );
  const options = links.map((link) => ({ value: link.first, label: numbersName(link) }));
  return (
    <>
      <Dialog name="links" title={t("Link to play")}>
        <p>{t("A link starts its first puzzle, and queues the rest.")}</p>
        {split}
        {links.map((link) => (
          <CopyButton
            key={link.first}
            label={t("Copy link: {numbers}", { numbers: numbersName(link) })}
            icon="share"
            text={classLink(link.fragment)}
          />
        ))}
      </Dialog>
      <QrDialog title={split && shown ? `${heading} · ${numbersName(shown)}` : heading} fragment={shown?.fragment}>
        {split}
        {split && shown && (
          <Select label={t("Puzzles")} value={shown.first} options={options} onChange={(part) => amend({ part })} />
        )}
      </QrDialog>
    </>
  );
}
