// The draft as text, a link, a picture or a solution code. Each is made before the press that copies it.

/** @import { Credit, DraftView } from "../bridge.js" */
/** @import { Report } from "./report.js" */
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { captionedPicture } from "../print/printout.js";
import { noteAnswerShown } from "../store/seen.js";
import { linkTo } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Choice, Select, Switch } from "../ui/fields.jsx";
import { CopyButton, download } from "../ui/sharing.jsx";
import { useAnswer, useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { solutionsOf } from "./showing.jsx";

/** @typedef {{puzzle: string, credit: Credit, solution?: number[]}} Subject */

/** A PNG is wide enough to print at 300 dots to the inch on most of a page. */
const PNG_WIDTH = 1800;

const lastFormat = signal("classic");

/** @param {{view: DraftView, report: Report}} props */
export function CopyDialog(props) {
  return (
    <Dialog name="copy" title={t("Copy")}>
      <Copy {...props} />
    </Dialog>
  );
}

/** @param {{view: DraftView, report: Report}} props */
function Copy({ view, report }) {
  const kind = useSignal("text");
  const isSolved = useSignal(false);
  const { puzzle, credit, board } = view;
  const solution = report.verdict === "one" || view.intended.length ? solutionsOf(view, report)[0] : undefined;
  const isAnswerShown = solution !== undefined && (isSolved.value || kind.value === "code");
  useLayoutEffect(() => {
    if (isAnswerShown) noteAnswerShown(puzzle);
  }, [isAnswerShown]);
  const subject = { puzzle, credit, solution: isSolved.value ? solution : undefined };
  const kinds = [
    { value: "text", label: t("Text or link") },
    { value: "picture", label: t("Picture") },
    { value: "code", label: t("Solution code") },
  ];
  return (
    <>
      <Choice label={t("Copy as")} value={kind.value} options={kinds} onChange={(next) => (kind.value = next)} />
      {solution && kind.value !== "code" && (
        <Switch label={t("With its solution")} checked={isSolved.value} onChange={(isOn) => (isSolved.value = isOn)} />
      )}
      {kind.value === "text" && <AsText subject={subject} />}
      {kind.value === "picture" && <AsPicture subject={subject} />}
      {kind.value === "code" &&
        (solution ? (
          <AsCode puzzle={puzzle} solution={solution} size={board.size} />
        ) : (
          <p>{t("A solution code needs a puzzle with one solution.")}</p>
        ))}
    </>
  );
}

/** @param {{subject: Subject}} props */
function AsText({ subject }) {
  const { value, latest = [] } = useAnswer("workshop.copy", subject);
  const form = value?.find(({ name }) => name === lastFormat.value);
  const text = form?.text ? (form.isLink ? linkTo(form.text) : form.text) : undefined;
  const options = latest.map(({ name, label }) => ({ value: name, label: worded(label) }));
  return (
    <>
      <Select
        label={t("Format")}
        value={lastFormat.value}
        options={options}
        onChange={(name) => (lastFormat.value = name)}
      />
      <textarea
        class="puzzle-text"
        readOnly
        rows={5}
        aria-label={t("Text")}
        value={form?.refusal ? worded(form.refusal) : (text ?? "")}
      />
      <div class="actions">
        <CopyButton label={t("Copy")} look="primary" text={text} />
      </div>
    </>
  );
}

/** @param {{subject: Subject}} props */
function AsPicture({ subject }) {
  const { value, latest } = useResult(
    async (options) => pictureFiles(await captionedPicture(subject, options)),
    [JSON.stringify(subject)],
  );
  const save = (/** @type {"png" | "svg"} */ type) => {
    const name = [subject.credit.title ?? "skyscrapers", subject.solution && "solution"].filter(Boolean).join("-");
    if (value) download(`${name}.${type}`, value[type]);
  };
  return (
    <>
      <div class="copied-picture">
        {latest && <img src={latest.address} alt={t("The puzzle in black and white")} />}
      </div>
      <div class="actions">
        <Button label={t("Save SVG")} disabled={!value} onClick={() => save("svg")} />
        <Button label={t("Save PNG")} disabled={!value} onClick={() => save("png")} />
        <CopyPicture key={value?.address} png={value?.png} />
      </div>
    </>
  );
}

/** @param {{png: Blob | undefined}} props */
function CopyPicture({ png }) {
  const outcome = useSignal("");
  const copy = async () => {
    try {
      if (png) await navigator.clipboard.write([new ClipboardItem({ [png.type]: png })]);
      outcome.value = t("Copied");
    } catch {
      outcome.value = t("Not allowed: save it");
    }
  };
  return <Button label={outcome.value || t("Copy")} look="primary" aria-live="polite" disabled={!png} onClick={copy} />;
}

/** @param {string} source An SVG's. */
async function pictureFiles(source) {
  const address = `data:image/svg+xml,${encodeURIComponent(source)}`;
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const [width, height] = [PNG_WIDTH, Math.round((PNG_WIDTH * image.height) / image.width)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  /** @type {Blob} */
  const png = await new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The PNG could not be made.")))),
  );
  return { address, png, svg: new Blob([source], { type: "image/svg+xml" }) };
}

/** @param {{puzzle: string, solution: number[], size: number}} props */
function AsCode({ puzzle, solution, size }) {
  /** Rows count from 0, and columns from `size`. They stand in the order in which they were chosen. */
  const lines = useSignal([0]);
  const { value } = useAnswer("workshop.code", lines.value.length ? { puzzle, solution, lines: lines.value } : null);
  const toggle = (/** @type {number} */ line) => {
    lines.value = lines.value.includes(line) ? lines.value.filter((one) => one !== line) : [...lines.value, line];
  };
  const boxes = (/** @type {string} */ label, /** @type {number} */ first) => (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {Array.from({ length: size }, (_, index) => (
          <label key={index}>
            <input
              type="checkbox"
              checked={lines.value.includes(first + index)}
              onChange={() => toggle(first + index)}
            />
            <span>{index + 1}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
  return (
    <>
      {boxes(t("Rows"), 0)}
      {boxes(t("Columns"), size)}
      <div class="solution-code">
        <input readOnly aria-label={t("Code")} value={value?.code ?? ""} />
        <p class="fine">{worded(value?.instruction ?? [])}</p>
      </div>
      <div class="actions">
        <CopyButton label={t("Copy")} look="primary" text={value?.code} />
      </div>
    </>
  );
}
