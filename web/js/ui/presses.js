// Presses that mean something other than a click: one that is held, and the second half of a double tap.

const HOLD_MS = 400;

/**
 * A press that is held takes the place of the click that ends it.
 * @param {HTMLElement} node
 * @param {(press: PointerEvent) => boolean} onHold Whether it meant anything.
 * @param {AbortSignal} signal Stops the listening.
 */
export function listenForHold(node, onHold, signal) {
  let isHeld = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  const begin = (/** @type {PointerEvent} */ press) => {
    isHeld = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      isHeld = onHold(press);
    }, HOLD_MS);
  };
  const dropClick = (/** @type {MouseEvent} */ event) => isHeld && event.detail && event.stopImmediatePropagation();
  node.addEventListener("pointerdown", begin, { signal });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    node.addEventListener(type, () => clearTimeout(timer), { signal });
  }
  node.addEventListener("click", dropClick, { capture: true, signal });
  node.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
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
