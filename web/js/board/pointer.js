// Mouse, pen and touch on the board.
//
// On the flat board a press selects, and a drag selects more. On the raised or zoomed board a drag turns or scrolls
// it, so only a click selects. Holding a clue, or resting the mouse on it, raises its street.

/** @import { BoardProps } from "./Board.jsx" */
/** @import { BoardDrawing } from "./drawing.js" */
import { listenForHold } from "../ui/presses.js";

const REST_MS = 550;
const DRAG_PIXELS = 8;
const DEGREES_PER_PIXEL = 0.5;
const [LEAST_TILT, MOST_TILT] = [20, 90];

/**
 * @param {BoardDrawing} drawing
 * @param {() => BoardProps} current
 * @param {AbortSignal} signal Stops the listening.
 */
export function listenToPointer(drawing, current, signal) {
  const { root } = drawing;
  /** @type {{x: number, y: number, camera: BoardProps["camera"], selects: boolean, hasTurned: boolean} | null} */
  let press = null;
  /** @type {{area: DOMRect, timer: ReturnType<typeof setTimeout>} | null} The clue that the mouse is on. */
  let rest = null;

  const area = () => current().view.size ** 2;
  /** A touch keeps its first target, and the towers are only paint, so a spot is found by where the pointer is. */
  const spotAt = (/** @type {MouseEvent} */ event) => {
    const node = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-spot]:not(:disabled)");
    return drawing.painter.spotAt(event) ?? (node ? drawing.nodes.indexOf(/** @type {HTMLElement} */ (node)) : -1);
  };
  const isPlayedClue = (/** @type {number} */ spot) => spot >= area() && !current().editing;

  /** @param {number} spot */
  function select(spot, isAdded = false) {
    const { selection = [], several, onSelect } = current();
    const others = selection.filter((one) => one !== spot && one < area());
    onSelect?.(isAdded && several ? [...others, spot] : [spot]);
  }

  /** @param {PointerEvent} event */
  function onDown(event) {
    if (event.button > 0) return;
    const { camera, zoomed, selection = [], onSelect } = current();
    const spot = spotAt(event);
    const selects = !camera?.tilt && !(zoomed && event.pointerType !== "mouse") && spot >= 0 && !isPlayedClue(spot);
    press = { x: event.clientX, y: event.clientY, camera, selects, hasTurned: false };
    if (!selects) return;
    const isAdded = event.ctrlKey || event.metaKey || event.shiftKey;
    if (isAdded && selection.includes(spot)) onSelect?.(selection.filter((one) => one !== spot));
    else select(spot, isAdded);
  }

  /** @param {PointerEvent} event */
  function onMove(event) {
    if (!press || !event.buttons) return event.pointerType === "mouse" && followMouse(event);
    const { selection = [], several, onTurn } = current();
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    if (Math.hypot(across, down) < DRAG_PIXELS && !press.hasTurned) return;
    if (press.camera?.tilt) {
      press.hasTurned = true;
      const tilt = Math.max(LEAST_TILT, Math.min(press.camera.tilt - down * DEGREES_PER_PIXEL, MOST_TILT));
      onTurn?.({ ...press.camera, turn: press.camera.turn - across * DEGREES_PER_PIXEL, tilt });
    } else if (press.selects && several) {
      const spot = spotAt(event);
      if (spot >= 0 && spot < area() && spot !== selection.at(-1)) select(spot, true);
    }
  }

  /**
   * The street moves its clue away, so the mouse is followed by where the clue was.
   * @param {PointerEvent} event
   */
  function followMouse(event) {
    const { clientX: x, clientY: y } = event;
    if (rest && x >= rest.area.left && x <= rest.area.right && y >= rest.area.top && y <= rest.area.bottom) return;
    endRest();
    const spot = spotAt(event);
    if (!isPlayedClue(spot) || root.matches(".raised")) return;
    const timer = setTimeout(() => current().onStreet?.(spot - area()), REST_MS);
    rest = { area: drawing.nodes[spot].getBoundingClientRect(), timer };
  }

  function endRest() {
    if (!rest) return;
    clearTimeout(rest.timer);
    rest = null;
    current().onStreet?.(null);
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const { street, onPress, onSelect, onStreet } = current();
    const restedOn = rest && typeof street === "number" ? area() + street : null;
    // A click that no pointer made, as a screen reader's, has only its target.
    const spot = event.detail
      ? (restedOn ?? spotAt(event))
      : drawing.nodes.indexOf(/** @type {HTMLElement} */ (event.target));
    const ended = event.detail ? press : null;
    if (rest) clearTimeout(rest.timer);
    if (ended?.hasTurned) return;
    if (typeof street === "number") onStreet?.(null);
    if (spot < 0 && !ended?.selects) onSelect?.([]);
    else if (!ended?.selects && !isPlayedClue(spot)) select(spot);
    // The second half of a double tap would take back what the first has done.
    if (spot >= 0 && event.detail < 2) onPress?.(spot);
  }

  /** @param {PointerEvent} event */
  function onHold(event) {
    const spot = spotAt(event);
    const isOnClue = isPlayedClue(spot) && !press?.hasTurned;
    if (isOnClue) current().onStreet?.(spot - area());
    return isOnClue;
  }

  listenForHold(root, onHold, signal);
  root.addEventListener("pointerdown", onDown, { signal });
  root.addEventListener("pointermove", onMove, { signal });
  root.addEventListener("pointerleave", endRest, { signal });
  root.addEventListener("click", onClick, { signal });
}
