// Getting text and files into the page: by a paste, by a drop, or by choosing a file.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call, refuse } from "../engine/engine.js";
import { say } from "../words/catalogue.js";
import { closeDialog, go, place } from "./address.js";
import { notify, report } from "./notices.js";

const MAX_MEGABYTES = 10;

/** @type {((text: string) => unknown) | null} */
let receiver = null;

/** A picture that "Help with my puzzle" has yet to read. */
export const waitingPicture = signal(/** @type {File | null} */ (null));

/** @param {File} file It leads to the screen that reads it. */
export function takePicture(file) {
  waitingPicture.value = file;
  if (place.peek().help === undefined) go({ help: "" });
  else closeDialog();
}

/** @param {File[]} files Unless there is a picture among them, they are for this screen, as one text. */
export function takeFiles(...files) {
  const picture = files.find(({ type }) => type.startsWith("image/"));
  const take = (text = "") => (text.trim() ? receiver?.(text) : notify(say("There is no puzzle in this text.")));
  if (picture) takePicture(picture);
  else if (receiver) Promise.all(files.map(textOf)).then((texts) => take(texts.join("\n\n")), report);
  else notify(say("To open a puzzle’s file, drop it on the Workshop or on the Puzzle queue."));
}

/** Left to the browser, a dropped file or link would take the page's place. */
export function catchArrivals() {
  // A field takes by itself the text that is pasted or dropped on it.
  const takesText = (/** @type {Event} */ { target }) =>
    receiver && !(target instanceof Element && target.matches("input, textarea"));
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const [text, files] = [data?.getData("text/plain"), [...(data?.files ?? [])]];
    // A spreadsheet copies a picture beside its text, and a file manager copies a name beside its file.
    if (files.length && (event.type === "drop" || !text || text.startsWith(files[0].name))) takeFiles(...files);
    else if (text && takesText(event)) receiver?.(text);
    else return;
    event.preventDefault();
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") || takesText(event)) event.preventDefault();
  });
}

/** @param {(text: string) => unknown} onText It takes the text that arrives while its component is there. */
export function useArrivals(onText) {
  useLayoutEffect(() => {
    receiver = onText;
    return () => (receiver = null);
  }, [onText]);
}

/**
 * Opens the browser's chooser of files, or with `capture` the camera.
 * @param {(file: File) => unknown} onFile
 * @param {{accept?: string, capture?: string}} [attributes]
 */
export function chooseFile(onFile, attributes) {
  const input = Object.assign(document.createElement("input"), { id: "file", type: "file", hidden: true }, attributes);
  input.onchange = () => input.files?.[0] && onFile(input.files[0]);
  // Safari forgets an input that is not in the page while its chooser is open.
  document.getElementById("file")?.replaceWith(input);
  input.click();
}

/**
 * @param {File} file
 * @param {number} limit In megabytes.
 */
export function checkSize({ name, size }, limit) {
  if (size > limit * 2 ** 20) refuse(say("{name} is too large: the limit is {limit} MB.", { name, limit }));
}

/**
 * Python turns the bytes into text, as it does for the commands.
 * @param {File} file
 */
export async function textOf(file) {
  checkSize(file, MAX_MEGABYTES);
  const base64 = await base64Of(file).catch(() => refuse(say("{name} could not be read.", { name: file.name })));
  return call("text.decode", { base64 });
}

/** @param {Blob} blob */
export async function base64Of(blob) {
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(blob));
  return String(reader.result).split(";base64,")[1] ?? "";
}
