// Draws one tower or one tree on a canvas.

/** @import { Lens, Point } from "./camera.js" */
/** @import { Colour, Palette } from "./palette.js" */
import { mixed, paint } from "./palette.js";

/**
 * @typedef {object} Pen What all of one picture shares.
 * @property {CanvasRenderingContext2D} context
 * @property {Lens} lens
 * @property {Palette} palette
 * @property {number} storey The height of one floor.
 * @property {number} dusk From 0, by day, to 1.
 *
 * @typedef {object} Tower
 * @property {number} x
 * @property {number} y
 * @property {number} half Half of its width.
 * @property {number} floors How many stand so far, which is a fraction while it grows.
 * @property {Colour} colour
 * @property {number} seed Chooses its lit windows and what stands on its roof.
 * @property {boolean} isTallest
 */

const WHITE = /** @type {Colour} */ ([255, 255, 255]);
/** Which way each wall faces. */
const WALLS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];
/** Where each window of a floor starts, across its wall. */
const WINDOW_STARTS = [0.17, 0.58];

/**
 * A number from 0 to 1 that looks random, and is the same in every frame.
 * @param {number} seed
 */
export function chance(seed) {
  const wave = Math.sin(seed * 12.9898) * 43758.5453;
  return wave - Math.floor(wave);
}

/**
 * @param {Path2D | CanvasRenderingContext2D} path
 * @param {Point[]} points
 */
export function trace(path, points) {
  path.moveTo(...points[0]);
  for (let index = 1; index < points.length; index++) path.lineTo(...points[index]);
  path.closePath();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} points
 * @param {string} style
 */
export function fillShape(context, points, style) {
  context.beginPath();
  trace(context, points);
  context.fillStyle = style;
  context.fill();
}

/**
 * The corners of a level square.
 * @param {Lens} lens
 * @param {{x: number, y: number, half: number}} square
 */
export function squareAt({ at }, { x, y, half }, z = 0) {
  return [at(x - half, y - half, z), at(x + half, y - half, z), at(x + half, y + half, z), at(x - half, y + half, z)];
}

/**
 * The walls of a block that face the viewer. The light comes from the left, so `shade` grows to the right.
 * @param {Lens} lens
 * @param {{x: number, y: number, half: number, halfDepth?: number}} block
 * @param {number} base
 * @param {number} top
 * @returns {{corners: Point[], shade: number, side: number}[]} The corners start at the foot, on the left.
 */
export function wallsOf({ at, nearness, ground }, { x, y, half, halfDepth = half }, base, top) {
  return WALLS.flatMap(([outX, outY], side) => {
    if (nearness(outX, outY) < 0.01) return [];
    const left = /** @type {const} */ ([x + (outX - outY) * half, y + (outY + outX) * halfDepth]);
    const right = /** @type {const} */ ([x + (outX + outY) * half, y + (outY - outX) * halfDepth]);
    const corners = [at(...left, base), at(...right, base), at(...right, top), at(...left, top)];
    return { corners, shade: 0.5 + (outX * ground[0] + outY * ground[2]) / 2, side };
  });
}

/**
 * @param {Pen} pen
 * @param {Tower} tower
 * @returns {Point[][]} The shapes that it covers.
 */
export function drawTower(pen, tower) {
  const { context, lens, palette, storey, dusk } = pen;
  const top = tower.floors * storey;
  const walls = wallsOf(lens, tower, 0, top);
  for (const { corners, shade, side } of walls) {
    const face = mixed(tower.colour, palette.shade, 0.06 + 0.26 * shade + 0.16 * dusk);
    const fade = context.createLinearGradient(0, corners[3][1], 0, Math.max(corners[0][1], corners[1][1]) + 1);
    fade.addColorStop(0, paint(face));
    fade.addColorStop(1, paint(mixed(face, palette.shade, 0.14 + 0.3 * dusk)));
    context.beginPath();
    trace(context, corners);
    context.fillStyle = fade;
    context.fill();
    drawWindows(pen, tower, corners, face, tower.seed * 4 + side);
  }
  const roof = squareAt(lens, tower, top);
  fillShape(context, roof, paint(mixed(tower.colour, WHITE, 0.3 - 0.14 * dusk)));
  fillShape(context, squareAt(lens, { ...tower, half: tower.half * 0.84 }, top), paint(tower.colour));
  if (dusk > 0.01) drawRooftop(pen, tower, top);
  return [roof, ...walls.map(({ corners }) => corners)];
}

