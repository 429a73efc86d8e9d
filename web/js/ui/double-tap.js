/** The second tap of a double tap lands on whatever the first one brought up. Where that would cost, it is dropped. */

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 40;

/** @type {WeakSet<Element>} */
const guarded = new WeakSet();
/** @type {{event: MouseEvent, control: Element | null} | null} */
let last = null;

/**
 * For a button whose press is costly, or brings up another in its place: no double tap begins or ends on it.
 * @template {Element} T
 * @param {T} control
 */
export function singleTap(control) {
  guarded.add(control);
  return control;
}

/** @param {MouseEvent} event */
function dropSecondTap(event) {
  const control = event.target instanceof Element ? event.target.closest("button") : null;
  const first = last;
  if (first && event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS) {
    const distance = Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY);
    // A press by the keyboard has no place.
    const samePlace = event.detail && first.event.detail ? distance < DOUBLE_TAP_PIXELS : control === first.control;
    // A tap that closed a dialog has uncovered something that was never aimed at.
    const uncovered = first.control?.closest("dialog")?.open === false && !control?.closest("dialog");
    if (samePlace && (uncovered || [control, first.control].some((one) => one && guarded.has(one)))) {
      event.preventDefault();
      event.stopPropagation();
      last = { event, control: first.control };
      return;
    }
  }
  last = { event, control };
}

addEventListener("click", dropSecondTap, { capture: true });
addEventListener("keydown", ({ key }) => {
  // Whoever closes what the first tap opened has seen it.
  if (key === "Escape") last = null;
});
