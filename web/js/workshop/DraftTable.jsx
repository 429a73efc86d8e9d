/** @import { BoardView, DraftView } from "../bridge.js" */
/** @import { Edit, Editor } from "./editor.js" */
import { useLayoutEffect } from "preact/hooks";
import { Keys } from "../board/Keys.jsx";
import { Table } from "../board/Table.jsx";
import { movesOf } from "../game/moves.js";
import { place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { useKeys, useShortcuts } from "../ui/keys.js";
import { useListener } from "../ui/listening.js";
import { PARK, t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { shapeCommand } from "./Setting.jsx";

/**
 * @typedef {object} DraftProps
 * @property {Editor} editor
 * @property {DraftView | null} view
 * @property {Partial<BoardView>} findings What is drawn over the draft. Its flags join the draft's own.
 * @property {string} [backdrop]
 * @property {() => unknown} [onPoint] The player has put the cursor somewhere.
 * @property {boolean} [hasRedo] There is room among the tools for Redo.
 * @property {string[]} [tips]
 */

/**
 * The screen on which a puzzle is typed. The editor's remark follows the status, or takes its place if it is a refusal.
 * @param {DraftProps & Omit<Parameters<typeof Table>[0], "board">} props
 */
export function DraftTable({ editor, view, findings, backdrop, onPoint, hasRedo, tips = [], ...table }) {
  useTyping(editor);
  const remark = editor.remark.value;
  const flags = { ...view?.board.flags, ...(remark?.spots ? { wrong: remark.spots } : findings.flags) };
  const firstDigit = editor.digits.waiting.value?.number;
  const board = view && {
    view: withTyped({ ...view.board, ...findings, flags }, editor.unanswered.value),
    editing: true,
    backdrop,
    selection: [editor.cursor],
    pending: firstDigit ? { [editor.cursor]: firstDigit } : {},
    onSelect: (/** @type {number[]} */ spots) => {
      if (!spots.length) return;
      editor.pointAt(spots[0]);
      onPoint?.();
    },
  };
  const press = (/** @type {number} */ key) =>
    view?.keys.includes(0) && key !== PARK ? editor.pressDigit(key) : editor.type(key);
  const { undo, redo } = movesOf(null, ({ type }) => editor.travel(type === "undo" ? "past" : "future"));
  const { past, future } = editor.store.item.value ?? {};
  const shape = view && shapeCommand(view, (change) => editor.startOver(change));
  return (
    <Table
      {...table}
      subtitle={
        view && <Button label={sizeName(view.board.size)} class="rules-in-force" title={shape?.label} dialog="shape" />
      }
      board={board}
      keys={view && <Keys kind="numbers" values={view.keys} onPress={press} />}
      status={remark?.isRefusal ? remark.said : [table.status, remark?.said ?? []].flat()}
      tone={remark?.isRefusal ? "bad" : table.tone}
      tools={[
        { ...undo, disabled: !past?.length },
        { ...redo, look: "tool", hidden: !hasRedo, disabled: !future?.length },
        { label: t("Blank"), icon: "erase", shortcut: "Space", run: () => editor.type(0) },
        { label: t("Erase"), shortcut: "Backspace", hidden: true, run: () => editor.erase(true) },
        ...(table.tools ?? []),
      ]}
      menu={[
        ...(table.menu ?? []),
        shape,
        { label: t("Clear"), icon: "erase", run: () => editor.startOver({ type: "clear" }) },
      ]}
      help={{
        label: t("Help"),
        tips: [t("Typing runs along the top, bottom, left and right, and then through the cells."), ...tips],
      }}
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
 */
function useTyping(editor) {
  const isInDialog = place.value.dialog !== undefined;
  useLayoutEffect(() => () => isInDialog && queueMicrotask(focusBoard), [isInDialog]);
  useListener("click", ({ detail }) => detail > 0 && focusBoard());
  useShortcuts({ Enter: () => editor.finishNumber(), Delete: () => editor.erase(), x: () => editor.type(PARK) });
  useKeys(({ digit }) => {
    if (digit === null) return false;
    focusBoard();
    editor.pressDigit(digit);
    return true;
  });
}

function focusBoard() {
  const cursor = document.querySelector('[data-editing] [tabindex="0"]');
  if (cursor instanceof HTMLElement && !place.peek().dialog) cursor.focus({ preventScroll: true });
}
