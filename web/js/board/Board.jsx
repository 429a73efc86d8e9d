import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { quarterTurns } from "../city/camera.js";
import { useKeys } from "../ui/keys.js";
import { isDark } from "../ui/theme.js";
import { catalogue } from "../words/catalogue.js";
import { BoardDrawing } from "./drawing.js";
import { Arrows, Ground } from "./Ground.jsx";
import { neighbour } from "./geometry.js";
import { usePointer } from "./pointer.js";

/**
 * @typedef {object} BoardInput
 * @property {boolean} [several] Several cells can be selected at once.
 * @property {string} [backdrop] The address of a picture of this board, to draw it over.
 * @property {(selection: number[]) => unknown} [onSelect] Without it the board is only a picture.
 * @property {(spot: number) => unknown} [onPress] A click, or Enter or Space.
 * @property {(clue: number | null) => unknown} [onStreet]
 * @property {(camera: import("../city/camera.js").Camera) => unknown} [onTurn]
 *
 * @typedef {import("./looks.js").BoardState & BoardInput} BoardProps
 */

/** They are in clockwise order. */
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/**
 * The one board of every screen. It fills the box that CSS gives it, and holds no state of its own.
 * @param {BoardProps} props
 */
export function Board(props) {
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const drawing = useRef(/** @type {BoardDrawing | null} */ (null));
  useLayoutEffect(() => {
    drawing.current = root.current && new BoardDrawing(root.current);
    return () => drawing.current?.stop();
  }, []);
  // A new ground takes the focus away with the old one's nodes.
  const hadFocus = Boolean(root.current?.contains(document.activeElement));
  useLayoutEffect(() => drawing.current?.draw(props, hadFocus), [props, isDark.value, catalogue.value]);
  useKeys((key) => moveCursor(props, drawing.current?.nodes ?? [], key));
  const { size, rules, symbols } = props.view;
  const layout = JSON.stringify([size, rules, catalogue.value.locale]);
  const ground = useMemo(() => <Ground key={layout} {...props.view} />, [layout]);
  const columns = symbols.length <= 4 ? 2 : symbols.length <= 9 ? 3 : 4;
  const measures = { "--n": size, "--mark-columns": columns, "--mark-rows": Math.ceil(symbols.length / columns) };
  return (
    <div
      ref={root}
      class="board"
      data-rules={rules.map(({ kind }) => kind).join(" ")}
      data-editing={props.editing || undefined}
      data-backdrop={Boolean(props.backdrop) || undefined}
      style={{ ...measures, "--backdrop": props.backdrop && `url("${props.backdrop}")` }}
      inert={!props.onSelect && !props.onPress && !props.onStreet}
      {...usePointer(props, drawing)}
    >
      <div class="plan">
        <div class="ground">
          {ground}
          <Arrows n={size} arrows={props.overlay?.arrows} />
        </div>
      </div>
      <canvas />
    </div>
  );
}

/**
 * Whether the key was the board's.
 * @param {BoardProps} props
 * @param {HTMLElement[]} nodes
 * @param {import("../ui/keys.js").Key} key
 */
function moveCursor({ view, selection = [], several, editing, camera, onSelect, onPress, onStreet }, nodes, key) {
  if (!onSelect) return false;
  const area = view.size ** 2;
  const focused = nodes.indexOf(/** @type {HTMLElement} */ (document.activeElement));
  const cursor = selection.at(-1) ?? Math.max(focused, 0);
  const hasFocus = focused === cursor;
  if (hasFocus && (key.name === "Enter" || key.name === "Space") && onPress && !editing) {
    if (!selection.length) onSelect([cursor]);
    onPress(cursor);
    return true;
  }
  const arrow = ARROWS.indexOf(key.name);
  if (arrow < 0) return false;
  // An arrow points the same way on the screen, however the city is turned.
  const direction = (arrow + 4 - quarterTurns(camera?.turn ?? 0)) % 4;
  const isExtending = key.shifted && several && cursor < area;
  const canStop = (/** @type {number} */ spot) => spot < area || (!isExtending && (editing || view.clues[spot - area]));
  const spot = hasFocus || selection.length ? neighbour(view.size, cursor, direction, canStop) : cursor;
  onSelect(isExtending ? [...selection.filter((one) => one !== spot), spot] : [spot]);
  onStreet?.(spot >= area && !editing ? spot - area : null);
  nodes[spot].focus();
  return true;
}