/**
 * A row of windows for each floor, so that a height can be counted. At dusk they light up one by one.
 * @param {Pen} pen
 * @param {Tower} tower
 * @param {Point[]} wall
 * @param {Colour} face
 * @param {number} seed
 */
function drawWindows({ context, palette, dusk }, { floors }, [foot, otherFoot, , head], face, seed) {
  const fillWindows = (/** @type {boolean} */ areLit, /** @type {Colour} */ colour) => {
    context.beginPath();
    for (let floor = 0; floor + 0.8 < floors; floor++) {
      for (let index = 0; index < WINDOW_STARTS.length; index++) {
        const isLit = dusk > 0 && chance(seed * 40 + floor * 2 + index) < dusk * 0.68;
        if (isLit === areLit) context.rect(WINDOW_STARTS[index], floor + 0.26, 0.25, 0.46);
      }
    }
    context.fillStyle = paint(colour);
    context.fill();
  };
  context.save();
  // From here on, x runs from 0 to 1 across the wall, and y counts its floors.
  context.transform(otherFoot[0] - foot[0], otherFoot[1] - foot[1], 0, (head[1] - foot[1]) / floors, ...foot);
  fillWindows(false, mixed(mixed(face, palette.pane, 0.62), mixed(face, palette.night, 0.45), dusk));
  if (dusk > 0) fillWindows(true, palette.lamp);
  context.restore();
}

/**
 * A mast on each of the tallest towers, and a hut on some others. By day the roof is kept clear for its digit.
 * @param {Pen} pen
 * @param {Tower} tower
 * @param {number} top
 */
function drawRooftop({ context, lens, palette, dusk }, { x, y, half, colour, seed, isTallest }, top) {
  if (!isTallest && chance(seed) < 0.5) return;
  const shift = isTallest ? 0 : (chance(seed + 0.5) - 0.5) * half * 0.7;
  const hut = { x: x + shift, y: y - shift, half: half * (isTallest ? 0.5 : 0.32) };
  const hutTop = top + (isTallest ? 0.13 : 0.08) * dusk;
  for (const { corners, shade } of wallsOf(lens, hut, top, hutTop)) {
    fillShape(context, corners, paint(mixed(colour, palette.shade, 0.2 + 0.26 * shade), dusk));
  }
  fillShape(context, squareAt(lens, hut, hutTop), paint(mixed(colour, WHITE, 0.2), dusk));
  if (!isTallest) return;
  const [[footX, footY], tip] = [lens.at(x, y, hutTop), lens.at(x, y, hutTop + 0.3 * dusk)];
  context.fillStyle = paint(mixed(colour, WHITE, 0.4), dusk);
  context.fillRect(footX - lens.scale * 0.012, tip[1], lens.scale * 0.024, footY - tip[1]);
  fillDisc(context, tip, lens.scale * 0.035, paint([255, 120, 110], dusk));
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} centre
 * @param {number} radius
 * @param {string} style
 */
export function fillDisc(context, centre, radius, style) {
  context.beginPath();
  context.arc(...centre, radius, 0, 2 * Math.PI);
  context.fillStyle = style;
  context.fill();
}

/**
 * A tree is lower than any tower, since it hides nothing.
 * @param {Pen} pen
 * @param {{x: number, y: number, grown: number}} tree
 */
export function drawTree({ context, lens, palette, storey, dusk }, { x, y, grown }) {
  const size = Math.min(0.2, storey * 0.42) * grown * lens.scale;
  const [footX, footY] = lens.at(x, y);
  const leaf = mixed(palette.leaf, palette.night, 0.35 * dusk);
  context.fillStyle = paint(mixed(leaf, palette.night, 0.55));
  context.fillRect(footX - size * 0.12, footY - size, size * 0.24, size);
  fillDisc(context, [footX + size * 0.4, footY - size * 1.05], size * 0.62, paint(mixed(leaf, palette.night, 0.2)));
  fillDisc(context, [footX - size * 0.42, footY - size * 1.05], size * 0.58, paint(leaf));
  fillDisc(context, [footX - size * 0.05, footY - size * 1.5], size * 0.66, paint(mixed(leaf, WHITE, 0.14)));
}
