// Mouse, pen and touch on the board.
//
// On the flat board a press selects, and a drag selects more. On the raised or zoomed board a drag turns or scrolls
// it, so only a click selects. Holding a clue, or resting the mouse on it, raises its street.

/** @import { BoardProps } from "./Board.jsx" */
import { useRef } from "preact/hooks";
import { isWithin, useHold } from "../ui/presses.js";

const REST_MS = 550;
const DRAG_PIXELS = 8;
const DEGREES_PER_PIXEL = 0.5;
const [LEAST_TILT, MOST_TILT] = [20, 90];

/**
 * @typedef {object} Pointer
 * @property {{x: number, y: number, camera: BoardProps["camera"], selects: boolean, isDragged: boolean}} [press]
 * @property {{area: DOMRect, timer: number}} [rest] The clue that the mouse is on.
 */

/**
 * The handlers of the board's element.
 * @param {BoardProps} props
 * @param {{current: import("./drawing.js").BoardDrawing | null}} drawing
 */
export function usePointer(props, drawing) {
  const { selection = [], several, camera, street, onSelect, onPress, onStreet, onTurn } = props;
  const pointer = useRef(/** @type {Pointer} */ ({})).current;
  const area = props.view.size ** 2;
  const spotAt = (/** @type {MouseEvent} */ event) => drawing.current?.spotAt(event) ?? -1;
  const isAdding = (/** @type {MouseEvent} */ event) => event.ctrlKey || event.metaKey || event.shiftKey;
  const isPlayedClue = (/** @type {number} */ spot) => spot >= area && !props.editing;

  /** @param {number} spot */
  function select(spot, isAdded = false) {
    onSelect?.(isAdded && several ? [...selection.filter((one) => one !== spot && one < area), spot] : [spot]);
  }

  /** @param {PointerEvent} event */
  function onPointerDown(event) {
    if (event.button > 0) return;
    const spot = spotAt(event);
    const selects =
      !camera?.tilt && !(props.zoomed && event.pointerType !== "mouse") && spot >= 0 && !isPlayedClue(spot);
    pointer.press = { x: event.clientX, y: event.clientY, camera, selects, isDragged: false };
    if (!selects) return;
    if (isAdding(event) && selection.includes(spot)) onSelect?.(selection.filter((one) => one !== spot));
    else select(spot, isAdding(event));
  }

  /** @param {PointerEvent} event */
  function onPointerMove(event) {
    const { press } = pointer;
    if (!press || !event.buttons) return event.pointerType === "mouse" && followMouse(event);
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (Math.hypot(across, down) < DRAG_PIXELS && !press.isDragged) return;
    press.isDragged = true;
    if (press.camera?.tilt) {
      const tilt = Math.max(LEAST_TILT, Math.min(press.camera.tilt - down * DEGREES_PER_PIXEL, MOST_TILT));
      onTurn?.({ ...press.camera, turn: press.camera.turn - across * DEGREES_PER_PIXEL, tilt });
    } else if (press.selects && several) {
      const spot = spotAt(event);
      if (spot >= 0 && spot < area && spot !== selection.at(-1)) select(spot, true);
    }
  }

  /**
   * The street moves its clue away, so the mouse is followed by where the clue was.
   * @param {PointerEvent} event
   */
  function followMouse(event) {
    if (isWithin(pointer.rest?.area, event)) return;
    endRest();
    const spot = spotAt(event);
    if (!isPlayedClue(spot) || !drawing.current || drawing.current.root.matches(".raised")) return;
    const timer = setTimeout(() => onStreet?.(spot - area), REST_MS);
    pointer.rest = { area: drawing.current.nodes[spot].getBoundingClientRect(), timer };
  }

  function endRest() {
    clearTimeout(pointer.rest?.timer);
    if (pointer.rest) onStreet?.(null);
    pointer.rest = undefined;
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    // A click that no pointer made, as a screen reader's, has no `detail`.
    const { press, rest } = event.detail ? pointer : {};
    const spot = rest && typeof street === "number" ? area + street : spotAt(event);
    clearTimeout(pointer.rest?.timer);
    pointer.press = undefined;
    if (press?.isDragged && press.camera?.tilt) return;
    if (typeof street === "number") onStreet?.(null);
    if (spot < 0 && !press?.selects) onSelect?.([]);
    else if (!press?.selects && !isPlayedClue(spot)) select(spot, isAdding(event));
    // The second half of a double tap would take back what the first has done.
    if (spot >= 0 && event.detail < 2) onPress?.(spot);
  }

  const hold = useHold((event) => {
    const spot = spotAt(event);
    const isOnClue = isPlayedClue(spot) && !pointer.press?.isDragged;
    if (isOnClue) onStreet?.(spot - area);
    return isOnClue;
  });
  // Chromium takes a quick drag for a fling, and would spend the next tap on stopping it.
  const onTouchMove = (/** @type {Event} */ event) =>
    pointer.press?.isDragged && !props.zoomed && event.preventDefault();
  return { ...hold, onPointerDown, onPointerMove, onTouchMove, onPointerLeave: endRest, onClick };
}
