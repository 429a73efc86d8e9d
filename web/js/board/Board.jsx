/** @import { Camera } from "../city/camera.js" */
/** @import { Key } from "../ui/keys.js" */
/** @import { BoardState } from "./looks.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { quarterTurns } from "../city/camera.js";
import { useKeys } from "../ui/keys.js";
import { isDark } from "../ui/theme.js";
import { catalogue } from "../words/catalogue.js";
import { BoardDrawing } from "./drawing.js";
import { neighbour } from "./geometry.js";
import { listenToPointer } from "./pointer.js";

/**
 * @typedef {object} BoardInput
 * @property {boolean} [several] Several cells can be selected at once.
 * @property {string} [backdrop] The address of a picture of this board, to draw it over.
 * @property {(selection: number[]) => unknown} [onSelect] Without it the board is only a picture.
 * @property {(spot: number) => unknown} [onPress] A click, or Enter or Space.
 * @property {(clue: number | null) => unknown} [onStreet]
 * @property {(camera: Camera) => unknown} [onTurn]
 *
 * @typedef {BoardState & BoardInput} BoardProps
 */

/** The arrows in clockwise order, and the step that each takes on a board that is not turned. */
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** @type {[down: number, across: number][]} */
const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

/**
 * The one board of every screen. It fills the box that CSS gives it, and holds no state of its own.
 * @param {BoardProps} props
 */
export function Board(props) {
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const drawing = useRef(/** @type {BoardDrawing | null} */ (null));
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    if (!root.current) return;
    const [made, listening] = [new BoardDrawing(root.current), new AbortController()];
    listenToPointer(made, () => latest.current, listening.signal);
    drawing.current = made;
    return () => {
      listening.abort();
      made.stop();
    };
  }, []);
  useLayoutEffect(() => {
    root.current?.classList.toggle("zoomed", Boolean(props.zoomed));
    drawing.current?.draw(props);
  }, [props, isDark.value, catalogue.value]);
  useKeys((key) => drawing.current !== null && moveCursor(latest.current, drawing.current.nodes, key));
  return (
    <div
      ref={root}
      class="board"
      data-editing={props.editing || undefined}
      data-backdrop={Boolean(props.backdrop) || undefined}
      style={{ "--backdrop": props.backdrop && `url("${props.backdrop}")` }}
      inert={!props.onSelect && !props.onPress && !props.onStreet}
    />
  );
}

/**
 * Whether the key was the board's.
 * @param {BoardProps} props
 * @param {HTMLElement[]} nodes
 * @param {Key} key
 */
function moveCursor({ view, selection = [], several, editing, camera, onSelect, onPress, onStreet }, nodes, key) {
  if (!onSelect) return false;
  const area = view.size ** 2;
  const cursor = selection.at(-1) ?? 0;
  const hasFocus = document.activeElement === nodes[cursor];
  if (hasFocus && (key.name === "Enter" || key.name === " ") && onPress && !editing) {
    if (!selection.length) onSelect([cursor]);
    onPress(cursor);
    return true;
  }
  const arrow = ARROWS.indexOf(key.name);
  if (arrow < 0) return false;
  // An arrow points the same way on the screen, however the city is turned.
  const step = STEPS[(arrow + 4 - quarterTurns(camera?.turn ?? 0)) % 4];
  const isExtending = key.shifted && several && cursor < area;
  const canStop = (/** @type {number} */ spot) =>
    spot < area || (!isExtending && (editing || view.clues[spot - area] > 0));
  const spot =
    hasFocus || selection.length ? neighbour(view.size, cursor, step, (one) => Boolean(canStop(one))) : cursor;
  onSelect(isExtending ? [...selection.filter((one) => one !== spot), spot] : [spot]);
  onStreet?.(spot >= area && !editing ? spot - area : null);
  nodes[spot].focus();
  return true;
}
