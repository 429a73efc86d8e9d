// Draws a whole city on a canvas, from the back to the front.

/** @import { Pen } from "./buildings.js" */
/** @import { Camera, Lens, Point } from "./camera.js" */
/** @import { Colour, Palette } from "./palette.js" */
import { PARK } from "../words/catalogue.js";
import { drawTower, drawTree, fillDisc, fillShape, squareAt, trace, wallsOf } from "./buildings.js";
import { CLUE_DISTANCE, lensFor } from "./camera.js";
import { mixed, paint, tintOf } from "./palette.js";

/**
 * @typedef {object} Sign A clue, which stands upright beside the ground.
 * @property {number} spot
 * @property {number} row From -1, above the first row, to one below the last.
 * @property {number} column
 * @property {string} text
 * @property {"lit" | "met" | "fault"} [tone]
 *
 * @typedef {"seen" | "hidden" | "unsure" | "fault" | "down"} Tone A tower that is "down" is not raised.
 *
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} columns
 * @property {number} tallest
 * @property {number[]} heights Row by row. 0 is an empty lot.
 * @property {Camera} camera
 * @property {(Tone | undefined)[]} [tones]
 * @property {number[]} [selected] These are outlined, and the last is seen through whatever stands before it.
 * @property {number[]} [heavy] The cells whose digits are heavier.
 * @property {Sign[]} [signs]
 * @property {boolean} [dusk] At dusk the windows are lit, and there are no digits.
 * @property {boolean} [bare] There are no digits by day either.
 * @property {boolean} [still] It is drawn at once, with no motion.
 * @property {number} [largest] The most pixels that a lot may have.
 * @property {boolean} [hasOwnGround] The ground is drawn by something else, under the canvas.
 *
 * @typedef {Camera & {dusk: number, floors: number[]}} Pose All that moves, as it stands in one frame.
 * @typedef {{spot: number, shapes: Point[][]}} Drawn
 */

const GROUND_DEPTH = 0.16;
/** As a share of the font's size. */
const DIGIT_HEIGHT = 0.7;
const DARK_INK = /** @type {Colour} */ ([29, 36, 51]);

/**
 * The pose at which a scene comes to rest.
 * @param {Scene} scene
 * @returns {Pose}
 */
export function restingPose({ camera, heights, tones, dusk }) {
  const floors = heights.map((height, cell) => (camera.tilt && tones?.[cell] !== "down" ? Math.abs(height) : 0));
  return { ...camera, dusk: dusk ? 1 : 0, floors };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{width: number, height: number}} frame
 * @param {Scene} scene
 * @param {Pose} pose
 * @param {Palette} palette
 * @returns {{lens: Lens, drawn: Drawn[]}} What was drawn, the nearest last.
 */
export function drawScene(context, frame, scene, pose, palette) {
  const { columns, heights, signs = [] } = scene;
  const posts = signs.map(({ row, column }) => groundPoint(scene, row, column));
  const lens = lensFor(pose, scene, { ...frame, largest: scene.largest }, posts);
  const pen = { context, lens, palette, storey: pose.skyline / scene.tallest, dusk: pose.dusk };
  const lots = heights.map((_, cell) => groundPoint(scene, Math.floor(cell / columns), cell % columns));
  drawGround(pen, scene, lots);
  drawShadows(pen, scene, pose, lots);
  const things = [
    ...lots.map((point, cell) => ({ spot: cell, point, draw: () => drawLot(pen, scene, pose, lots, cell) })),
    ...signs.map((sign, index) => {
      const point = posts[index];
      return { ...sign, point, draw: () => drawSign(pen, sign, point, clearance(pen, pose, lots, point)) };
    }),
  ];
  things.sort((a, b) => lens.nearness(...a.point) - lens.nearness(...b.point));
  return { lens, drawn: things.map(({ spot, draw }) => ({ spot, shapes: draw() })) };
}

/**
 * @param {Scene} scene
 * @param {number} row
 * @param {number} column
 * @returns {[x: number, y: number]}
 */
