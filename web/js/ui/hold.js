const HOLD_MS = 400;

/**
 * A press that is held takes the place of the click that ends it.
 * @param {HTMLElement} node
 * @param {(press: PointerEvent) => boolean} onHold Whether it meant anything.
 */
export function listenForHold(node, onHold) {
  let held = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  node.addEventListener("pointerdown", (press) => {
    held = false;
    clearTimeout(timer);
    timer = setTimeout(() => {
      held = onHold(press);
    }, HOLD_MS);
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"])
    node.addEventListener(type, () => clearTimeout(timer));
  node.addEventListener("click", (event) => held && event.detail && event.stopImmediatePropagation(), {
    capture: true,
  });
  node.addEventListener("contextmenu", (event) => event.preventDefault());
}
