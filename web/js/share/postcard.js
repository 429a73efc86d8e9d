// The picture that goes with a shared result: a city at dusk for each puzzle, with its time.

import { chance } from "../city/buildings.js";
import { currentPalette } from "../city/palette.js";
import { drawScene, restingPose } from "../city/scene.js";
import { t, worded } from "../words/catalogue.js";
import { district } from "./district.js";

const [WIDTH, HEIGHT, MARGIN, STARS] = [1200, 840, 56, 90];
/** How far down the picture the lines under the cities start. */
const CAPTIONS = 712;
const [INK, SOFT, LAMP] = ["#f4f1ff", "#c5cbe8", "#ffd166"];
/** The colours of the sky and of the ground, by how far down the picture they are. */
const SKY = { 0.05: "#111631", 0.33: "#3a3268", 0.51: "#a95f78", 0.6: "#f0a06e", 0.601: "#2a2a55", 1: "#111631" };

/**
 * Gives the picture as a file, and as a source for the page. A browser may refuse to give a canvas's picture.
 * @param {import("../bridge.js").Result} result
 * @param {string} subtitle
 */
export async function drawPostcard({ streak, puzzles }, subtitle) {
  await document.fonts.load("1em Outfit");
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const width = (WIDTH - MARGIN) / puzzles.length;
  /** @type {(text: string, at: [x: number, y: number], font: string, fillStyle: string, align?: string) => void} */
  const write = (text, at, font, fillStyle, textAlign = "center") => {
    Object.assign(context, { font: `${font} Outfit, system-ui, sans-serif`, fillStyle, textAlign });
    context.fillText(text, ...at, textAlign === "center" ? width - MARGIN / 2 : WIDTH * 0.55);
  };

  context.fillStyle = context.createLinearGradient(0, 0, 0, HEIGHT);
  for (const [share, colour] of Object.entries(SKY)) context.fillStyle.addColorStop(Number(share), colour);
  context.fillRect(0, 0, WIDTH, HEIGHT);
  for (let star = 1; star <= STARS; star++) {
    const depth = chance(star + 0.3);
    write("·", [chance(star) * WIDTH, depth * HEIGHT * 0.45], "400 22px", `rgba(255,255,255,${0.8 * (1 - depth)})`);
  }
  write(t("Skyscrapers"), [MARGIN, 104], "600 60px", INK, "left");
  write(subtitle, [MARGIN, 152], "400 34px", SOFT, "left");
  write(worded(streak ?? ""), [WIDTH - MARGIN, 100], "600 36px", LAMP, "right");

  // One city alone stands clear of the title, and so can be taller.
  const top = puzzles.length > 1 ? 170 : 20;
  for (const [index, puzzle] of puzzles.entries()) {
    const scene = district(puzzle);
    context.setTransform(1, 0, 0, 1, MARGIN / 2 + index * width, top);
    drawScene(context, { width, height: CAPTIONS - 16 - top }, scene, restingPose(scene), currentPalette());
    context.translate(width / 2, CAPTIONS - top);
    write(puzzle.names.map(worded).join(" · "), [0, 0], "500 32px", SOFT);
    write(worded(puzzle.result), [0, 64], "600 62px", INK);
    write(worded(puzzle.detail), [0, 100], "400 26px", SOFT);
  }
  /** @type {Blob | null} */
  const blob = await new Promise((resolve) => canvas.toBlob(resolve));
  return { source: canvas.toDataURL(), picture: blob ? new File([blob], "pysky.png", { type: blob.type }) : undefined };
}
