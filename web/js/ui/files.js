import { call } from "../engine/engine.js";
import { Dialog } from "./dialog.js";
import { button, el } from "./dom.js";
import { notify } from "./notices.js";

const MAX_FILE_BYTES = 10_000_000;

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
export function download(name, text, type) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/**
 * A file's text, however it was encoded.
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function readFile(file) {
  if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is too large: the limit is 10 MB.`);
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsDataURL(file);
  });
  return call("text.decode", { base64: file.size ? address.slice(address.lastIndexOf(",") + 1) : "" });
}

/**
 * @param {string} label
 * @param {(file: File) => unknown} onFile
 */
export function fileButton(label, onFile) {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = "";
  });
  return el(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/**
 * @param {HTMLElement} zone
 * @param {(file: File) => unknown} onFile
 */
export function acceptDrops(zone, onFile) {
  zone.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  zone.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    onFile(file);
  });
}

/**
 * Where the browser refuses the clipboard, the text is shown to be copied by hand.
 * @param {string} text
 * @param {string} what
 * @param {Dialog} [within]
 */
export async function copy(text, what, within) {
  try {
    await navigator.clipboard.writeText(text);
    if (within) within.say(`${what} copied.`);
    else notify(`${what} copied.`, { brief: true });
  } catch {
    const box = el("textarea", { readonly: true, rows: 3, autofocus: true, "aria-label": what }, text);
    new Dialog("Copy this").show([box]);
    box.select();
  }
}

/** @param {string} fragment */
export function linkTo(fragment) {
  return location.href.split("#")[0] + fragment;
}
