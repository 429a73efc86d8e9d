/** @import { BoardProps } from "../board/Board.jsx" */
/** @import { BoardView, DraftView } from "../bridge.js" */
/** @import { Edit, Editor } from "./editor.js" */
import { useLayoutEffect } from "preact/hooks";
import { Keys } from "../board/Keys.jsx";
import { Table } from "../board/Table.jsx";
import { openDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { undoKeys, useKeys } from "../ui/keys.js";
import { PARK, t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";

/**
 * @typedef {object} DraftProps
 * @property {Editor} editor
 * @property {DraftView | null} view
 * @property {Partial<BoardView>} findings What is drawn over the draft. Its flags join the draft's own.
 * @property {Partial<BoardProps>} [board]
 * @property {Record<string, () => unknown>} shortcuts The screen's further keys.
 */

/**
 * The screen on which a puzzle is typed. The editor's remark follows the status, or takes its place if it is a refusal.
 * @param {DraftProps & Omit<Parameters<typeof Table>[0], "board">} props
 */
export function DraftTable({ editor, view, findings, board, shortcuts, status, tone, tools, ...table }) {
  useKeyboard(editor, shortcuts);
  const remark = editor.remark.value;
  const flags = { ...view?.board.flags, ...findings.flags, wrong: remark?.spots ?? [] };
  const firstDigit = editor.digits.waiting.value?.number;
  const typed = view && {
    view: withTyped({ ...view.board, ...findings, flags }, editor.unanswered.value),
    editing: true,
    selection: [editor.cursor],
    pending: firstDigit ? { [editor.cursor]: firstDigit } : {},
    onSelect: (/** @type {number[]} */ spots) => spots.length > 0 && editor.pointAt(spots[0]),
  };
  const size = view && (
    <button type="button" class="rules-in-force" title={t("Size and rules")} onClick={() => openDialog("rules")}>
      {sizeName(view.board.size)}
    </button>
  );
  const canUndo = editor.store.item.value?.past.length;
  const undo = (
    <Button label={t("Undo")} icon="undo" look="tool" disabled={!canUndo} onClick={() => editor.travel("past")} />
  );
  const press = (/** @type {number} */ key) =>
    view?.keys.includes(0) && key !== PARK ? editor.pressDigit(key) : editor.type(key);
  return (
    <Table
      {...table}
      subtitle={size}
      board={typed && { ...typed, ...board }}
      status={remark?.isRefusal ? remark.said : [status, remark?.said ?? []].flat()}
      tone={remark?.isRefusal ? "bad" : tone}
      tools={[undo, tools]}
      keys={view && <Keys kind="numbers" values={view.keys} onPress={press} />}
    />
  );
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

/**
 * After a dialog or a click the focus goes back to the board, or the next Space would work that control again.
 * @param {Editor} editor
 * @param {DraftProps["shortcuts"]} shortcuts
 */
function useKeyboard(editor, shortcuts) {
  const isInDialog = place.value.dialog !== undefined;
  useLayoutEffect(() => () => isInDialog && queueMicrotask(focusBoard), [isInDialog]);
  useLayoutEffect(() => {
    const onClick = (/** @type {MouseEvent} */ { detail }) => detail > 0 && focusBoard();
    document.addEventListener("click", onClick);
    return () => document.removeEventListener("click", onClick);
  }, []);
  useKeys(({ name, digit }) => {
    const isOnControl = document.activeElement?.matches(":is(button, a):not(.board *)");
    /** @type {Record<string, (() => unknown) | false | undefined>} */
    const actions = {
      ...undoKeys(
        () => editor.travel("past"),
        () => editor.travel("future"),
      ),
      " ": !isOnControl && (() => editor.type(0)),
      Enter: !isOnControl && (() => editor.finishNumber()),
      Backspace: () => editor.erase(true),
      Delete: () => editor.erase(),
      x: () => editor.type(PARK),
      ...shortcuts,
    };
    const action = digit === null ? actions[name] : () => editor.pressDigit(digit);
    if (digit !== null) focusBoard();
    if (action) action();
    return Boolean(action);
  });
}

function focusBoard() {
  const cursor = document.querySelector('[data-editing] [tabindex="0"]');
  if (cursor instanceof HTMLElement && !place.peek().dialog) cursor.focus({ preventScroll: true });
}
