// The preview of pasted or dropped text.

/** @import { BoardView, FoundPuzzle, QuotedLines, TextPreview } from "../bridge.js" */
/** @import { ReadingChoices } from "../store/queue.js" */
import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Board } from "../board/Board.jsx";
import { HOME, unlessThrown } from "../store/storage.js";
import { openDialog } from "../ui/address.js";
import { Button, Buttons } from "../ui/Button.jsx";
import { Choice, Folded } from "../ui/fields.jsx";
import { chooseFile, takeFiles, useArrivals } from "../ui/files.js";
import { dismiss } from "../ui/notices.js";
import { Progress } from "../ui/Progress.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, tn, worded } from "../words/catalogue.js";
import { creditLine, sizeName } from "../words/names.js";
import { RulesChooser } from "./Chooser.jsx";

/**
 * @typedef {object} Previewed What the player has in view.
 * @property {string} text
 * @property {ReadingChoices} choices
 * @property {TextPreview} preview
 * @property {FoundPuzzle | undefined} chosen The puzzle in the picture.
 *
 * @typedef {object} PasteProps
 * @property {string} [board] The puzzle for which a filled grid would be an answer.
 * @property {(previewed: Previewed) => Commands} actions The buttons that take the text.
 */

const MAX_QUOTED = 20;
const PASTED_KEY = `pysky ${HOME} pasted`;

const NOTHING = { text: "", choices: /** @type {ReadingChoices} */ ({}), index: 0 };
/** The text in the dialog, how the player has chosen to read it, and which of its puzzles is in the picture. */
const pasted = signal({ ...NOTHING, text: unlessThrown(() => sessionStorage.getItem(PASTED_KEY)) ?? "" });
// The text is too long for the address, so the tab keeps it through a reload.
addEventListener("pagehide", () => unlessThrown(() => sessionStorage.setItem(PASTED_KEY, pasted.peek().text)));

/** @param {string} text */
export function showPaste(text) {
  dismiss("error");
  pasted.value = { ...NOTHING, text };
  openDialog("paste");
}

/**
 * The command that opens the preview. Its screen takes a paste or a drop anywhere on it.
 * @param {string} heading
 * @param {PasteProps} props
 * @returns {Command}
 */
export function usePaste(heading, props) {
  useArrivals(showPaste);
  return { label: t("Paste"), icon: "paste", dialog: "paste", heading, wide: true, content: <Paste {...props} /> };
}

/** @param {PasteProps} props */
function Paste({ board, actions }) {
  const { text, choices, index } = pasted.value;
  useLayoutEffect(() => () => (pasted.value = NOTHING), []);
  const { value, latest, task } = useAnswer("text.read", text.trim() ? { text, board, ...choices } : null);
  const preview = value ?? (task.isRunning ? latest : undefined);
  // The text gives way only to a picture or a choice of orders. Otherwise it is there to be put right.
  const needsRoom = preview?.board || preview?.grid || preview?.orders.length;
  return (
    <>
      <textarea
        class="puzzle-text"
        rows={needsRoom ? 2 : 6}
        spellcheck={false}
        autofocus={!text}
        aria-label={t("Puzzle text")}
        value={text}
        onInput={(event) => showPaste(event.currentTarget.value)}
      />
      {preview && <Preview {...preview} />}
      {!text && <p class="fine">{t("A list of clues, an ID, a link, a drawn grid, spreadsheet cells or code.")}</p>}
      <div class="actions">
        <Progress task={task} busy={t("Reading…")} />
        {!value?.puzzles.length && <Button label={t("Open a file")} run={() => chooseFile(takeFiles)} />}
        {/* The buttons are made anew with each preview, so a double click that began before it cannot reach them. */}
        {value && <Buttons of={actions({ text, choices, preview: value, chosen: value.puzzles[index] })} />}
      </div>
    </>
  );
}

