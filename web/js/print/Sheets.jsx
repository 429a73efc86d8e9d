// Draws the sheets that Python has laid out. The preview and the printer are given the very same ones.

/** @import { Block, Figure, PlayLink, Sheet } from "../bridge.js" */
/** @import { PrintJob } from "./job.js" */
/** @import { Part } from "../words/catalogue.js" */
import { QrCode } from "../ui/QrCode.jsx";
import { partsOf, spelt, t, worded } from "../words/catalogue.js";
import { kindName } from "../words/names.js";

/** @typedef {{levels: (string | null)[]}} Levels Those of the puzzles, as far as they are known. */

/** @param {Pick<PlayLink, "first" | "last">} numbers */
export function numbersName({ first, last }) {
  // Translators: The number of a puzzle on paper, and those of several.
  return first === last ? t("No. {number}", { number: first }) : t("Nos. {first} to {last}", { first, last });
}

/**
 * The answer key is numbered apart, since it is not handed out.
 * @param {Levels & {job: PrintJob, sheets: Sheet[], isKey?: boolean}} props
 */
export function Sheets({ job: { heading, author, paper }, sheets, isKey, levels }) {
  return sheets.map(({ kind, blocks, codes = [] }, index) => {
    const numbers = { page: index + 1, pages: sheets.length };
    return (
      <div key={index} class="leaf">
        <section class="sheet">
          <div class="sheet-head">
            <div>
              <h2 dir="auto">{isKey ? t("{title}: answers", { title: heading }) : heading}</h2>
              {author && <p>{t("by {author}", { author })}</p>}
            </div>
            {kind === "task" && !isKey && !paper.isBook && <p class="name-line">{t("Name:")}</p>}
            {codes.map((code) => (
              <figure key={code.first}>
                <QrCode fragment={code.fragment} />
                {(codes.length > 1 || code.last > 1) && <figcaption>{numbersName(code)}</figcaption>}
              </figure>
            ))}
          </div>
          <div class="sheet-body" data-kind={kind} data-spoiler={isKey && t("The answers show only on paper.")}>
            {blocks.map((block, at) => (
              <DrawnBlock key={at} {...block} levels={levels} />
            ))}
          </div>
          <p class="sheet-foot">
            {isKey ? t("Answers, page {page} of {pages}", numbers) : t("Page {page} of {pages}", numbers)}
          </p>
        </section>
      </div>
    );
  });
}

/** @param {Block & Levels} props */
function DrawnBlock({ kind, heading, paragraphs = [], letters, figures = [], places = 1, width, height, levels }) {
  const columns = places > 2 ? 2 : 1;
  const lettered = (/** @type {Part} */ part) =>
    letters && typeof part !== "string" && part.kind === "Cell" ? <b>{letters[part.row][part.column]}</b> : spelt(part);
  return (
    <div
      data-kind={kind}
      style={{ "--columns": columns, "--rows": places / columns, "--across": width, "--down": height }}
    >
      {heading && <h3>{worded(heading)}</h3>}
      {paragraphs.map((said, at) => (
        <p key={at}>{partsOf(said).map(lettered)}</p>
      ))}
      {figures.map((figure, at) => (
        <DrawnFigure key={at} {...figure} levels={levels} />
      ))}
    </div>
  );
}

/** @param {Figure & Levels} props */
function DrawnFigure({ picture, link, name = "", size, index = 0, note, id, levels }) {
  const caption = [worded(name), size && kindName(size, levels[index])].filter(Boolean).join(" · ");
  return (
    <figure>
      <figcaption>
        {caption && <b>{caption}</b>} {note && <span>{worded(note)}</span>}
      </figcaption>
      {/* A picture holds no text of the player's. Set in the page itself, it has the page's typeface. */}
      {picture && <div class="picture" aria-hidden="true" dangerouslySetInnerHTML={{ __html: picture }} />}
      {link && <QrCode fragment={link} />}
      {id && <code>{id}</code>}
    </figure>
  );
}
