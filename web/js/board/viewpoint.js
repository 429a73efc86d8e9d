// How the player is looking at the board: flat or raised, zoomed, or down one street.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { FROM_ABOVE, fromSide, nearSide, RAISED, SKYLINE } from "../city/camera.js";
import { useKeys } from "../ui/keys.js";
import { useListener } from "../ui/listening.js";
import { t } from "../words/catalogue.js";
import { KEYS_IN_A_ROW } from "./Keys.jsx";

const TURN_DEGREES = 45;

/**
 * @param {import("../bridge.js").BoardView | undefined} view
 * @param {unknown} beat While there is one the board lies flat, where all its marks can be read.
 * @param {boolean} isBuilt The city rises at dusk.
 */
export function useViewpoint(view, beat, isBuilt) {
  const chosen = useSignal(FROM_ABOVE);
  const zoomed = useSignal(false);
  /** The clue whose street is raised. */
  const raised = useSignal(/** @type {number | null} */ (null));
  const onStreet = (/** @type {number | null} */ clue) => {
    raised.value = clue;
  };
  const look = (/** @type {typeof FROM_ABOVE} */ next) => {
    chosen.value = next;
    onStreet(null);
  };
  useLayoutEffect(() => look(isBuilt ? SKYLINE : FROM_ABOVE), [isBuilt]);
  // The next beat lowers a street, and so does the player's next key or tap. Python's late answer to a move does not.
  // Escape then does nothing else. The board lowers it for its own taps, since it must know that it was raised.
  useLayoutEffect(() => onStreet(null), [beat]);
  const lower = (/** @type {{name: string}} */ { name }) => {
    const wasRaised = raised.peek() !== null;
    onStreet(null);
    return wasRaised && name === "Escape";
  };
  useKeys(lower, true);
  const isOffBoard = (/** @type {Event} */ { target }) => target instanceof Element && !target.closest(".board");
  useListener("click", (event) => isOffBoard(event) && onStreet(null), { capture: true });

  const camera = beat ? FROM_ABOVE : chosen.value;
  const dusk = isBuilt && camera.tilt > 0;
  const street = raised.value !== null && !dusk && view?.streets[raised.value] ? raised.value : null;
  const canZoom = (view?.size ?? 0) > KEYS_IN_A_ROW;
  const zoom = () => {
    zoomed.value = !zoomed.value;
    look(FROM_ABOVE);
  };
  const raise = () => look(camera.tilt ? FROM_ABOVE : isBuilt ? SKYLINE : RAISED);
  const disabled = !view || Boolean(beat);
  /** @type {Commands} */
  const actions = [
    canZoom && { label: t("Zoom"), icon: "zoom", "aria-pressed": zoomed.value, run: zoom },
    { label: t("City view"), icon: "city", shortcut: "v", "aria-pressed": camera.tilt > 0, disabled, run: raise },
  ];

  const isFromSide = camera.tilt > 75;
  const hidden = !view || !camera.tilt || dusk;
  // From the side, a turn goes on to the next side.
  const turn = (/** @type {number} */ way) => () => {
    const turned = { ...camera, turn: camera.turn + way * (isFromSide ? 90 : TURN_DEGREES) };
    if (!hidden) look(isFromSide ? fromSide(nearSide(turned)) : turned);
  };
  const side = () =>
    hidden || look(isFromSide ? { ...RAISED, turn: camera.turn + RAISED.turn } : fromSide(nearSide(camera)));
  /** @type {Commands} */
  const turning = [
    { label: t("Turn left"), icon: "turnLeft", shortcut: ",", hidden, run: turn(-1) },
    { label: t("Look from the side"), icon: "eye", shortcut: "e", "aria-pressed": isFromSide, hidden, run: side },
    { label: t("Turn right"), icon: "turnRight", shortcut: ".", hidden, run: turn(1) },
  ];
  const isZoomed = zoomed.value && canZoom && !camera.tilt && street === null;
  return { actions, turning, board: { camera, dusk, street, zoomed: isZoomed, onStreet, onTurn: look } };
}
