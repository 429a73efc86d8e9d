// The picture that goes with a shared result: a city at dusk for each puzzle, with its time.

/** @import { Scene } from "../city/scene.js" */
import { chance, fillDisc } from "../city/buildings.js";
import { currentPalette } from "../city/palette.js";
import { drawScene, restingPose } from "../city/scene.js";

/**
 * @typedef {object} Postcard
 * @property {string} title
 * @property {string} subtitle
 * @property {string} corner A few words at the top, on the right.
 * @property {{scene: Scene, name: string, result: string, detail: string}[]} cities
 */

export const [WIDTH, HEIGHT] = [1200, 840];
const MARGIN = 56;
/** How far down the picture the sky ends, and the lines under the cities start. */
const [HORIZON, CAPTIONS] = [505, 712];
const STARS = 90;
const [INK, SOFT, LAMP] = ["#f4f1ff", "#c5cbe8", "#ffd166"];

/**
 * @param {Postcard} postcard
 * @returns {Promise<File | undefined>} Undefined where the browser will not give a canvas's picture.
 */
export async function drawPostcard({ title, subtitle, corner, cities }) {
  await document.fonts.load("1em Outfit");
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d");
  if (!context) return undefined;
  const width = (WIDTH - MARGIN) / cities.length;
  /** @type {(text: string, at: [x: number, y: number], font: string, fillStyle: string, align: string) => void} */
  const write = (text, at, font, fillStyle, textAlign) => {
    Object.assign(context, { font: `${font} Outfit, system-ui, sans-serif`, fillStyle, textAlign });
    context.fillText(text, ...at, textAlign === "center" ? width - MARGIN / 2 : WIDTH * 0.55);
  };

  drawSky(context);
  write(title, [MARGIN, 104], "600 60px", INK, "left");
  write(subtitle, [MARGIN, 152], "400 34px", SOFT, "left");
  write(corner, [WIDTH - MARGIN, 100], "600 36px", LAMP, "right");
  cities.forEach(({ scene, name, result, detail }, index) => {
    const left = MARGIN / 2 + index * width;
    context.save();
    // One city alone stands clear of the title, and so can be taller.
    const top = cities.length > 1 ? 170 : 20;
    context.translate(left, top);
    const frame = { width, height: CAPTIONS - 16 - top };
    drawScene(context, frame, scene, restingPose(scene), currentPalette());
    context.restore();
    const middle = left + width / 2;
    write(name, [middle, CAPTIONS], "500 32px", SOFT, "center");
    write(result, [middle, CAPTIONS + 64], "600 62px", INK, "center");
    write(detail, [middle, CAPTIONS + 100], "400 26px", SOFT, "center");
  });
  /** @type {Blob | null} */
  const picture = await new Promise((resolve) => canvas.toBlob(resolve));
  return picture ? new File([picture], "pysky.png", { type: picture.type }) : undefined;
}

/** @param {CanvasRenderingContext2D} context */
function drawSky(context) {
  const sky = context.createLinearGradient(0, 0, 0, HEIGHT);
  const horizon = HORIZON / HEIGHT;
  /** @type {[number, string][]} */
  const stops = [
    [0.05, "#111631"],
    [horizon * 0.55, "#3a3268"],
    [horizon * 0.85, "#a95f78"],
    [horizon, "#f0a06e"],
    [horizon, "#2a2a55"],
    [1, "#111631"],
  ];
  for (const stop of stops) sky.addColorStop(...stop);
  context.fillStyle = sky;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  for (let star = 1; star <= STARS; star++) {
    const depth = chance(star + 0.3);
    const style = `rgba(255,255,255,${0.8 * (1 - depth)})`;
    fillDisc(context, [chance(star) * WIDTH, depth * HEIGHT * 0.45], 0.6 + chance(star + 0.6) * 1.3, style);
  }
}
