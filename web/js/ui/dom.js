import { icon } from "./icons.js";

/** @typedef {Node | string | null | false | undefined} Child */

/**
 * Strings become text nodes, so what people typed is never read as markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | undefined>} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined) node.setAttribute(name, value === true ? "" : String(value));
  }
  fill(node, ...children);
  return node;
}

/**
 * @param {Element} node
 * @param {Child[]} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onClick
 * @param {{icon?: string, primary?: boolean, iconOnly?: boolean, title?: string}} [look]
 */
export function button(label, onClick, look = {}) {
  const node = el(
    "button",
    { type: "button", title: look.title ?? (look.iconOnly && label) },
    look.icon && icon(look.icon),
    el("span", { class: look.iconOnly && "offscreen" }, label),
  );
  node.classList.toggle("primary", Boolean(look.primary));
  node.classList.toggle("icon-only", Boolean(look.iconOnly));
  node.addEventListener("click", onClick);
  return node;
}

/**
 * Unlike `disabled`, this keeps the focus, and a press that was ahead of the view still counts.
 * @param {HTMLElement} node
 * @param {boolean | undefined} usable
 */
export function setUsable(node, usable) {
  node.setAttribute("aria-disabled", String(!usable));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id ||= `field-${++fieldCount}`;
  const name = el("label", { for: control.id }, label);
  const isBox = control instanceof HTMLInputElement && control.type === "checkbox";
  return isBox ? el("div", { class: "field box" }, control, name) : el("div", { class: "field" }, name, control);
}
let fieldCount = 0;

/** @typedef {string | number | [value: string | number, label: string]} Choice */

/**
 * @param {Choice[]} choices
 * @param {string | number} [value]
 */
export function select(choices, value) {
  const node = el("select");
  setChoices(node, choices, value);
  return node;
}

/**
 * @param {HTMLSelectElement} node
 * @param {Choice[]} choices
 * @param {string | number} [value]
 */
export function setChoices(node, choices, value) {
  const pairs = choices.map((choice) => (Array.isArray(choice) ? choice : [choice, choice]));
  fill(node, ...pairs.map(([key, label]) => new Option(String(label), String(key), false, `${key}` === `${value}`)));
}

/**
 * @param {number} value
 * @param {number} min
 * @param {number} max
 */
export function numberInput(value, min, max) {
  return el("input", { type: "number", inputmode: "numeric", required: true, value, min, max });
}

/** @param {string} svg A picture that Python has drawn. */
export function svgImage(svg, alt = "") {
  return el("img", { alt, src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
