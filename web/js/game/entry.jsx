// Getting numbers from the keyboard and the keys into cells.
//
// A key enters its number in the selected cells. With none selected, or when it is held, it puts its number in hand,
// and each cell that is pressed then takes it.

/** @import { Action } from "./session.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { KEYS_IN_A_ROW, Keys } from "../board/Keys.jsx";
import { isReady } from "../engine/engine.js";
import { Button } from "../ui/Button.jsx";
import { Digits } from "../ui/digits.js";
import { useKeys, useShortcuts } from "../ui/keys.js";
import { PARK, say, t } from "../words/catalogue.js";
import { movesOf } from "./moves.js";

/**
 * @typedef {"heights" | "marks" | "notes" | "colours"} Row
 * @typedef {{row: Row, value: number}} Entry
 */

const COLOURS = [1, 2, 3, 4, 5, 6];
/** @type {Row[]} */
const LOWER_ROWS = ["marks", "notes", "colours"];
const MOVES = /** @type {const} */ ({ heights: "place", marks: "mark", notes: "note", colours: "colour" });

/** @param {Entry} entry */
function promptFor({ row, value }) {
  const height = /** @type {const} */ ({ kind: "Height", value });
  if (row === "colours") return say("Tap cells to colour them. Press the key again to stop.");
  if (row === "heights") return say("Tap cells to put {height} there. Press the key again to stop.", { height });
  return say("Tap cells to pencil in {height}. Press the key again to stop.", { height });
}

/**
 * @param {import("../bridge.js").GameView | null} view
 * @param {(action: Action) => Promise<unknown>} act
 * @param {object} [options]
 * @param {ReturnType<typeof import("./coach.js").useCoach>} [options.coach] It may take the next height, as a question.
 * @param {Row[]} [options.lowerRows] What the lower row of keys can be. With none, there are only heights.
 */
