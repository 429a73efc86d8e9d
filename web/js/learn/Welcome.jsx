// The first visit: the rule, by doing. The address's `welcome` counts its steps from 1.
//
// It is played before Python is up, so what a street shows is looked up in WELCOME, which the build has worked out.

/** @import { Scene } from "../city/scene.js" */
/** @import { Said } from "../words/catalogue.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { placeOf } from "../board/geometry.js";
import { Keys } from "../board/Keys.jsx";
import { ANY_CLUE, Sentence } from "../board/Sentence.jsx";
import { City } from "../city/City.jsx";
import { fromSide, SKYLINE } from "../city/camera.js";
import { gamePlace } from "../game/places.js";
import { startDrawn } from "../game/starting.js";
import { games } from "../store/games.js";
import { changeSettings } from "../store/settings.js";
import { go, place, replace } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { useKeys } from "../ui/keys.js";
import { Screen } from "../ui/Screen.jsx";
import { say, sayCount, t } from "../words/catalogue.js";
import { streetPicture } from "./street.js";

const STEPS = [
  () => <Spotting key="spotting" heights={[2, 3, 1, 4]} />,
  () => <Arranging key="one" start={[2, 3, 1, 4]} clue={1} />,
  () => <Arranging key="four" start={[4, 3, 1, 2]} clue={4} />,
  () => <Building key="building" />,
];
/** A street is drawn as the first row of a board, with its clue on the left. */
const [LENGTH, LEFT_SIDE] = [4, 2];

const stepNumber = () => (Object.hasOwn(STEPS, Number(place.value.welcome) - 1) ? Number(place.value.welcome) : 1);
const heightChip = (/** @type {number} */ value) => /** @type {const} */ ({ kind: "Height", value });
const clueChip = (/** @type {number} */ value, index = LEFT_SIDE * LENGTH) =>
  /** @type {const} */ ({ kind: "Clue", index, value });

export function Welcome() {
  return STEPS[stepNumber() - 1]();
}

/**
 * Tap the towers that are seen. A tap on a hidden one shows the street from its end, where it is gone.
 * @param {{heights: number[]}} props
 */
function Spotting({ heights }) {
  const found = useSignal(/** @type {number[]} */ ([]));
  const missed = useSignal(0);
  const sights = WELCOME.sights[heights.join("")];
  const count = found.value.length;
  const isDone = count === sights.filter((sight) => sight === "seen").length;
  const onTower = (/** @type {number} */ height) => {
    const isSeen = sights[heights.indexOf(height)] === "seen";
    if (isSeen) found.value = [...new Set([...found.value, height])];
    missed.value = isSeen ? 0 : height;
  };
  const lit = sights.map((sight, index) => (isDone || found.value.includes(heights[index]) ? sight : undefined));
  const { scene, label } = streetPicture({ heights, sights: lit, clue: count, isMirrored: false });

  let says = say("Stand at the question mark. Tap each tower that you can see from there.");
  if (count)
    says = sayCount("That is {count} tower. Which others show?", "That is {count} towers. Which others show?", count);
  if (missed.value)
    says = say("From here, the {tower} is hidden behind taller towers.", { tower: heightChip(missed.value) });
  if (isDone)
    says = say("Tall towers hide shorter ones. You see three, so this street’s clue is {clue}.", {
      clue: clueChip(count),
    });
  const camera = missed.value ? { ...fromSide(LEFT_SIDE), skyline: scene.camera.skyline } : scene.camera;
  return <Step {...{ label, says, isDone, onTower }} scene={{ ...scene, camera }} towers={heights} />;
}

/**
 * Swap towers until the street fits its clue.
 * @param {{start: number[], clue: number}} props
 */
function Arranging({ start, clue }) {
  const order = useSignal(start);
  const picked = useSignal(0);
  const heights = order.value;
  const sights = WELCOME.sights[heights.join("")];
  const count = sights.filter((sight) => sight === "seen").length;
  const isDone = count === clue;
  const onTower = (/** @type {number} */ height) => {
    const other = picked.value;
    if (other) order.value = heights.map((one) => (one === height ? other : one === other ? height : one));
    picked.value = other ? 0 : height;
  };
  const { scene, label } = streetPicture({ heights, sights, clue, isMirrored: false });

  const slots = { clue: clueChip(clue), tower: heightChip(picked.value), tallest: heightChip(LENGTH) };
  const goal =
    clue === 1 ? say("This {clue} must see just one tower.", slots) : say("This {clue} must see all four.", slots);
  let says = [goal, say("Tap two towers to swap them.")];
  if (heights !== start) says = [goal, sayCount("Now it sees {count} tower.", "Now it sees {count} towers.", count)];
  if (picked.value) says = [goal, say("Swap the {tower} with which?", slots)];
  if (isDone && clue === 1) says = [say("Yes! Next to a {clue} always stands the tallest, the {tallest}.", slots)];
  else if (isDone) says = [say("A staircase! That is the only way for a {clue} to see them all.", slots)];
  const selected = picked.value ? [heights.indexOf(picked.value)] : [];
  return (
    <Step {...{ label, says, isDone, onTower }} scene={{ ...scene, selected }} towers={heights} inHand={picked.value} />
  );
}

