/** @import { Board } from "./board.js" */

const HOLD_MS = 350;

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
  let held = false;
  /** A finger on a zoomed board may be scrolling it, so only its click selects. */
  let mayScroll = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let holdTimer;

  element.addEventListener("pointerdown", (event) => {
    const spot = spotOf(event.target);
    held = false;
    mayScroll = event.pointerType !== "mouse" && board.isZoomed;
    if (spot === null || event.button > 0) return;
    if (board.isCell(spot)) {
      if (board.inHand || mayScroll) return;
      dragging = true;
      board.select(spot, event.ctrlKey || event.metaKey || event.shiftKey ? "toggle" : "only");
    } else if (event.pointerType !== "mouse") {
      holdTimer = setTimeout(() => {
        held = true;
        board.showStreet(spot);
      }, HOLD_MS);
    }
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
      clearTimeout(holdTimer);
      if (event.pointerType !== "mouse" || type === "pointerleave") board.showStreet(null);
    });
  }

  element.addEventListener("contextmenu", (event) => event.preventDefault());

  element.addEventListener("click", (event) => {
    const spot = spotOf(event.target);
    if (spot === null || (held && event.detail)) return;
    if (mayScroll && board.isCell(spot) && !board.inHand) board.select(spot);
    board.activate(spot);
  });
}
