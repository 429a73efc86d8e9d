// Getting files into the page.

import { useLayoutEffect, useRef } from "preact/hooks";
import { call, EngineError } from "../engine/engine.js";
import { say } from "../words/catalogue.js";
import { Button } from "./Button.jsx";
import { notify } from "./notices.js";

const MAX_MEGABYTES = 10;

/** @type {((file: File) => unknown) | null} */
let receiver = null;

/** Left to the browser, a dropped file would take the page's place. */
export function catchDrops() {
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (receiver) receiver(file);
    else notify(say("To open a puzzle’s file, drop it on the Workshop or on the Puzzle queue."));
  });
}

/** @param {(file: File) => unknown} onFile It takes each file that is dropped while its component is there. */
export function useDrops(onFile) {
  useLayoutEffect(() => {
    receiver = onFile;
    return () => {
      if (receiver === onFile) receiver = null;
    };
  }, [onFile]);
}

/** @param {{label: string, disabled?: boolean, onFile: (file: File) => unknown}} props */
export function FileButton({ label, disabled, onFile }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const take = (/** @type {HTMLInputElement} */ field) => {
    if (field.files?.[0]) onFile(field.files[0]);
    // The same file can then be chosen again.
    field.value = "";
  };
  return (
    <>
      <Button label={label} disabled={disabled} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}

/**
 * Python turns the bytes into text, as it does for the commands.
 * @param {File} file
 */
export async function textOf(file) {
  const slots = { name: file.name, limit: MAX_MEGABYTES };
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new EngineError("input", say("{name} is too large: the limit is {limit} MB.", slots));
  }
  /** @type {string} */
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new EngineError("input", say("{name} could not be read.", slots)));
    reader.readAsDataURL(file);
  });
  return call("text.decode", { base64: file.size ? address.slice(address.lastIndexOf(",") + 1) : "" });
}
