// The Print screen: the paper as it will be, and a few choices.

/** @import { Printing } from "../store/printing.js" */
/** @import { PrintJob } from "./job.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { refusal } from "../engine/engine.js";
import { linkRefusal } from "../game/places.js";
import { newId } from "../store/items.js";
import { changePrinting, printing } from "../store/printing.js";
import { addSeen } from "../store/seen.js";
import { openDialog, place, replace } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog, Menu } from "../ui/Dialog.jsx";
import { Choice, Field, fieldsOf, Select, Switch } from "../ui/fields.jsx";
import { Screen } from "../ui/Screen.jsx";
import { download } from "../ui/sharing.jsx";
import { useAnswer, useTask } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { printJob } from "./job.js";
import { LinkDialogs, PackForm } from "./Pack.jsx";
import { Preview } from "./Preview.jsx";
import { captionedPicture, usePrintout } from "./printout.js";
import { Sheets } from "./Sheets.jsx";

const PER_PAGE = [1, 2, 4, 6].map((value) => ({ value, label: String(value) }));
const CELL_WIDTHS = { min: 10, max: 150 };
const BOARD_SIZES = [3, 4, 5, 6].map((value) => ({ value, label: sizeName(value) }));

/** @param {{puzzle: string}} props An ID, or "". */
export function Print({ puzzle }) {
  const job = printJob(puzzle);
  const { source, title, author } = job;
  const { puzzles, sheets, key, levels, warnings, refused, isStale, isWhole, work } = usePrintout(job);
  const brokenLink = useAnswer("workshop.check", puzzle ? { puzzle } : null, { onError: refusal }).refused;

  // A printed answer counts as help with its puzzle. The preview blurs the key, and so does not.
  const noteAnswers = () => key.length && addSeen({ helped: puzzles, revealed: puzzles });
  useLayoutEffect(() => {
    addEventListener("beforeprint", noteAnswers);
    return () => removeEventListener("beforeprint", noteAnswers);
  });
  const { renew, undo } = useRenewals(source);
  const saving = useTask();
  const saveSvg = () =>
    saving.run(async (options) =>
      download("skyscrapers.svg", await captionedPicture({ puzzle, credit: { title, author } }, options)),
    );

  if (brokenLink) {
    const startAfresh = () => replace({ print: "", back: place.value.back });
    return (
      <Screen title={t("Print")}>
        <p role="alert">{worded(linkRefusal(brokenLink))}</p>
        <Button label={t("Print something else")} look="primary" onClick={startAfresh} />
      </Screen>
    );
  }
  const lacksPack = job.puzzles?.length === 0;
  const menu = (
    <Menu
      items={[
        { label: t("QR code"), icon: "code", dialog: "code", disabled: !puzzles.length },
        { label: t("Link to play"), icon: "share", dialog: "links", disabled: !puzzles.length },
        source === "puzzle" && { label: t("Save SVG"), icon: "saved", run: saveSvg },
      ]}
    />
  );
  return (
    <Screen title={t("Print")} kind="printing" actions={source !== "board" && source !== "code" && menu}>
      <Preview paper={job.paper} isStale={isStale}>
        {refused && <p role="alert">{worded(refused)}</p>}
        {lacksPack && <p>{t("A pack mixes sizes, levels and rules, and rises in difficulty.")}</p>}
        <Sheets job={job} sheets={sheets} levels={levels} />
        <Sheets job={job} sheets={key} levels={levels} isKey />
      </Preview>
      {work && (
        <label class="progress card">
          {work.label}
          <progress value={work.task.progress.value} />
        </label>
      )}
      <div class="print-desk card">
        <div class="print-source">
          <Select label={t("What to print")} value={source} options={job.sources} onChange={job.changeSource} />
          {source === "pack" && (
            <Button label={t("New pack")} look={lacksPack ? "primary" : "plain"} onClick={() => openDialog("pack")} />
          )}
          {source === "worksheets" && <Button label={t("New worksheets")} onClick={() => renew({ seed: newId() })} />}
          {undo && <Button label={t("Undo")} icon="undo" look="icon" onClick={undo} />}
        </div>
        <div class="print-options">
          <Options {...job} />
        </div>
        <div class="actions">
          <p role="status">{warnings.map(worded).join("\n")}</p>
          <Button label={t("Options")} icon="settings" onClick={() => openDialog("options")} />
          <Button label={t("Print")} icon="print" look="primary" disabled={!isWhole} onClick={() => print()} />
        </div>
      </div>
      <Dialog name="options" title={t("Options")}>
        <Options {...job} />
      </Dialog>
      <Dialog name="pack" title={t("New pack")}>
        <PackForm title={place.value["pack-title"] ?? ""} onMade={renew} />
      </Dialog>
      <LinkDialogs puzzles={puzzles} title={title} heading={job.heading} />
    </Screen>
  );
}

/**
 * New worksheets or a new pack take the place of ones whose answers may still be wanted, so they can be undone.
 * What is undone comes round again after the oldest.
 * @param {string} source
 */
function useRenewals(source) {
  const replaced = useSignal(/** @type {{source: string, values: Partial<Printing>}[]} */ ([]));
  const last = replaced.value.findLast((each) => each.source === source);
  const swap = (/** @type {Partial<Printing>} */ changes) => {
    const values = Object.fromEntries(Object.entries(printing.peek()).filter(([name]) => name in changes));
    changePrinting(changes);
    return { source, values };
  };
  const renew = (/** @type {Partial<Printing>} */ changes) => (replaced.value = [...replaced.value, swap(changes)]);
  const undo = () => (replaced.value = [swap({ ...last?.values }), ...replaced.value.filter((each) => each !== last)]);
  return { renew, undo: last && undo };
}

/** @param {PrintJob} job */
function Options({ source, puzzle, puzzles, title, changeTitle, setup, changeSetup, paper, papers }) {
  const ofSetup = fieldsOf({ ...setup, paper: paper.value }, changeSetup);
  const ofAll = fieldsOf(printing.value, changePrinting);
  const takeWidth = (/** @type {HTMLInputElement} */ field) =>
    field.validity.valid && changePrinting({ cellMillimetres: field.valueAsNumber });
  return (
    <>
      <Field
        label={t("Title")}
        maxLength={80}
        placeholder={t("Skyscrapers")}
        value={title}
        onInput={(event) => changeTitle(event.currentTarget.value)}
      />
      <Select label={t("Paper")} options={papers} {...ofSetup("paper")} />
      {(puzzles || source === "code") && (
        <Choice label={t("How many to a page")} options={PER_PAGE} {...ofSetup("perPage")} />
      )}
      {source === "board" && !puzzle && <Choice label={t("Size")} options={BOARD_SIZES} {...ofAll("boardSize")} />}
      {source === "board" && (
        <Field
          label={t("Width of a cell, from {min} to {max} mm", CELL_WIDTHS)}
          type="number"
          required
          {...CELL_WIDTHS}
          defaultValue={printing.value.cellMillimetres}
          onInput={(event) => takeWidth(event.currentTarget)}
          onChange={(event) => event.currentTarget.reportValidity()}
        />
      )}
      {(puzzles || source === "worksheets") && (
        <div>
          {puzzles && <Switch label={t("A page of rules")} {...ofSetup("explained")} />}
          <Switch label={t("Answer key")} {...ofSetup("answers")} />
          <Switch label={t("QR codes, to play on a tablet")} {...ofAll("hasCodes")} />
          {puzzles && <Switch label={t("Puzzle IDs")} {...ofAll("hasIds")} />}
        </div>
      )}
    </>
  );
}
