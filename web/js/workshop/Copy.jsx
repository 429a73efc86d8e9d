// The draft as text, a link, a picture or a solution code. Each is made before the press that copies it.

/** @import { Credit, DraftView } from "../bridge.js" */
import { signal, useSignal } from "@preact/signals";
import { captionedPicture } from "../print/printout.js";
import { useAnswerShown } from "../store/seen.js";
import { linkTo } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { bound, Choice, Select, Switch } from "../ui/fields.jsx";
import { CopyButton, download } from "../ui/sharing.jsx";
import { useAnswer, useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";

/** @typedef {{puzzle: string, credit: Credit, solution?: number[]}} Subject */

/** A PNG is wide enough to print at 300 dots to the inch on most of a page. */
const PNG_WIDTH = 1800;

const format = signal("classic");

/** @param {{view: DraftView, solution: number[] | undefined}} props */
export function Copy({ view: { puzzle, credit, board }, solution }) {
  const kind = useSignal("text");
  const isSolved = useSignal(false);
  const isCode = kind.value === "code";
  useAnswerShown(solution && (isSolved.value || isCode) && puzzle);
  const subject = { puzzle, credit, solution: isSolved.value ? solution : undefined };
  const kinds = Object.entries({ text: t("Text or link"), picture: t("Picture"), code: t("Solution code") });
  return (
    <>
      <Choice label={t("Copy as")} options={kinds} {...bound(kind)} />
      {solution && !isCode && <Switch label={t("With its solution")} {...bound(isSolved)} />}
      {kind.value === "text" && <AsText {...subject} />}
      {kind.value === "picture" && <AsPicture {...subject} />}
      {isCode && solution && <AsCode puzzle={puzzle} solution={solution} size={board.size} />}
      {isCode && !solution && <p>{t("A solution code needs a puzzle with one solution.")}</p>}
    </>
  );
}

/** @param {Subject} subject */
function AsText(subject) {
  const { value, latest = [] } = useAnswer("workshop.copy", subject);
  const form = value?.find(({ name }) => name === format.value);
  const text = form?.text ? (form.isLink ? linkTo(form.text) : form.text) : undefined;
  const shown = text ?? worded(form?.refusal ?? "");
  return (
    <>
      <Select label={t("Format")} options={latest.map(({ name, label }) => [name, worded(label)])} {...bound(format)} />
      <textarea class="puzzle-text" readOnly rows={5} aria-label={t("Text")} value={shown} />
      <div class="actions">
        <CopyButton label={t("Copy")} look="primary" what={text} />
      </div>
    </>
  );
}

/** @param {Subject} subject */
function AsPicture(subject) {
  const { value, latest } = useResult(
    (options) => captionedPicture(subject, options).then(withPng),
    [JSON.stringify(subject)],
  );
  const name = [subject.credit.title ?? "skyscrapers", subject.solution && "solution"].filter(Boolean).join("-");
  const save = (/** @type {"png" | "svg"} */ type) => value && download(`${name}.${type}`, value[type]);
  return (
    <>
      <div class="copied-picture">
        {latest && <img src={latest.address} alt={t("The puzzle in black and white")} />}
      </div>
      <div class="actions">
        <Button label={t("Save SVG")} disabled={!value} run={() => save("svg")} />
        <Button label={t("Save PNG")} disabled={!value} run={() => save("png")} />
        <CopyButton label={t("Copy")} look="primary" what={value?.png} />
      </div>
    </>
  );
}

/** @param {Blob} svg */
async function withPng(svg) {
  const image = Object.assign(new Image(), { src: `data:${svg.type},${encodeURIComponent(await svg.text())}` });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round((PNG_WIDTH * image.height) / image.width));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { address: image.src, svg, png: await canvas.convertToBlob() };
}

/** @param {{puzzle: string, solution: number[], size: number}} props */
function AsCode({ puzzle, solution, size }) {
  /** Rows count from 0, and columns from `size`. They stand in the order in which they were chosen. */
  const lines = useSignal([0]);
  const { value } = useAnswer("workshop.code", lines.value.length ? { puzzle, solution, lines: lines.value } : null);
  const toggle = (/** @type {number} */ line) => {
    lines.value = lines.value.includes(line) ? lines.value.filter((one) => one !== line) : [...lines.value, line];
  };
  const box = (/** @type {number} */ line) => (
    <label key={line}>
      <input type="checkbox" checked={lines.value.includes(line)} onChange={() => toggle(line)} />
      <span>{(line % size) + 1}</span>
    </label>
  );
  return (
    <>
      {[t("Rows"), t("Columns")].map((label, group) => (
        <fieldset key={label} class="choice">
          <legend>{label}</legend>
          <div>{Array.from({ length: size }, (_, index) => box(group * size + index))}</div>
        </fieldset>
      ))}
      <div class="solution-code stack near">
        <input readOnly aria-label={t("Code")} value={value?.code ?? ""} />
        <p class="fine">{worded(value?.instruction ?? [])}</p>
      </div>
      <div class="actions">
        <CopyButton label={t("Copy")} look="primary" what={value?.code} />
      </div>
    </>
  );
}