/** @param {TextPreview} preview */
function Preview({ puzzles, board, grid, rules, order, orders, unread, passedOver, note }) {
  const { text, choices, index } = pasted.value;
  const choose = (/** @type {ReadingChoices} */ more) =>
    (pasted.value = { text, choices: { ...choices, ...more }, index: 0 });
  const total = puzzles.length;
  const turn = (/** @type {number} */ by) => (pasted.value = { text, choices, index: (index + by + total) % total });
  // Python draws the first puzzle with its reading, and any other picture when it is asked.
  const other = index > 0 ? puzzles[index] : total ? null : grid;
  const view = useAnswer("workshop.check", other ?? null).value?.board ?? board;
  return (
    <div class="preview">
      {view && (
        <figure>
          <div class="preview-board" role="img" aria-label={cluesOf(view)}>
            <Board view={view} />
          </div>
          <figcaption class="row">
            {total > 1 && <Button label={t("Previous")} icon="back" look="icon" run={() => turn(-1)} />}
            <span aria-live="polite">
              <b>{total ? creditLine(puzzles[index]?.credit) || sizeName(view.size) : t("A filled grid")}</b>{" "}
              {total > 1 && t("Puzzle {number} of {total}", { number: index + 1, total })}
            </span>
            {total > 1 && <Button label={t("Next")} icon="next" look="icon" run={() => turn(1)} />}
          </figcaption>
        </figure>
      )}
      <div class="chooser">
        <div aria-live="polite">
          {note && <p>{worded(note)}</p>}
          {unread.length > 0 && <Quotes lines={unread} />}
        </div>
        {passedOver.length > 0 && (
          <Folded label={t("Passed over")} value={passedOver.length} open={passedOver.length < 3}>
            <Quotes lines={passedOver} />
          </Folded>
        )}
        {orders.length > 0 && (
          <OrderChooser value={order ?? ""} orders={orders} onChange={(order) => choose({ order })} />
        )}
        {total + unread.length > 0 && (
          <RulesChooser value={choices.rules ?? rules} onChange={(rules) => choose({ rules })} />
        )}
      </div>
    </div>
  );
}

/** @param {BoardView} view */
function cluesOf({ size, clues }) {
  const [top, bottom, left, right] = [0, 1, 2, 3].map((side) => clues.slice(side * size, (side + 1) * size).join(" "));
  return t("Top {top}. Bottom {bottom}. Left {left}. Right {right}.", { top, bottom, left, right });
}

/**
 * It is open from the start where the order is in doubt, or gives no solution.
 * @param {{value: string, orders: TextPreview["orders"], onChange: (order: string) => unknown}} props
 */
function OrderChooser({ orders, ...choice }) {
  const present = orders.find(({ order }) => order === choice.value);
  const wasInDoubt = useSignal(false);
  wasInDoubt.value ||= !present || present.solutions === 0;
  const outcomes = [t("no solution"), t("one solution"), t("several solutions")];
  /** @type {[string, string][]} */
  const options = orders.map(({ order, label, solutions }) => [
    order,
    solutions === null ? worded(label) : `${worded(label)} · ${outcomes[solutions]}`,
  ]);
  return (
    <Folded class="order-chooser" label={t("Order")} value={worded(present?.label ?? "")} open={wasInDoubt.value}>
      <Choice label={t("In which order does the list give the sides?")} options={options} {...choice} />
    </Folded>
  );
}

/** @param {{lines: (QuotedLines & {message?: Said})[]}} props */
function Quotes({ lines }) {
  const more = lines.length - MAX_QUOTED;
  return (
    <ul class="quotes stack close">
      {lines.slice(0, MAX_QUOTED).map(({ line, text, message }, index) => (
        <li key={index}>
          <span class="fine">{t("Line {line}", { line: String(line) })}</span> <q>{text}</q>
          {message && <p>{worded(message)}</p>}
        </li>
      ))}
      {more > 0 && <li class="fine">{tn("And {count} more.", "And {count} more.", more)}</li>}
    </ul>
  );
}
