// Getting files into the page.

/** @import { IconName } from "./Icon.jsx" */
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { call, EngineError } from "../engine/engine.js";
import { say } from "../words/catalogue.js";
import { closeDialog, go, place } from "./address.js";
import { Button } from "./Button.jsx";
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
  if (picture) takePicture(picture);
  else if (receiver) Promise.all(files.map(textOf)).then((texts) => receiver?.(texts.join("\n\n")), report);
  else notify(say("To open a puzzle’s file, drop it on the Workshop or on the Puzzle queue."));
}

/** @param {Event} event A field takes by itself the text that is pasted or dropped on it. */
export const isInField = ({ target }) => target instanceof Element && target.matches("input, textarea");

/** Left to the browser, a dropped file or link would take the page's place. */
export function catchDrops() {
  const isOurs = (/** @type {DragEvent} */ event) =>
    event.dataTransfer?.types.includes("Files") || (receiver && !isInField(event));
  addEventListener("dragover", (event) => isOurs(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || !isOurs(event)) return;
    event.preventDefault();
    if (event.dataTransfer.files.length) takeFiles(...event.dataTransfer.files);
    else receiver?.(event.dataTransfer.getData("text/plain"));
  });
}

/** @param {(text: string) => unknown} onText It takes what arrives, short of a picture, while its component is there. */
export function useDrops(onText) {
  useLayoutEffect(() => {
    receiver = onText;
    return () => {
      if (receiver === onText) receiver = null;
    };
  }, [onText]);
}

/**
 * @param {object} props
 * @param {string} props.label
 * @param {IconName} [props.icon]
 * @param {boolean} [props.disabled]
 * @param {string} [props.accept] The types of file to offer.
 * @param {boolean} [props.capture] Whether it opens the camera.
 * @param {(file: File) => unknown} props.onFile
 */
export function FileButton({ label, icon, disabled, accept, capture, onFile }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const take = (/** @type {HTMLInputElement} */ field) => {
    if (field.files?.[0]) onFile(field.files[0]);
    // The same file can then be chosen again.
    field.value = "";
  };
  return (
    <>
      <Button label={label} icon={icon} disabled={disabled} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        capture={capture ? "environment" : undefined}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

/**
 * Python turns the bytes into text, as it does for the commands.
 * @param {File} file
 */
async function textOf(file) {
  const slots = { name: file.name, limit: MAX_MEGABYTES };
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new EngineError("input", say("{name} is too large: the limit is {limit} MB.", slots));
  }
  const base64 = await base64Of(file).catch(() => {
    throw new EngineError("input", say("{name} could not be read.", slots));
  });
  return call("text.decode", { base64 });
}

/** @param {Blob} blob */
export async function base64Of(blob) {
  /** @type {string} */
  const address = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
  return blob.size ? address.slice(address.lastIndexOf(",") + 1) : "";
}
