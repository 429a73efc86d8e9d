import { icon } from "./icons.js";

/**
 * @typedef {Node | string | null | false | undefined} Child
 * @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes
 *   Also listeners, as `onclick`, and CSS variables, as `--height`.
 */

/**
 * Strings become text nodes, so what people typed is never read as markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function el(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) node.style.setProperty(name, String(value));
    else if (value !== false && value !== undefined) node.setAttribute(name, value === true ? "" : String(value));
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
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: string, primary?: boolean, iconOnly?: boolean} & Attributes} [look]
 */
export function button(label, onclick, { icon: picture, primary, iconOnly, ...attributes } = {}) {
  const kind = (primary && "primary") || (iconOnly && "icon-only");
  const all = { type: "button", class: kind, title: iconOnly && label, onclick, ...attributes };
  return el("button", all, picture && icon(picture), el("span", { class: iconOnly && "offscreen" }, label));
}

/** @param {Child} remark */
export function smallPrint(remark) {
  return el("p", { class: "aside" }, remark);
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
 * @param {Attributes} [attributes]
 */
export function select(choices, value, attributes) {
  const node = el("select", attributes);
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
