// What every screen needs on which a puzzle is typed: the board, the keys and the keyboard.

/** @import { BoardView, DraftView } from "../bridge.js" */
/** @import { DraftStore } from "../store/draft.js" */
/** @import { Edit } from "./editor.js" */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Keys } from "../board/Keys.jsx";
import { openDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { undoKeys, useKeys } from "../ui/keys.js";
import { PARK, t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { Editor } from "./editor.js";
import { Typist } from "./typist.js";

/** @param {DraftStore} store */
export function useTypist(store) {
  const typist = useMemo(() => new Typist(new Editor(store)), []);
  useLayoutEffect(() => {
    typist.editor.afterEdits(() => typist.editor.catchUp());
  }, [store.item.value?.puzzle]);
  useLayoutEffect(() => () => typist.finishNumber(), []);
  return typist;
}

/**
 * @param {Typist} typist
 * @param {BoardView} view
 */
export function typedBoard(typist, view) {
  const firstDigit = typist.digits.waiting.value?.number;
  return {
    view: withTyped(view, typist.editor.unanswered.value),
    editing: true,
    selection: [typist.cursor],
    pending: firstDigit ? { [typist.cursor]: firstDigit } : {},
    onSelect: (/** @type {number[]} */ spots) => spots.length > 0 && typist.pointAt(spots[0]),
  };
}

/**
 * A number shows as soon as it is typed, without waiting for Python.
 * @param {BoardView} board
 * @param {Edit[]} edits
 */
function withTyped(board, edits) {
  const [heights, givens, clues] = [[...board.heights], [...board.givens], [...board.clues]];
  for (const { type, spot, value } of edits.filter((edit) => "value" in edit)) {
    if (spot >= givens.length) clues[spot - givens.length] = value;
    else [heights[spot], givens[spot]] = [value, type === "write" ? value : 0];
  }
  return { ...board, heights, givens, clues };
}

/** @param {{typist: Typist, view: DraftView}} props */
export function NumberKeys({ typist, view: { keys } }) {
  const areDigits = keys.includes(0);
  const press = (/** @type {number} */ key) => (areDigits && key !== PARK ? typist.pressDigit(key) : typist.type(key));
  return <Keys kind="numbers" values={keys} onPress={press} />;
}

/** @param {{view: DraftView}} props */
export function SizeButton({ view }) {
  return (
    <button type="button" class="rules-in-force" title={t("Size and rules")} onClick={() => openDialog("rules")}>
      {sizeName(view.board.size)}
    </button>
  );
}

/** @param {{typist: Typist}} props */
export function UndoTool({ typist }) {
  const canUndo = typist.editor.store.item.value?.past.length;
  return <Button label={t("Undo")} icon="undo" look="tool" disabled={!canUndo} onClick={() => typist.travel("past")} />;
}

/**
 * @param {Typist} typist
 * @param {Record<string, () => unknown>} ownKeys The screen's further keys.
 */
export function useKeyboard(typist, ownKeys) {
  useBoardFocus();
  useKeys(({ name, digit }) => {
    const isOnControl = document.activeElement?.matches(":is(button, a):not(.board *)");
    /** @type {Record<string, (() => unknown) | false | undefined>} */
    const actions = {
      ...undoKeys(
        () => typist.travel("past"),
        () => typist.travel("future"),
      ),
      " ": !isOnControl && (() => typist.type(0)),
      Enter: !isOnControl && (() => typist.finishNumber()),
      Backspace: () => typist.backspace(),
      Delete: () => typist.erase(),
      x: () => typist.type(PARK),
      ...ownKeys,
    };
    const action = digit === null ? actions[name] : () => typist.pressDigit(digit);
    if (digit !== null) focusBoard();
    if (action) action();
    return Boolean(action);
  });
}

/** After a dialog or a click the focus goes back to the board, or the next Space would work that control again. */
function useBoardFocus() {
  const isInDialog = place.value.dialog !== undefined;
  useLayoutEffect(() => () => isInDialog && queueMicrotask(focusBoard), [isInDialog]);
  useLayoutEffect(() => {
    const onClick = (/** @type {MouseEvent} */ { detail }) => detail > 0 && focusBoard();
    document.addEventListener("click", onClick);
    return () => document.removeEventListener("click", onClick);
  }, []);
}

function focusBoard() {
  const cursor = document.querySelector('[data-editing] [tabindex="0"]');
  if (cursor instanceof HTMLElement && !place.peek().dialog) cursor.focus({ preventScroll: true });
}
