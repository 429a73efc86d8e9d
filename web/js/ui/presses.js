// Presses that mean something other than a click: one that is held, and the second half of a double tap.

import { useRef } from "preact/hooks";

const HOLD_MS = 400;

/**
 * The handlers of an element on which a press may be held. Such a press takes the place of the click that ends it.
 * @param {(press: PointerEvent) => boolean} onHold Whether it meant anything.
 */
export function useHold(onHold) {
  const hold = useRef({ timer: 0, isHeld: false, onHold }).current;
  hold.onHold = onHold;
  const end = () => clearTimeout(hold.timer);
  return {
    onPointerDownCapture: (/** @type {PointerEvent} */ press) => {
      end();
      hold.isHeld = false;
      hold.timer = setTimeout(() => (hold.isHeld = hold.onHold(press)), HOLD_MS);
    },
    onPointerUpCapture: end,
    onPointerCancelCapture: end,
    onPointerLeaveCapture: end,
    onClickCapture: (/** @type {MouseEvent} */ click) => hold.isHeld && click.detail && click.stopPropagation(),
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
}

/**
 * A tap may change the screen, and the second half of a double tap would then land on something that the player has
 * not seen. So that half counts only on the very control that took the first, or on one that was there beside it.
 */
export function ignoreStrayTaps() {
  /** @type {Set<Element>} */
  let reachable = new Set();
  const controls = "button, a, label, summary, dialog";
  const onClick = (/** @type {MouseEvent} */ event) => {
    const control = event.target instanceof Element ? event.target.closest(controls) : null;
    if (event.detail === 1) {
      reachable = new Set((document.querySelector("dialog[open]") ?? document).querySelectorAll(controls));
    } else if (event.detail > 1 && control && !reachable.has(control)) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  document.addEventListener("click", onClick, { capture: true });
}
