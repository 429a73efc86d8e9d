import { Dialog } from "./dialog.js";
import { el } from "./dom.js";

/** @typedef {Record<string, HTMLElement[]>} Menu Buttons, by the name of their group. */

/**
 * The one menu. Groups of the same name are joined.
 * @param {Menu[]} menus
 */
export function showMenu(...menus) {
  const dialog = new Dialog("Menu");
  const names = new Set(menus.flatMap(Object.keys));
  const groups = [...names].map((name) => {
    const buttons = menus.flatMap((menu) => menu[name] ?? []);
    return el("div", { role: "group", "aria-label": name }, el("h3", {}, name), ...buttons);
  });
  /** @param {MouseEvent} event */
  const closeUnlessBetweenButtons = ({ target }) => {
    const isBackdrop = target === dialog.element;
    if (isBackdrop || (target instanceof Element && target.closest("button"))) dialog.close();
  };
  // Before the button acts, since it may open a dialog or move the focus.
  dialog.element.addEventListener("click", closeUnlessBetweenButtons, { capture: true });
  dialog.element.classList.add("menu");
  dialog.show(groups);
}
