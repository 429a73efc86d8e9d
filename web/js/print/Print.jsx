// The Print screen: the paper as it will be, and a few choices.

/** @import { Printing } from "../store/printing.js" */
/** @import { PrintJob } from "./job.js" */
import { useSignal } from "@preact/signals";
import { newId } from "../store/items.js";
import { changePrinting, printing } from "../store/printing.js";
import { addSeen } from "../store/seen.js";
import { Button, Buttons } from "../ui/Button.jsx";
import { Choice, Field, fieldsOf, numbered, Select, Switch } from "../ui/fields.jsx";
import { useListener } from "../ui/listening.js";
import { refuseLink } from "../ui/notices.js";
import { Screen } from "../ui/Screen.jsx";
import { download } from "../ui/sharing.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { printJob } from "./job.js";
import { PackForm, PlayLinks } from "./Pack.jsx";
import { Preview } from "./Preview.jsx";
import { captionedPicture, usePrintout } from "./printout.js";
import { Sheets } from "./Sheets.jsx";

const PER_PAGE = numbered([1, 2, 4, 6]);
const BOARD_SIZES = numbered([3, 4, 5, 6], sizeName);
const CELL_WIDTHS = { min: 10, max: 150 };

/** @param {{puzzle: string}} props An ID, or "". */
export function Print({ puzzle }) {
  const job = printJob(puzzle);
  const { source, title, heading, author } = job;
  const { puzzles, sheets, key, levels, warnings, refused, isStale, isWhole, work } = usePrintout(job);
  useAnswer("workshop.check", puzzle ? { puzzle } : null, { onError: refuseLink({ print: "" }) });

  // A printed answer counts as help with its puzzle. The preview blurs the key, and so does not.
  useListener("beforeprint", () => key.length && addSeen({ helped: puzzles, revealed: puzzles }));
  const { renew, turns } = useRenewals(source);
  const lacksPack = job.puzzles?.length === 0;
  const [links, disabled] = [{ puzzles, title, heading }, !puzzles.length];
  const saveSvg = async (/** @type {JobOptions} */ options) =>
    download("skyscrapers.svg", await captionedPicture({ puzzle, credit: { title, author } }, options));
  /** @type {Commands} */
  const menu = [
    {
      label: t("QR code"),
      icon: "code",
      disabled,
      dialog: "code",
      heading,
      content: <PlayLinks {...links} forCodes />,
    },
    { label: t("Link to play"), icon: "share", disabled, dialog: "links", content: <PlayLinks {...links} /> },
    source === "puzzle" && { label: t("Save SVG"), icon: "saved", job: saveSvg },
  ];
  const options = { label: t("Options"), dialog: "options", content: <Options {...job} /> };
  const newPack = { label: t("New pack"), dialog: "pack", content: <PackForm onMade={renew} /> };
  const hasMenu = source !== "board" && source !== "code";
  return (
    <Screen title={t("Print")} kind="printing" menu={hasMenu ? menu : undefined} commands={[options, newPack]}>
      <Preview paper={job.paper} isStale={isStale}>
        {refused && <p role="alert">{worded(refused)}</p>}
        {lacksPack && <p>{t("A pack mixes sizes, levels and rules, and rises in difficulty.")}</p>}
        <Sheets job={job} sheets={sheets} levels={levels} />
        <Sheets job={job} sheets={key} levels={levels} isKey />
      </Preview>
      {work && (
        <label class="progress card stack close">
          {work.label}
          <progress value={work.task.progress.value} />
        </label>
      )}
      <div class="print-desk card stack near">
        <div class="print-source row wrap">
          <Select label={t("What to print")} value={source} options={job.sources} onChange={job.changeSource} />
          {source === "pack" && <Button {...newPack} look={lacksPack ? "primary" : "plain"} />}
          {source === "worksheets" && <Button label={t("New worksheets")} run={() => renew({ seed: newId() })} />}
          <Buttons of={turns} look="icon" />
        </div>
        <div class="print-options stack near">{options.content}</div>
        <div class="actions">
          <p class="words message" role="status">
            {warnings.map(worded).join("\n")}
          </p>
          <Button {...options} icon="settings" />
          <Button label={t("Print")} icon="print" look="primary" disabled={!isWhole} run={() => print()} />
        </div>
      </div>
    </Screen>
  );
}

/**
 * New worksheets or a new pack take the place of ones whose answers may still be wanted, so all of them are kept.
 * @param {string} source
 */
function useRenewals(source) {
  const bySource = useSignal(/** @type {Record<string, {all: Partial<Printing>[], at: number}>} */ ({}));
  const { all = [{}], at = 0 } = bySource.value[source] ?? {};
  /** @type {(index: number, values: Partial<Printing>, list?: Partial<Printing>[]) => void} */
  const open = (index, values, list = all) => {
    const left = Object.fromEntries(Object.entries(printing.peek()).filter(([name]) => name in values));
    bySource.value = { ...bySource.value, [source]: { all: list.with(at, left), at: index } };
    changePrinting(values);
  };
  const renew = (/** @type {Partial<Printing>} */ values) => open(at + 1, values, all.toSpliced(at + 1, 0, values));
  const turn = (/** @type {number} */ to) => ({
    hidden: all.length < 2,
    disabled: !all[to],
    run: () => open(to, all[to]),
  });
  /** @type {Commands} */
  const turns = [
    { label: t("Undo"), icon: "undo", ...turn(at - 1) },
    { label: t("Redo"), icon: "redo", ...turn(at + 1) },
  ];
  return { renew, turns };
}

/** @param {PrintJob} job */
function Options({ source, puzzle, puzzles, title, changeTitle, setup, changeSetup, paper, papers }) {
  const ofSetup = fieldsOf({ ...setup, paper: paper.name }, changeSetup);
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
      <Select
        label={t("Paper")}
        options={papers.map(({ name, label }) => [name, worded(label)])}
        {...ofSetup("paper")}
      />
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
