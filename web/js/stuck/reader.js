// From a picture to a copy of its puzzle. The picture stays in memory, so a reload loses it, but not its numbers.

/** @import { ComponentChildren } from "preact" */
/** @import { Corner, PictureBoard } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
/** @import { Editor } from "../workshop/editor.js" */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call, EngineError } from "../engine/engine.js";
import { newId } from "../store/items.js";
import { go } from "../ui/address.js";
import { base64Of, waitingPicture } from "../ui/files.jsx";
import { dismiss, notify } from "../ui/notices.js";
import { useTask } from "../ui/tasks.js";
import { say } from "../words/catalogue.js";
import { decoded, straightened } from "./pixels.js";

/**
 * @typedef {{name: string, image: ImageData, boards: readonly PictureBoard[]}} Photo
 * @typedef {{reader: ReturnType<typeof useReader>, progress: ComponentChildren, children: ComponentChildren}} StepProps
 */

/** The last picture that was read. */
export const photo = signal(/** @type {Photo | null} */ (null));
/** The last board that was taken from a picture. A draft that came from it has its `name`. */
export const shown = signal(
  /** @type {PictureBoard & {name: string, image: ImageData, straightened: string} | null} */ (null),
);

/** @param {Editor} editor */
export function useReader(editor) {
  const task = useTask();

  /** @param {PictureBoard} board */
  async function take(board) {
    const { puzzle, entries, doubts, corners } = board;
    const [name, image] = [newId(), photo.peek()?.image];
    if (image)
      shown.value = { ...board, name, image, straightened: straightened(image, corners, Math.sqrt(entries.length)) };
    await editor.startOver({ type: "bring", puzzle, entries, doubts, picture: name });
    go({ help: "copy" });
  }

  /** @param {File} file */
  async function open(file) {
    task.cancel();
    dismiss("error");
    const read = await task.run(async (options) => {
      const image = await decoded(file);
      return { name: newId(), image, boards: await boardsIn(image, {}, options) };
    });
    if (!read) return;
    photo.value = read;
    if (read.boards.length === 1) await take(read.boards[0]);
    else go({ help: read.boards.length ? "boards" : "corners" });
  }

  /**
   * Reads one board of the picture in hand.
   * @param {Corner[]} corners
   * @param {string} [rules]
   */
  async function read(corners, rules) {
    const image = photo.peek()?.image;
    dismiss("error");
    const boards = image && (await task.run((options) => boardsIn(image, { corners, rules }, options)));
    if (boards?.length) await take(boards[0]);
    else if (boards) notify(say("No puzzle was found within these corners."));
  }

  const file = waitingPicture.value;
  useLayoutEffect(() => {
    waitingPicture.value = null;
    if (file) open(file);
  }, [file]);
  return { task, take, read };
}

/**
 * @param {ImageData} image
 * @param {{corners?: Corner[], rules?: string}} choices
 * @param {JobOptions} options
 */
async function boardsIn({ data, width, height }, choices, options) {
  const [pixels, model] = await Promise.all([base64Of(new Blob([data])), digitModel().then(base64Of)]);
  return (await call("picture.read", { pixels, width, height, model, ...choices }, options)).boards;
}

async function digitModel() {
  const response = await fetch(new URL(DIGIT_MODEL, import.meta.url)).catch(() => null);
  if (response?.ok) return response.blob();
  throw new EngineError(
    "input",
    say("The first picture needs a small download. Check your connection, and try again."),
  );
}
