// From a picture to a copy of its puzzle. The picture stays in memory, so a reload loses it, but not its numbers.

/** @import { Corner, PictureBoard } from "../bridge.js" */
/** @import { Editor } from "../workshop/editor.js" */
import { signal } from "@preact/signals";
import { call, refuse } from "../engine/engine.js";
import { newId } from "../store/items.js";
import { go } from "../ui/address.js";
import { base64Of } from "../ui/files.js";
import { begin, started } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";
import { addressOf, decoded, straightened } from "./pixels.js";

/**
 * @typedef {object} Photo
 * @property {ImageData} image
 * @property {string} address
 * @property {readonly PictureBoard[]} boards
 * @property {{name: string, corners: Corner[], backdrop: string}} [taken] A draft that came from it has its `name`.
 */

/** The last picture that was read. */
export const photo = signal(/** @type {Photo | null} */ (null));

/**
 * Makes a board of the picture in hand the copy.
 * @param {Editor} editor
 * @param {PictureBoard} board
 */
export async function takeBoard(editor, board) {
  const [{ puzzle, entries, doubts, corners, notes }, name, inHand] = [board, newId(), photo.peek()];
  photo.value = inHand && { ...inHand, taken: { name, corners, backdrop: straightened(inHand.image, board) } };
  await editor.startOver({ type: "bring", puzzle, entries, doubts, picture: name });
  editor.remark.value = { said: notes };
  go({ help: "copy" });
}

/** @type {(editor: Editor, file: File) => void} */
export function readPicture(editor, file) {
  beginReading(async (options) => {
    const image = await decoded(file);
    const boards = await boardsIn(image, {}, options);
    photo.value = { image, address: addressOf(image), boards };
    if (boards.length === 1) await takeBoard(editor, boards[0]);
    else go({ help: boards.length ? "boards" : "corners" });
  });
}

/** @type {(editor: Editor, corners: Corner[], rules?: string) => void} It reads one board of the picture in hand. */
export function readBoard(editor, corners, rules) {
  beginReading(async (options) => {
    const [board] = photo.value ? await boardsIn(photo.value.image, { corners, rules }, options) : [];
    await takeBoard(editor, board ?? refuse(say("No puzzle was found within these corners.")));
  });
}

/** @param {import("../ui/tasks.js").Job<void>} job It takes the place of any reading that is under way. */
function beginReading(job) {
  started.task.cancel();
  begin(job, t("Reading the picture…"));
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
