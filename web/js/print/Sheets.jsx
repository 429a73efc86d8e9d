// The sheets of a printout. The preview and the printer are given the very same ones.

/** @import { ComponentChildren } from "preact" */
/** @import { Exercise, PlayLink, Tile } from "../bridge.js" */
/** @import { PrintJob } from "./job.js" */
/** @import { Printout } from "./printout.js" */
import { printing } from "../store/printing.js";
import { QrCode } from "../ui/QrCode.jsx";
import { t, worded } from "../words/catalogue.js";
import { kindName } from "../words/names.js";
import { Figure, Figures, numbersName, Paragraphs, Picture, Primer } from "./figures.jsx";

/** @typedef {{body: ComponentChildren, codes?: PlayLink[], isWrittenOn?: boolean}} Page */

const ANSWERS_A_PAGE = 6;
/** The square millimetres of paper for each character of an ID. Longer IDs would take their pictures' room. */
const ROOM_A_CHARACTER = 60;

/**
 * The answer key is numbered apart, since it is not handed out.
 * @param {{job: PrintJob, printout: Printout}} props
 */
export function Sheets({ job, printout }) {
  const { lesson, rules, tiles } = printout;
  /** @type {Page[]} */
  const handedOut = [
    ...(job.source === "code" ? [codePage(job)] : []),
    ...tiles.map((tile) => boardPage(tile, tiles.length)),
    ...(lesson ? streetPages(lesson, "task") : []),
    ...(rules ? [{ body: <Primer page={rules} /> }] : []),
    ...puzzlePages(job, printout),
  ];
  const key = [...(lesson && job.setup.answers ? streetPages(lesson, "answer") : []), ...answerPages(printout)];
  const numbers = (/** @type {number} */ index, /** @type {Page[]} */ all) => ({ page: index + 1, pages: all.length });
  return (
    <>
      {handedOut.map((page, index, all) => (
        <Sheet
          key={index}
          job={job}
          heading={job.heading}
          footer={t("Page {page} of {pages}", numbers(index, all))}
          {...page}
        />
      ))}
      {key.map(({ body }, index, all) => (
        <Sheet
          key={`key ${index}`}
          job={job}
          heading={t("{title}: answers", { title: job.heading })}
          footer={t("Answers, page {page} of {pages}", numbers(index, all))}
          body={body}
        />
      ))}
    </>
  );
}

/** @param {Page & {job: PrintJob, heading: string, footer: string}} props */
function Sheet({ job: { author, paper }, heading, footer, body, codes = [], isWrittenOn }) {
  return (
    <div class="leaf">
      <section class="sheet">
        <div class="sheet-head">
          <div>
            <h2 dir="auto">{heading}</h2>
            {author && <p>{t("by {author}", { author })}</p>}
          </div>
          {isWrittenOn && !paper.isBook && <p class="name-line">{t("Name:")}</p>}
          {codes.map((code) => (
            <figure key={code.first}>
              <QrCode fragment={code.fragment} />
              {(codes.length > 1 || code.last > 1) && <figcaption>{numbersName(code)}</figcaption>}
            </figure>
          ))}
        </div>
        {body}
        <p class="sheet-foot">{footer}</p>
      </section>
    </div>
  );
}

/**
 * @param {Printout} printout
 * @param {number} index
 */
function captionOf({ puzzles, levels }, index) {
  const kind = kindName(Number.parseInt(puzzles[index], 10), levels[index]);
  return puzzles.length > 1 ? `${t("No. {number}", { number: index + 1 })} · ${kind}` : kind;
}

/**
 * A book that has a page of rules does not repeat them on every page.
 * @param {PrintJob} job
 * @param {Printout} printout
 * @returns {Page[]}
 */
function puzzlePages({ paper, setup }, printout) {
  const { sheets, perPage, codes, lesson } = printout;
  const longestId = printing.value.hasIds && !lesson ? (paper.width * paper.height) / perPage / ROOM_A_CHARACTER : 0;
  return sheets.map(({ rules, figures }, page) => ({
    isWrittenOn: true,
    codes: codes.filter(({ first }) => Math.floor((first - 1) / perPage) === page),
    body: (
      <>
        {!(paper.isBook && setup.explained) && <Paragraphs paragraphs={rules} />}
        <Figures places={perPage}>
          {figures.map(({ puzzle, legend, picture }, at) => (
            <Figure
              key={at}
              caption={captionOf(printout, page * perPage + at)}
              note={worded(legend)}
              picture={picture}
              id={puzzle.length <= longestId && puzzle}
            />
          ))}
        </Figures>
      </>
    ),
  }));
}

/**
 * @param {Printout} printout
 * @returns {Page[]}
 */
function answerPages(printout) {
  const figures = printout.answers.map(({ remark, picture }, index) => (
    <Figure key={index} caption={captionOf(printout, index)} note={worded(remark ?? "")} picture={picture} />
  ));
  const places = printout.lesson ? figures.length : ANSWERS_A_PAGE;
  return Array.from({ length: figures.length && Math.ceil(figures.length / places) }, (_, page) => ({
    body: (
      <Figures places={places} isSpoiler>
        {figures.slice(page * places, (page + 1) * places)}
      </Figures>
    ),
  }));
}

/**
 * @param {NonNullable<Printout["lesson"]>} lesson
 * @param {keyof Exercise} side
 * @returns {Page[]}
 */
function streetPages({ toCount, toBuild }, side) {
  const page = (/** @type {string} */ question, /** @type {string} */ how, /** @type {Exercise[]} */ exercises) => ({
    isWrittenOn: true,
    body: (
      <>
        <div class="instruction">
          <h3>{question}</h3>
          <p>{how}</p>
        </div>
        <Figures places={exercises.length}>
          {exercises.map((exercise, index) => (
            <div key={index} class="exercise">
              <b>{String.fromCharCode(97 + index)}</b>
              <Picture source={exercise[side]} />
            </div>
          ))}
        </Figures>
      </>
    ),
  });
  const counting = t(
    "A tall tower hides the shorter ones behind it. Write in each bubble how many towers the child sees. The first street is done for you.",
  );
  const building =
    side === "task"
      ? t(
          "Colour in towers, so that each child sees as many as the bubble says. No two towers of a street may be the same height.",
        )
      : t("Most of these streets can be built in other ways too.");
  return [page(t("How many towers do you see?"), counting, toCount), page(t("Build the street"), building, toBuild)];
}

/**
 * @param {Tile} tile
 * @param {number} count Of the board's sheets.
 * @returns {Page}
 */
function boardPage({ picture, row, column, width, height }, count) {
  return {
    body: (
      <>
        {count > 1 && (
          <p>
            {t("Cut along the dashes, and join the sheets. This one goes in row {row}, column {column}.", {
              row,
              column,
            })}
          </p>
        )}
        <div class={count > 1 ? "board-tile cut-out" : "board-tile"} style={{ "--across": width, "--down": height }}>
          <Picture source={picture} />
        </div>
        <p class="ruler">{t("This line should be 100 mm long. If it is not, print at 100%.")}</p>
      </>
    ),
  };
}

/**
 * @param {PrintJob} job
 * @returns {Page}
 */
function codePage({ link, heading, setup: { perPage } }) {
  const card = (/** @type {unknown} */ _, /** @type {number} */ index) => (
    <figure key={index}>
      <div class="picture">
        <QrCode fragment={link} />
      </div>
      <figcaption>{perPage > 1 ? heading : t("Scan the code with a tablet’s camera.")}</figcaption>
    </figure>
  );
  return { body: <Figures places={perPage}>{Array.from({ length: perPage }, card)}</Figures> };
}
