// From a picture to a copy of its puzzle. The picture stays in memory, so a reload loses it, but not its numbers.

/** @import { ComponentChildren } from "preact" */
/** @import { Corner, PictureBoard } from "../bridge.js" */
/** @import { JobOptions } from "../engine/engine.js" */
/** @import { Editor } from "../workshop/editor.js" */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call } from "../engine/engine.js";
import { newId } from "../store/items.js";
import { go } from "../ui/address.js";
import { base64Of, waitingPicture } from "../ui/files.jsx";
import { dismiss, notify } from "../ui/notices.js";
import { useTask } from "../ui/tasks.js";
import { say } from "../words/catalogue.js";
import { addressOf, decoded, refuse, straightened } from "./pixels.js";

/**
 * @typedef {object} Photo
 * @property {ImageData} image
 * @property {string} address
 * @property {readonly PictureBoard[]} boards
 * @property {{name: string, corners: Corner[], backdrop: string}} [taken] A draft that came from it has its `name`.
 *
 * @typedef {object} StepProps What a step needs, and what it hands on to its `Table`.
 * @property {ReturnType<typeof useReader>} reader
 * @property {string} title
 * @property {{help: string}} parent
 * @property {ComponentChildren} offer The reader's progress.
 * @property {ComponentChildren} children
 */

/** The last picture that was read. */
export const photo = signal(/** @type {Photo | null} */ (null));

/** @param {Editor} editor */
export function useReader(editor) {
  const task = useTask();

  /** @param {PictureBoard} board */
  async function take(board) {
    const [{ puzzle, entries, doubts, corners, notes }, name, inHand] = [board, newId(), photo.peek()];
    photo.value = inHand && { ...inHand, taken: { name, corners, backdrop: straightened(inHand.image, board) } };
    await editor.startOver({ type: "bring", puzzle, entries, doubts, picture: name });
    editor.remark.value = { said: notes };
    go({ help: "copy" });
  }

  /** @param {File} file */
  async function open(file) {
    task.cancel();
    dismiss("error");
    const read = await task.run(async (options) => {
      const image = await decoded(file);
      return { image, address: addressOf(image), boards: await boardsIn(image, {}, options) };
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
  const model = await fetch(new URL(DIGIT_MODEL, import.meta.url)).catch(() => null);
  if (!model?.ok) refuse(say("The first picture needs a small download. Check your connection, and try again."));
  const request = { pixels: await base64Of(new Blob([data])), model: await base64Of(await model.blob()) };
  return call("picture.read", { ...request, width, height, ...choices }, options);
}