export function useEntry(view, act, { coach, lowerRows = LOWER_ROWS } = {}) {
  const selection = useSignal(/** @type {number[]} */ ([]));
  const held = useSignal(/** @type {Entry | null} */ (null));
  const lower = useSignal(/** @type {Row} */ ("marks"));
  /** Whether typed digits go to the lower row. A large board has room for one row only, and then shows that one. */
  const isPencilOn = useSignal(false);
  const unanswered = useSignal(/** @type {Record<number, number>} */ ({}));
  const digits = useMemo(() => new Digits(), []);
  const { onDoubt, telling } = coach ?? {};
  // A selection from before would draw the eye away from what a reasoning shows, so it waits until that is over.
  useLayoutEffect(() => {
    if (!telling) return;
    const before = selection.value;
    selection.value = [];
    return () => {
      if (!selection.value.length && !held.value) selection.value = before;
    };
  }, [telling?.reasoning]);

  const { size = 0, symbols = [] } = view?.board ?? {};
  const done = view?.symbolsDone ?? [];
  const hasParks = symbols.includes(PARK);
  const isLarge = symbols.length + Number(hasParks) > KEYS_IN_A_ROW;
  const selectedCells = () => selection.value.filter((spot) => spot < size ** 2);
  // Proof fills one cell at a time, and only with a number that the cell lists.
  const isProof = view?.live !== undefined;
  const isValid = (/** @type {number} */ value) =>
    view?.live && selectedCells().every((cell) => inHand || view.board.marks[cell].includes(value));
  const isSpent = held.value?.row === "heights" && done.includes(held.value.value);
  const inHand = isSpent || onDoubt || view?.finished ? null : held.value;

  /**
   * @param {Entry} entry
   * @param {number[]} cells
   */
  async function write({ row, value }, cells) {
    if (view?.finished) return;
    // While Python is still starting, this is what shows that the key was taken.
    const isEarly = !isReady() && row === "heights";
    const open = cells.filter((cell) => !view?.board.givens[cell]).map((cell) => [cell, value]);
    if (isEarly) unanswered.value = { ...unanswered.value, ...Object.fromEntries(open) };
    await act(value ? { type: MOVES[row], cells, height: value, colour: value } : { type: "erase", cells });
    if (isEarly) unanswered.value = {};
  }

  /** @param {Entry} entry */
  function takeInHand(entry) {
    const isKey = (entry.row === "colours" ? COLOURS : symbols).includes(entry.value);
    const isSame = inHand?.row === entry.row && inHand.value === entry.value;
    held.value = isKey && !isSame ? entry : null;
    selection.value = [];
  }

  /** @param {Entry} entry */
  function enter(entry) {
    const cells = selectedCells();
    if (entry.row === "colours" && entry.value && !COLOURS.includes(entry.value)) return;
    if (onDoubt) return cells.length > 0 && entry.value && onDoubt(cells[0], entry.value);
    if (cells.length && !inHand) write(entry, cells);
    else takeInHand(entry);
  }

  const markBuilt = () => selectedCells().length > 0 && act({ type: "built", cells: selectedCells() });
  /** @type {Command} */
  const builtOn = { label: t("Built on"), icon: "built", shortcut: "o", run: markBuilt };
  const rowFor = (/** @type {boolean} */ isLower) => (isLower && lowerRows.length ? lower.value : "heights");
  digits.onNumber = (value, isLower) => enter({ row: rowFor(isLower), value });

  function switchRow() {
    const next = lowerRows[(lowerRows.indexOf(lower.value) + 1) % lowerRows.length];
    const wasShown = !isLarge || isPencilOn.value;
    if (isLarge) isPencilOn.value = !wasShown || next !== lowerRows[0];
    if (wasShown && next) lower.value = next;
    held.value = null;
  }

  const onKey = (/** @type {import("../ui/keys.js").Key} */ key) => {
    const isLower = key.shifted !== isPencilOn.value;
    if (digits.press(key.digit, Math.max(...symbols), isLower)) return true;
    // X is a park. With Shift, the letters from A on are the marks from 10 on.
    const mark = key.shifted && /^[a-g]$/.test(key.name) ? Number.parseInt(key.name, 36) : 0;
    const value = key.name === "x" ? PARK : mark;
    if (symbols.includes(value)) enter({ row: rowFor(isLower || mark > 0), value });
    return symbols.includes(value);
  };
  useKeys((key) => view !== null && onKey(key), true);
  useShortcuts({ Escape: () => takeInHand({ row: "heights", value: 0 }) });

  /** @param {Row} row */
  const keysOf = (row) => (
    <Keys
      key={row}
      kind={row}
      values={row === "colours" ? COLOURS : symbols}
      done={row === "colours" ? [] : done}
      barred={isProof ? symbols.filter((value) => !isValid(value)) : []}
      inHand={inHand?.row === row ? inHand.value : undefined}
      onPress={(value) => {
        digits.flush();
        enter({ row, value });
      }}
      onHold={(value) => {
        // Over an empty cell it is only a slow press.
        const isSlowPress = selectedCells().some((cell) => !view?.board.heights[cell]);
        if (!isSlowPress) takeInHand({ row, value });
        return !isSlowPress;
      }}
    >
      {row === "marks" && hasParks && <Button {...builtOn} look="icon" class="" />}
    </Keys>
  );

  const shownRow = isLarge ? rowFor(isPencilOn.value) : lower.value;
  const faces = /** @type {const} */ ({
    heights: { label: t("Heights"), icon: "solve" },
    marks: { label: t("Marks"), icon: "pencil" },
    notes: { label: t("Notes"), icon: "note" },
    colours: { label: t("Colours"), icon: "colour" },
  });
  const typed = digits.waiting.value?.number;
  return {
    selection,
    moves: movesOf(view, (action) => {
      digits.flush();
      act(action);
    }),
    /** What a press on a cell will do, where that needs saying. */
    prompt: inHand && promptFor(inHand),
    board: view && {
      view: view.board,
      selection: selection.value,
      several: !inHand && !isProof,
      lit: inHand && inHand.row !== "colours" ? inHand.value : 0,
      pending: {
        ...unanswered.value,
        ...Object.fromEntries(typed ? selectedCells().map((cell) => [cell, typed]) : []),
      },
      onSelect: (/** @type {number[]} */ spots) => {
        digits.flush();
        selection.value = spots;
        if (!spots.length || !inHand) held.value = null;
      },
      onPress: (/** @type {number} */ spot) => {
        if (spot >= size ** 2) return view.finished || act({ type: "tick", clue: spot - size ** 2 });
        const takesBack = inHand?.row === "heights" && view.board.heights[spot] === inHand.value;
        return inHand && write(takesBack ? { row: "heights", value: 0 } : inHand, [spot]);
      },
    },
    keys:
      view && (isLarge || !lowerRows.length ? [rowFor(isPencilOn.value)] : [rowFor(false), lower.value]).map(keysOf),
    /** @type {Command} */
    erase: {
      label: t("Erase"),
      icon: "erase",
      shortcut: "Backspace Delete",
      run: () => enter({ row: "heights", value: 0 }),
    },
    /** @type {Command} */
    switchRow: {
      ...faces[shownRow],
      title: t("Switch between marks, notes and colours"),
      shortcut: "n",
      "aria-pressed": isPencilOn.value || undefined,
      run: switchRow,
    },
    /** @type {Commands} Those that are no tool. */
    commands: [
      hasParks && builtOn,
      { label: t("Pencil on or off"), shortcut: "p", run: () => (isPencilOn.value = !isPencilOn.value) },
    ],
  };
}