function groundPoint({ rows, columns }, row, column) {
  const along = (/** @type {number} */ index, /** @type {number} */ count) =>
    Math.max(-CLUE_DISTANCE, Math.min(index + 0.5, count + CLUE_DISTANCE)) - count / 2;
  return [along(column, columns), along(row, rows)];
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {[number, number][]} lots
 */
function drawGround({ context, lens, palette, dusk }, scene, lots) {
  const street = mixed(palette.street, palette["dusk-street"], dusk);
  const slab = { x: 0, y: 0, half: scene.columns / 2 + 0.03, halfDepth: scene.rows / 2 + 0.03 };
  for (const { corners, shade } of wallsOf(lens, slab, -GROUND_DEPTH, 0)) {
    fillShape(context, corners, paint(mixed(street, palette.shade, 0.1 + 0.2 * shade + 0.2 * dusk)));
  }
  if (scene.hasOwnGround) return;
  fillShape(context, groundOutline(lens, scene), paint(street));
  lots.forEach(([x, y], cell) => {
    const isPark = scene.heights[cell] === PARK;
    const night = isPark ? mixed(palette.leaf, palette.night, 0.6) : palette["dusk-lot"];
    fillShape(
      context,
      squareAt(lens, { x, y, half: 0.46 }),
      paint(mixed(isPark ? palette.lawn : palette.lot, night, dusk)),
    );
  });
}

/**
 * @param {Lens} lens
 * @param {Scene} scene
 */
function groundOutline({ at }, { rows, columns }) {
  const [x, y] = [columns / 2 + 0.03, rows / 2 + 0.03];
  return [at(-x, -y), at(x, -y), at(x, y), at(-x, y)];
}

/**
 * A tower is as wide as its lot while it is flat, and narrows as it rises, so that the ground shows between.
 * @param {number} floors
 */
function halfWidth(floors) {
  return 0.46 - 0.14 * Math.min(1, floors * 1.5);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Pose} pose
 * @param {[number, number][]} lots
 */
function drawShadows({ context, lens, palette, storey }, scene, { floors }, lots) {
  context.save();
  context.beginPath();
  trace(context, groundOutline(lens, scene));
  context.clip();
  context.beginPath();
  lots.forEach(([x, y], cell) => {
    if (scene.heights[cell] <= 0 || floors[cell] < 0.05) return;
    const foot = squareAt(lens, { x, y, half: halfWidth(floors[cell]) });
    const length = floors[cell] * storey * lens.scale * 0.3;
    const cast = (/** @type {Point} */ [px, py]) =>
      /** @type {Point} */ ([px + length, py - length * 0.25 * lens.squash]);
    // Each edge that faces away from the light sweeps a part of the shadow.
    foot.forEach((corner, index) => {
      const next = foot[(index + 1) % 4];
      const facesAway = next[1] - corner[1] + (next[0] - corner[0]) * 0.25 * lens.squash > 0;
      if (facesAway) trace(context, [corner, cast(corner), cast(next), next]);
    });
  });
  context.fillStyle = paint(palette.shade, 0.13);
  context.fill();
  context.restore();
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {number} cell
 * @returns {Colour}
 */
function colourOf({ palette, dusk }, { heights, tones, tallest }, cell) {
  const tint = tintOf(heights[cell], tallest);
  const day = mixed(palette.low, palette.high, tint);
  const toned = {
    seen: palette.lamp,
    unsure: mixed(day, palette.lamp, 0.4),
    hidden: mixed(day, palette.street, 0.55),
    fault: mixed(day, palette.bad, 0.5),
    down: day,
  };
  return mixed(toned[tones?.[cell] ?? "down"], mixed(palette["dusk-low"], palette["dusk-high"], tint), dusk);
}

/**
 * @param {Pen} pen
 * @param {Scene} scene
 * @param {Pose} pose
 * @param {[number, number][]} lots
 * @param {number} cell
 * @returns {Point[][]}
 */
function drawLot(pen, scene, pose, lots, cell) {
  const { context, lens, palette } = pen;
  const [[x, y], height, floors] = [lots[cell], scene.heights[cell], pose.floors[cell]];
  if (floors < 0.02 || !height) return [];
  if (height === PARK) {
    drawTree(pen, { x, y, grown: Math.min(1, floors) });
    return [];
  }
  const colour = colourOf(pen, scene, cell);
  const cursor = scene.selected?.at(-1);
  const isInTheWay = cursor !== undefined && hides(pen, pose, lots, cell, cursor);
  context.globalAlpha = Math.min(isInTheWay ? 0.3 : 1, floors * 6);
  const isTallest = height === scene.tallest;
  const shapes = drawTower(pen, { x, y, half: halfWidth(floors), floors, colour, seed: cell + height / 17, isTallest });
  if (scene.selected?.includes(cell)) {
    context.beginPath();
    for (const shape of shapes) trace(context, shape);
    Object.assign(context, { strokeStyle: paint(palette.accent), lineWidth: 2.5, lineJoin: "round" });
    context.stroke();
  }
  if (!scene.bare && pen.dusk < 0.5) {
    // From the side no roof shows, so the digit moves onto a plate on the top floor.
    const onWall = Math.max(0, 1 - lens.squash / 0.3);
    const size = Math.max(lens.scale * 0.29, Math.min(lens.scale * 0.42, 14));
    const [digitX, roofY] = lens.at(x, y, floors * pen.storey);
    const centre = /** @type {Point} */ ([
      digitX,
      roofY + onWall * Math.min(size * 0.62, (floors * pen.storey * lens.scale) / 2),
    ]);
    if (onWall) fillDisc(context, centre, size * 0.56 * onWall, paint(colour));
    const ink = scene.tones?.[cell] === "seen" ? DARK_INK : palette.ink;
    write(context, String(height), centre, { weight: scene.heavy?.includes(cell) ? 800 : 550, size }, paint(ink));
  }
  context.globalAlpha = 1;
  return shapes;
}

/**
 * Whether one cell's tower stands between the viewer and another cell's roof or lot.
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {[number, number][]} lots
 * @param {number} cell
 * @param {number} other
 */
function hides({ lens, storey }, { floors }, lots, cell, other) {
  const [roof, otherRoof] = [cell, other].map((one) => lens.at(...lots[one], floors[one] * storey));
  const isNearer = lens.nearness(...lots[cell]) > lens.nearness(...lots[other]);
  const overlaps = Math.abs(roof[0] - otherRoof[0]) < lens.scale * 0.6 && roof[1] < otherRoof[1] + lens.scale * 0.3;
  return lens.squash > 0.3 && isNearer && overlaps;
}

/**
 * How many pixels a sign must stand above its post, to be seen over the towers before it.
 * @param {Pen} pen
 * @param {Pose} pose
 * @param {[number, number][]} lots
 * @param {[number, number]} post
 */
function clearance({ lens, storey }, { floors }, lots, post) {
  const [x, y] = lens.at(...post);
  const rises = lots.map((lot, cell) => {
    if (floors[cell] < 0.02 || lens.nearness(...lot) < lens.nearness(...post)) return 0;
    const [roofX, roofY] = lens.at(...lot, floors[cell] * storey);
    // The sign rises smoothly as a tower turns in front of it.
    const overlap = Math.max(0, Math.min((0.6 - Math.abs(roofX - x) / lens.scale) * 6, 1));
    return overlap * (y - roofY + lens.scale * (0.25 + 0.4 * lens.squash));
  });
  return Math.max(0, ...rises);
}

/**
 * @param {Pen} pen
 * @param {Sign} sign
 * @param {[number, number]} post
 * @param {number} rise The height of its pole, in pixels.
 * @returns {Point[][]}
 */
function drawSign({ context, lens, palette }, { text, tone }, post, rise) {
  const radius = lens.scale * (tone === "lit" ? 0.33 : 0.25);
  const [x, groundY] = lens.at(...post);
  // From the side the ground is a line, and its near clues stand under it.
  const below = Math.max(0, 1 - lens.squash / 0.3) * lens.scale * 0.55;
  const centre = /** @type {Point} */ ([x, groundY + below - rise]);
  context.fillStyle = paint(palette.soft, 0.5);
  context.fillRect(x - 0.75, groundY, 1.5, Math.min(0, radius - rise));
  const disc = { lit: palette.ink, fault: palette.bad, met: palette.sky }[tone ?? "met"];
  const ink = tone === "lit" || tone === "fault" ? palette.sky : tone === "met" ? palette.soft : palette.ink;
  fillDisc(context, centre, radius, paint(disc, disc === palette.sky ? 0.8 : 1));
  const size = radius * (text.length > 1 ? 1.2 : 1.55);
  write(context, text, centre, { weight: tone === "met" ? 300 : 600, size }, paint(ink));
  const reach = lens.scale * 0.4;
  const [left, top, right, bottom] = [x - reach, centre[1] - reach, x + reach, centre[1] + reach];
  return [
    [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ],
  ];
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {string} text
 * @param {Point} centre
 * @param {{weight: number, size: number}} font
 * @param {string} style
 */
function write(context, text, centre, { weight, size }, style) {
  // The size changes in every frame of a turn, and each new one costs the browser a new font.
  const pixels = Math.round(size);
  context.font = `${weight} ${pixels}px Outfit, system-ui, sans-serif`;
  context.textAlign = "center";
  context.fillStyle = style;
  context.fillText(text, centre[0], centre[1] + (pixels * DIGIT_HEIGHT) / 2);
}
