// How the city is seen. In the city, x runs along a row, y down a column and z up, from the middle of the ground, and
// a lot is one unit wide.
//
// There is no perspective, so the ground stays a flat shape that CSS can draw, and from the side a tower hides exactly
// those that the rules say it does.

/**
 * @typedef {object} Camera
 * @property {number} turn How far the ground is turned clockwise, in degrees.
 * @property {number} tilt 0 looks straight down, and 90 looks along the ground.
 * @property {number} skyline How many lots high the tallest tower stands.
 *
 * @typedef {[x: number, y: number]} Point A point on the screen, in pixels.
 *
 * @typedef {object} Lens A camera, fitted to a frame.
 * @property {(x: number, y: number, z?: number) => Point} at
 * @property {(x: number, y: number) => number} nearness Greater for what is closer to the viewer.
 * @property {number} scale The pixels in a unit.
 * @property {number} squash How much the ground is shortened from front to back: 1 from above, and 0 from the side.
 * @property {[number, number, number, number]} ground The matrix that lays a flat picture of the ground in its place.
 */

/** How far a clue stands from the edge of the ground. */
export const CLUE_DISTANCE = 0.42;
const MARGIN = 0.28;

/** @type {Camera} */
export const FROM_ABOVE = { turn: 0, tilt: 0, skyline: 0 };
/** @type {Camera} */
export const RAISED = { turn: -14, tilt: 40, skyline: 1.8 };
/** @type {Camera} */
export const SKYLINE = { turn: -38, tilt: 62, skyline: 2.9 };

/**
 * Looks across a street, with its clue at the near end.
 * @param {number} side 0 to 3, for the top, bottom, left and right.
 * @returns {Camera}
 */
export function acrossStreet(side) {
  return { turn: [-112, 68, -22, 22][side], tilt: 60, skyline: 2.9 };
}

/**
 * Looks along the ground, as the clues of one side do.
 * @param {number} side
 * @returns {Camera}
 */
export function fromSide(side) {
  return { turn: [180, 0, -90, 90][side], tilt: 90, skyline: 3.4 };
}

/**
 * The side of the board that is nearest to the viewer.
 * @param {Camera} camera
 */
export function nearSide({ turn }) {
  return [1, 3, 0, 2][quarterTurns(turn)];
}

/** @param {number} turn */
export function quarterTurns(turn) {
  return ((Math.round(turn / 90) % 4) + 4) % 4;
}

/**
 * Fits a city into a frame, as large as it can be.
 * @param {Camera} camera
 * @param {{rows: number, columns: number}} city
 * @param {{width: number, height: number, largest?: number}} frame `largest` is the most pixels that a unit may have.
 * @param {[number, number][]} [further] Points on the ground that must be in view too.
 * @returns {Lens}
 */
export function lensFor({ turn, tilt, skyline }, { rows, columns }, frame, further = []) {
  const radians = (/** @type {number} */ degrees) => (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians(turn)), Math.sin(radians(turn))];
  const [squash, lift] = [Math.cos(radians(tilt)), Math.sin(radians(tilt))];
  const nearness = (/** @type {number} */ x, /** @type {number} */ y) => x * sin + y * cos;

  const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => [(x * columns) / 2, (y * rows) / 2]));
  const sideways = (/** @type {number[]} */ [x, y]) => Math.abs(x * cos - y * sin);
  // A clue's sign is wider than the point on which it stands.
  const across = [...corners.map(sideways), ...further.map((point) => sideways(point) + MARGIN * lift)];
  const reach = Math.max(...corners.map(([x, y]) => nearness(x, y))) * squash;
  // Under the ground there is room for its edge and the nearest clues. Over the tallest towers there is room for a
  // mast, or for the farthest clues.
  const headroom = further.length ? 0.3 + 0.4 * squash : 0.3;
  const [top, bottom] = [-reach - (skyline + headroom) * lift, reach + 0.9 * lift];
  const scale = Math.min(
    frame.largest ?? Infinity,
    frame.width / 2 / (Math.max(...across) + MARGIN * lift),
    frame.height / (bottom - top),
  );
  const [middleX, middleY] = [frame.width / 2, frame.height / 2 - ((top + bottom) / 2) * scale];
  return {
    at: (x, y, z = 0) => [
      middleX + (x * cos - y * sin) * scale,
      middleY + (nearness(x, y) * squash - z * lift) * scale,
    ],
    nearness,
    scale,
    squash,
    ground: [cos, sin * squash, -sin, cos * squash],
  };
}
