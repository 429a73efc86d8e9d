// A picture's pixels: decoded and scaled for Python to read, and straightened for the player to compare.

/** @import { Corner } from "../bridge.js" */
import { EngineError } from "../engine/engine.js";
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
  if (file.size > MAX_MEGABYTES * 2 ** 20) {
    throw new EngineError(
      "input",
      say("{name} is too large: the limit is {limit} MB.", { name: file.name, limit: MAX_MEGABYTES }),
    );
  }
  const damaged = () => {
    throw new EngineError("input", say("This picture is damaged, or of a kind that this browser cannot open."));
  };
  if ((await pixelCount(file).catch(damaged)) > MAX_MEGAPIXELS * 1e6) {
    throw new EngineError(
      "input",
      say("This picture is too large: the limit is {limit} megapixels.", { limit: MAX_MEGAPIXELS }),
    );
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
 * An image element learns its size from the file's header, before any memory goes on its pixels.
 * @param {File} file
 * @returns {Promise<number>}
 */
function pixelCount(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = reject;
  }).finally(() => URL.revokeObjectURL(image.src));
}

/**
 * A data address of the board as seen from straight above, with its clues.
 * @param {ImageData} image
 * @param {readonly Corner[]} corners
 * @param {number} size
 */
export function straightened(image, corners, size) {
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