/** Build the one tower that a city lacks, and night falls on it. */
function Building() {
  const { size, heights, clues, gap } = WELCOME.city;
  const tried = useSignal(0);
  const isDone = tried.value === heights[gap];
  const signAt = (/** @type {number} */ spot, /** @type {string} */ text) => {
    const [row, column] = placeOf(size, spot);
    return { spot, row, column, text };
  };
  // Only the clues at the bottom and on the left, since the others would stand behind towers.
  const nearClues = clues.map((value, clue) => signAt(size ** 2 + clue, String(value))).slice(size, 3 * size);
  const signs = [...nearClues, { ...signAt(gap, "?"), tone: /** @type {const} */ ("lit") }];
  const standing = isDone ? heights : heights.with(gap, 0);
  /** @type {Scene} */
  const scene = {
    rows: size,
    columns: size,
    tallest: size,
    heights: standing,
    ...(isDone ? { camera: SKYLINE, dusk: true } : { camera: { turn: -14, tilt: 38, skyline: 1.1 }, signs }),
  };
  const row = standing.slice(gap - (gap % size)).filter((height, column) => height && column < size);

  let says = say("In a city, every row and column has each height once. Which tower is missing?");
  if (tried.value)
    says = say("That row has a {tower} already. Which height does it lack?", { tower: heightChip(tried.value) });
  if (isDone)
    says = say("That is the whole game. Now build a city of your own: start at a {one} or a {four}.", {
      one: clueChip(1, ANY_CLUE),
      four: clueChip(4, ANY_CLUE),
    });
  return (
    <Step
      {...{ scene, says, isDone }}
      label={t("A city with one empty lot. The other towers of its row: {heights}.", { heights: row.join(", ") })}
      towers={heights.slice(0, size).toSorted()}
      onKey={(height) => {
        tried.value = height;
      }}
    />
  );
}

/**
 * What every step has: its picture, what it says, and a key for each tower until it is done.
 * @param {object} props
 * @param {Scene} props.scene
 * @param {string} props.label
 * @param {Said} props.says
 * @param {number[]} props.towers
 * @param {boolean} props.isDone
 * @param {number} [props.inHand]
 * @param {(height: number) => unknown} [props.onTower] For a tap on a tower, or on its key.
 * @param {(height: number) => unknown} [props.onKey] For its key alone.
 */
function Step({ scene, label, says, towers, isDone, inHand, onTower, onKey = onTower }) {
  const step = stepNumber();
  const controls = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (isDone) controls.current?.querySelector("button")?.focus();
  }, [isDone]);
  useKeys(({ digit }) => {
    const isKey = !isDone && digit !== null && towers.includes(digit);
    if (isKey) onKey?.(digit);
    return isKey;
  });
  const onward =
    step < STEPS.length ? (
      <Button label={t("Next")} look="primary" onClick={() => go({ welcome: step + 1 })} />
    ) : (
      <Button label={t("Play")} look="primary" onClick={playFirstGame} />
    );
  return (
    <Screen
      title={t("Skyscrapers")}
      parent={null}
      kind={scene.dusk ? "welcome dusk" : "welcome"}
      actions={<Button label={t("I know the rules")} look="quiet" onClick={leave} />}
    >
      <City scene={scene} label={label} onPress={(spot) => !isDone && towers[spot] && onTower?.(towers[spot])} />
      <div class="prompt card">
        <progress
          aria-label={t("Step {step} of {steps}", { step, steps: STEPS.length })}
          max={STEPS.length}
          value={isDone ? step : step - 0.7}
        />
        <p role="status">
          <Sentence said={says} view={{ size: LENGTH, symbols: towers }} />
        </p>
        <div ref={controls} class="answer">
          {isDone ? (
            onward
          ) : (
            <Keys kind="heights" values={towers} inHand={inHand} onPress={(height) => onKey?.(height)} />
          )}
        </div>
      </div>
    </Screen>
  );
}

/** Whoever comes through a second time goes on with the game that they began. */
function firstGame() {
  const begun = games.peek().find(({ save }) => save.puzzle === WELCOME.game.save.puzzle && !save.finished);
  return begun?.id ?? startDrawn(WELCOME.game);
}

function leave() {
  changeSettings({ welcomed: true });
  replace({ home: "" });
}

/** The way leads through the home, so that Back from the game does not land among the steps. */
function playFirstGame() {
  leave();
  go({ ...gamePlace(firstGame()), first: "" });
}
