/** The browser's Back and Forward, between the tabs and their pages. */
/** @import { Mode } from "../types.js" */

/** @typedef {{tab: Mode, page: string}} Stop */

/**
 * @param {Mode} tab
 * @param {string} [page] Where a tab has several.
 */
export function noteStop(tab, page = "") {
  if (history.state?.tab === tab && history.state.page === page) return;
  // A link has made an entry of its own already.
  history[history.state && !location.hash ? "pushState" : "replaceState"]({ tab, page }, "");
}

/**
 * Shows one page of a tab that has several.
 * @param {HTMLElement} holder
 * @param {HTMLElement} content
 * @param {Mode} tab
 * @param {string} [page]
 */
export function turnPage(holder, content, tab, page) {
  if (!holder.contains(content)) holder.replaceChildren(content);
  noteStop(tab, page);
}

/** @param {(stop: Stop) => void} go */
export function followHistory(go) {
  addEventListener("popstate", ({ state }) => {
    if (!state || location.hash) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    go(state);
  });
}
