// The steps of the first visit. Each is a function from the heights that have been tapped to what is on screen.
//
// They are played before Python is up, so what a street shows is looked up in WELCOME, which the build has worked out.

/** @import { Scene } from "../city/scene.js" */
import { sceneOf } from "../board/looks.js";
import { ANY_CLUE } from "../board/Sentence.jsx";
import { fromSide, SKYLINE } from "../city/camera.js";
import { LEFT_SIDE, streetPicture } from "../city/street.js";
import { say, sayCount, t } from "../words/catalogue.js";

/**
 * @typedef {{scene: Scene, label: string, says: Said, keys: number[], inHand?: number, isDone: boolean}} Frame
 * @typedef {(taps: number[]) => Frame} Step
 */

/** A street is drawn as the first row of a board, with its clue on the left. */
const LENGTH = 4;
const ABOVE_THE_GAP = { turn: -14, tilt: 38, skyline: 1.1 };
const heightChip = (value = 0) => /** @type {const} */ ({ kind: "Height", value });
const clueChip = (value = 0, index = LEFT_SIDE * LENGTH) => /** @type {const} */ ({ kind: "Clue", index, value });

export const STEPS = [spotting, arranging([2, 3, 1, 4], 1), arranging([4, 3, 1, 2], 4), building];

/** @type {Step} Tap the towers that are seen. A tap on a hidden one shows the street from its end, where it is gone. */
function spotting(taps) {
  const keys = [2, 3, 1, 4];
  const sights = WELCOME.sights[keys.join("")];
  const seen = keys.filter((_, lot) => sights[lot] === "seen");
  const count = seen.filter((height) => taps.includes(height)).length;
  const isDone = count === seen.length;
  const missed = taps.slice(-1).find((height) => !seen.includes(height));
  const lit = sights.map((sight, lot) => (isDone || (sight === "seen" && taps.includes(keys[lot])) ? sight : "plain"));
  const { scene, label } = streetPicture({ heights: keys, sights: lit, clue: count, isMirrored: false });
  if (missed) scene.camera = { ...fromSide(LEFT_SIDE), skyline: scene.camera.skyline };

  const slots = { tower: heightChip(missed), clue: clueChip(count) };
  let says = sayCount("That is {count} tower. Which others show?", "That is {count} towers. Which others show?", count);
  if (!count) says = say("Stand at the question mark. Tap each tower that you can see from there.");
  if (missed) says = say("From here, the {tower} is hidden behind taller towers.", slots);
  if (isDone) says = say("Tall towers hide shorter ones. You see three, so this street’s clue is {clue}.", slots);
  return { scene, label, says, keys, isDone };
}

/** @type {(start: number[], clue: number) => Step} Swap towers, two taps at a time, until the street fits its clue. */
function arranging(start, clue) {
  return (taps) => {
    let [keys, inHand] = [start, 0];
    for (const tapped of taps) {
      if (inHand) keys = keys.with(keys.indexOf(tapped), inHand).with(keys.indexOf(inHand), tapped);
      inHand = inHand ? 0 : tapped;
    }
    const sights = WELCOME.sights[keys.join("")];
    const count = sights.filter((sight) => sight === "seen").length;
    const isDone = count === clue;
    const { scene, label } = streetPicture({ heights: keys, sights, clue, isMirrored: false });
    if (inHand) scene.selected = [keys.indexOf(inHand)];

    const slots = { clue: clueChip(clue), tower: heightChip(inHand), tallest: heightChip(LENGTH) };
    const goal =
      clue === 1 ? say("This {clue} must see just one tower.", slots) : say("This {clue} must see all four.", slots);
    let says = [goal, say("Tap two towers to swap them.")];
    if (taps.length) says = [goal, sayCount("Now it sees {count} tower.", "Now it sees {count} towers.", count)];
    if (inHand) says = [goal, say("Swap the {tower} with which?", slots)];
    if (isDone && clue === 1) says = [say("Yes! Next to a {clue} always stands the tallest, the {tallest}.", slots)];
    else if (isDone) says = [say("A staircase! That is the only way for a {clue} to see them all.", slots)];
    return { scene, label, says, keys, inHand, isDone };
  };
}

/** @type {Step} Build the one tower that a city lacks, and night falls on it. */
function building(taps) {
  const { view, gap, missing } = WELCOME.city;
  const isDone = taps.at(-1) === missing;
  const byNight = { view: { ...view, heights: view.heights.with(gap.spot, missing) }, camera: SKYLINE, dusk: true };
  const scene = { ...sceneOf(isDone ? byNight : { view, camera: ABOVE_THE_GAP }), hasOwnGround: false };
  if (!isDone) scene.signs?.push({ ...gap, text: "?", tone: "lit" });
  const row = view.heights.slice(-view.size).filter(Boolean).join(", ");
  const label = t("A city with one empty lot. The other towers of its row: {heights}.", { heights: row });

  const slots = { tower: heightChip(taps.at(-1)), one: clueChip(1, ANY_CLUE), four: clueChip(4, ANY_CLUE) };
  let says = say("In a city, every row and column has each height once. Which tower is missing?");
  if (taps.length) says = say("That row has a {tower} already. Which height does it lack?", slots);
  if (isDone) says = say("That is the whole game. Now build a city of your own: start at a {one} or a {four}.", slots);
  return { scene, label, says, keys: view.symbols, isDone };
}
