/** Where the focus goes when the control that had it is gone: the first of these that is in view. */
const REFUGES = ["dialog:modal h2", ".reasoning-body", ".stage .selected[tabindex='0']", ".stage [role='grid']"];

/** @param {Element} node */
function isInView(node) {
  return node.getClientRects().length > 0 && getComputedStyle(node).visibility === "visible";
}

/** Stop, Cancel and their like vanish when pressed, which would send the keyboard back to the top of the page. */
export function rescueLostFocus() {
  /** @type {Element | null} */
  let holder = null;
  document.addEventListener("focusin", () => {
    holder = document.activeElement;
  });
  const rescue = () => {
    // A cell goes only by removal, and asking the layout about it would slow every move.
    if (!holder || (holder.matches(".cell") ? holder.isConnected : isInView(holder))) return;
    for (const selector of REFUGES) {
      const refuge = [...document.querySelectorAll(selector)].findLast(isInView);
      if (refuge instanceof HTMLElement) return refuge.focus();
    }
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden", "class", "open"] };
  new MutationObserver(rescue).observe(document.body, changes);
}
