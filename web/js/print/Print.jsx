// The Print screen: the paper as it will be, and a few choices.

/** @import { ComponentChildren } from "preact" */
/** @import { PrintJob } from "./job.js" */
/** @import { Paper } from "./papers.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { newId } from "../store/items.js";
import { changePrinting, printing } from "../store/printing.js";
import { addSeen } from "../store/seen.js";
import { openDialog } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog, Menu } from "../ui/Dialog.jsx";
import { Choice, Select, Switch } from "../ui/fields.jsx";
import { Screen } from "../ui/Screen.jsx";
import { download } from "../ui/sharing.jsx";
import { useTask } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { PER_PAGE, printJob } from "./job.js";
import { LinkDialogs, PackDialog } from "./Pack.jsx";
import { usePageSize } from "./papers.js";
import { captionedPicture, usePrintout } from "./printout.js";
import { Sheets } from "./Sheets.jsx";

const MAX_TITLE = 80;
const BOARD_SIZES = [3, 4, 5, 6];
const CELL_MILLIMETRES = { min: 10, max: 150 };
const PIXELS_A_MILLIMETRE = 96 / 25.4;

/** @param {{puzzle: string}} props An ID, or "". */
export function Print({ puzzle }) {
  const job = printJob(puzzle);
  const printout = usePrintout(job);
  const { source, title, author, heading } = job;
  const { puzzles, awaited, refusal } = printout;
  const saving = useTask();
  usePageSize(job.paper);

  // A printed answer counts as help with its puzzle. The preview blurs the key, and so does not.
  const noteAnswers = () => printout.answers.length && addSeen({ helped: puzzles, revealed: puzzles });
  useLayoutEffect(() => {
    addEventListener("beforeprint", noteAnswers);
    return () => removeEventListener("beforeprint", noteAnswers);
  });
  const saveSvg = async () => {
    const picture = await saving.run((options) => captionedPicture({ puzzle, credit: { title, author } }, options));
    if (picture) download("skyscrapers.svg", picture);
  };

  const lacksPack = source === "pack" && !puzzles.length;
  const canLink = puzzles.length > 0 && !refusal;
  const menu = (
    <Menu
      items={[
        { label: t("QR code"), icon: "code", dialog: "code", disabled: !canLink },
        { label: t("Link to play"), icon: "share", dialog: "links", disabled: !canLink },
        source === "puzzle" && { label: t("Save SVG"), icon: "saved", run: saveSvg },
      ]}
    />
  );
  return (
    <Screen title={t("Print")} kind="printing" actions={source !== "board" && source !== "code" && menu}>
      <Preview paper={job.paper}>
        {refusal && <p role="alert">{refusal}</p>}
        {lacksPack && <p>{t("A pack mixes sizes, levels and rules, and rises in difficulty.")}</p>}
        {!refusal && <Sheets job={job} printout={printout} />}
      </Preview>
      <div class="print-desk card">
        <div class="print-source">
          <Select label={t("What to print")} value={source} options={job.sources} onChange={job.changeSource} />
          {source === "pack" && (
            <Button label={t("New pack")} look={lacksPack ? "primary" : "plain"} onClick={() => openDialog("pack")} />
          )}
          {source === "worksheets" && (
            <Button label={t("New worksheets")} onClick={() => changePrinting({ seed: newId() })} />
          )}
        </div>
        <div class="print-options">
          <Options job={job} />
        </div>
        <div class="actions">
          {awaited && (
            <div class="progress">
              <label>
                {printout.isSolving ? t("Solving for the answer key…") : t("Preparing the pages…")}
                <progress value={awaited.progress.value} />
              </label>
            </div>
          )}
          {!awaited && printout.isGrading && <p class="progress">{t("Grading…")}</p>}
          <Button label={t("Options")} icon="settings" onClick={() => openDialog("options")} />
          <Button
            label={t("Print")}
            icon="print"
            look="primary"
            disabled={!printout.isWhole || lacksPack}
            onClick={() => print()}
          />
        </div>
      </div>
      <Dialog name="options" title={t("Options")}>
        <Options job={job} />
      </Dialog>
      <PackDialog title={job.typedTitle ?? ""} />
      <LinkDialogs puzzles={puzzles} title={title} heading={heading} />
    </Screen>
  );
}

