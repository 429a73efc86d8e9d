// Presses that mean something other than a click: one that is held, and the second half of a double tap.

import { useRef } from "preact/hooks";

const HOLD_MS = 400;
const DOUBLE_TAP_MS = 300;
const CONTROLS = "button, a, label, summary, dialog, .board";
const USABLE = `:is(${CONTROLS}):not([aria-disabled])`;
/** A double tap works these buttons once. Tools, keys and whatever has a shortcut are meant to be pressed in runs. */
const ONCE = ".button:not(.tool, .icon, [aria-keyshortcuts])";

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
 * not seen. So that half counts only on a control that could be used, in that very place, when the first came.
 */
export function ignoreStrayTaps() {
  /** @type {{click: MouseEvent, control: Element | null, places: Map<Element, DOMRect>} | undefined} */
  let first;
  const onClick = (/** @type {MouseEvent} */ click) => {
    const control = click.target instanceof Element ? click.target.closest(CONTROLS) : null;
    if (click.detail === 1) {
      const usable = (document.querySelector("dialog[open]") ?? document).querySelectorAll(USABLE);
      first = { click, control, places: new Map([...usable].map((one) => [one, one.getBoundingClientRect()])) };
    } else if (click.detail > 1 && control) {
      const wasThere = isWithin(first?.places.get(control), click);
      if (wasThere && !(control === first?.control && control.matches(ONCE))) return;
      click.preventDefault();
      click.stopPropagation();
    }
  };
  // The board selects at the press, before the browser says that it is a second tap.
  const onPress = (/** @type {PointerEvent} */ press) => {
    if (first?.control?.isConnected !== false || press.timeStamp - first.click.timeStamp > DOUBLE_TAP_MS) return;
    if (isWithin(first.places.get(first.control), press)) press.stopPropagation();
  };
  addEventListener("click", onClick, { capture: true });
  addEventListener("pointerdown", onPress, { capture: true });
}

/**
 * @param {DOMRect | undefined} box
 * @param {MouseEvent} point
 */
export function isWithin(box, { clientX: x, clientY: y }) {
  return box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}
