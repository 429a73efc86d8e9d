/** @import { Board } from "./board.js" */
import { listenForHold } from "../ui/hold.js";

/** @param {EventTarget | null} target */
function spotOf(target) {
  const spot = target instanceof Element ? target.closest("[data-spot]")?.getAttribute("data-spot") : null;
  return spot ? Number(spot) : null;
}

/**
 * Mouse, pen and touch: press to select, drag to select more, and point at or hold a clue for its street view.
 * @param {Board} board
 */
export function listenToPointer(board) {
  const { element } = board;
  let dragging = false;
  /** A finger on a zoomed board may be scrolling it, so only its click selects. */
  let mayScroll = false;

  element.addEventListener("pointerdown", (event) => {
    const spot = spotOf(event.target);
    mayScroll = event.pointerType !== "mouse" && board.isZoomed;
    if (spot === null || event.button > 0 || !board.isCell(spot) || board.inHand || mayScroll) return;
    dragging = true;
    board.select(spot, event.ctrlKey || event.metaKey || event.shiftKey ? "toggle" : "only");
  });

  listenForHold(element, ({ target, pointerType }) => {
    const spot = spotOf(target);
    const looks = spot !== null && !board.isCell(spot) && pointerType !== "mouse";
    if (looks) board.showStreet(spot);
    return looks;
  });

  element.addEventListener("pointermove", (event) => {
    // A touch keeps its first target, so ask what lies under it now.
    const spot = spotOf(document.elementFromPoint(event.clientX, event.clientY));
    if (dragging && event.buttons && spot !== null && board.isCell(spot)) board.extendSelection(spot);
    if (event.pointerType === "mouse") board.showStreet(event.buttons ? null : spot);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
    element.addEventListener(type, (event) => {
      dragging = false;
      if (event.pointerType !== "mouse" || type === "pointerleave") board.showStreet(null);
    });
  }

  element.addEventListener("click", (event) => {
    const spot = spotOf(event.target);
    // The second tap of a double tap would erase what the first has built.
    if (spot === null || (board.inHand && event.detail > 1 && board.isCell(spot))) return;
    if (mayScroll && board.isCell(spot) && !board.inHand) board.select(spot);
    board.activate(spot);
  });
}