/**
 * The sheets are laid out at their real size, and then scaled so that a whole one shows.
 * @param {{paper: Paper, children: ComponentChildren}} props
 */
function Preview({ paper: { width, height, margin }, children }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect: room }]) => {
      const scale = Math.min(room.width / width, room.height / height) / PIXELS_A_MILLIMETRE;
      element.current?.style.setProperty("--scale", String(scale));
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [width, height]);
  return (
    <section
      ref={element}
      class="paper"
      aria-label={t("Preview")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: The sheets scroll, and must do so by keyboard too.
      tabIndex={0}
      style={{ "--width": width, "--height": height, "--margin": margin }}
    >
      {children}
    </section>
  );
}

/** @param {{job: PrintJob}} props */
function Options({ job: { source, puzzle, title, changeTitle, setup, changeSetup, paper, papers } }) {
  const { hasCodes, hasIds } = printing.value;
  const isPuzzles = ["puzzle", "queue", "pack"].includes(source);
  return (
    <>
      <label class="field">
        <span>{t("Title")}</span>
        <input
          maxLength={MAX_TITLE}
          placeholder={t("Skyscrapers")}
          value={title}
          onInput={(event) => changeTitle(event.currentTarget.value)}
        />
      </label>
      <Select label={t("Paper")} value={paper.value} options={papers} onChange={(paper) => changeSetup({ paper })} />
      {(isPuzzles || source === "code") && (
        <Choice
          label={t("How many to a page")}
          value={setup.perPage}
          options={PER_PAGE.map((value) => ({ value, label: String(value) }))}
          onChange={(perPage) => changeSetup({ perPage })}
        />
      )}
      {source === "board" && <BoardOptions isBlank={!puzzle} />}
      {(isPuzzles || source === "worksheets") && (
        <div>
          {isPuzzles && (
            <Switch
              label={t("A page of rules")}
              checked={setup.explained}
              onChange={(explained) => changeSetup({ explained })}
            />
          )}
          <Switch label={t("Answer key")} checked={setup.answers} onChange={(answers) => changeSetup({ answers })} />
          <Switch
            label={t("QR codes, to play on a tablet")}
            checked={hasCodes}
            onChange={(hasCodes) => changePrinting({ hasCodes })}
          />
          {isPuzzles && (
            <Switch label={t("Puzzle IDs")} checked={hasIds} onChange={(hasIds) => changePrinting({ hasIds })} />
          )}
        </div>
      )}
    </>
  );
}

/** @param {{isBlank: boolean}} props A board that is not blank is that of the puzzle in the address. */
function BoardOptions({ isBlank }) {
  const { boardSize, cellMillimetres } = printing.value;
  const takeWidth = (/** @type {HTMLInputElement} */ field) =>
    field.validity.valid && changePrinting({ cellMillimetres: field.valueAsNumber });
  return (
    <>
      {isBlank && (
        <Choice
          label={t("Size")}
          value={boardSize}
          options={BOARD_SIZES.map((value) => ({ value, label: sizeName(value) }))}
          onChange={(boardSize) => changePrinting({ boardSize })}
        />
      )}
      <label class="field">
        <span>{t("Width of a cell, in millimetres")}</span>
        <input
          type="number"
          required
          {...CELL_MILLIMETRES}
          defaultValue={cellMillimetres}
          onInput={(event) => takeWidth(event.currentTarget)}
          onChange={(event) => event.currentTarget.reportValidity()}
        />
      </label>
    </>
  );
}
