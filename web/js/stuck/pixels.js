// A picture's pixels: decoded and scaled for Python to read, and straightened for the player to compare.

/** @import { PictureBoard } from "../bridge.js" */
import { refuse } from "../engine/engine.js";
import { checkSize } from "../ui/files.js";
import { say } from "../words/catalogue.js";
import { perspective } from "./perspective.js";

// These are the limits of docs/pictures.md.
const MAX_MEGABYTES = 60;
const MAX_MEGAPIXELS = 120;
const LONGEST_SIDE = 1600;

/** The cells' worth of picture that is shown on each side of a board. stuck.css has the same number. */
const MARGIN = 1.3;
const STRAIGHT_SIDE = 900;

/**
 * The picture, turned as its EXIF data say, on white, and small enough to read.
 * @param {File} file
 */
export async function decoded(file) {
  checkSize(file, MAX_MEGABYTES);
  const damaged = () => refuse(say("This picture is damaged, or of a kind that this browser cannot open."));
  // An image element learns its size from the file's header, before any memory goes on its pixels.
  const [header, src] = [new Image(), URL.createObjectURL(file)];
  await new Promise((onload, onerror) => Object.assign(header, { onload, onerror, src }))
    .catch(damaged)
    .finally(() => URL.revokeObjectURL(src));
  if (header.naturalWidth * header.naturalHeight > MAX_MEGAPIXELS * 1e6) {
    refuse(say("This picture is too large: the limit is {limit} megapixels.", { limit: MAX_MEGAPIXELS }));
  }
  const bitmap = await createImageBitmap(file).catch(damaged);
  const scale = Math.min(LONGEST_SIDE / Math.max(bitmap.width, bitmap.height), 1);
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(Math.round(side * scale), 1));
  return withCanvas(width, height, (context) => {
    Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
    context.fillRect(0, 0, width, height);
    context.drawImage(bitmap, 0, 0, width, height);
    bitmap.close();
    return context.getImageData(0, 0, width, height);
  });
}

/**
 * A data address of the board as seen from straight above, with its clues.
 * @param {ImageData} image
 * @param {PictureBoard} board
 */
export function straightened(image, { corners, size }) {
  const straight = new ImageData(STRAIGHT_SIDE, STRAIGHT_SIDE);
  const [from, to] = [image, straight].map(({ data }) => new Uint32Array(data.buffer));
  const place = perspective(corners);
  const share = (/** @type {number} */ pixel) => ((pixel / STRAIGHT_SIDE) * (size + 2 * MARGIN) - MARGIN) / size;
  // Beyond the picture, its edge goes on.
  const clamped = (/** @type {number} */ at, /** @type {number} */ end) =>
    Math.max(0, Math.min(Math.round(at), end - 1));
  for (let at = 0; at < to.length; at++) {
    const { x, y } = place(share(at % STRAIGHT_SIDE), share(Math.floor(at / STRAIGHT_SIDE)));
    to[at] = from[clamped(y, image.height) * image.width + clamped(x, image.width)];
  }
  return addressOf(straight);
}

/** @param {ImageData} image */
export function addressOf(image) {
  return withCanvas(image.width, image.height, (context) => {
    context.putImageData(image, 0, 0);
    return context.canvas.toDataURL("image/jpeg");
  });
}

/**
 * @template T
 * @param {number} width
 * @param {number} height
 * @param {(context: CanvasRenderingContext2D) => T} draw
 */
function withCanvas(width, height, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const result = draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true })));
  // Safari holds a canvas's memory for long after, unless it is shrunk.
  canvas.width = 0;
  return result;
}
