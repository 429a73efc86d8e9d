import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { City } from "../city/City.jsx";
import { SKYLINE } from "../city/camera.js";

const HEIGHTS = [4, 5, 3, 2, 1, 2, 3, 5, 1, 4, 3, 1, 2, 4, 5, 5, 4, 1, 3, 2, 1, 2, 4, 5, 3];

/** The city at dusk that stands for the game. A finger or the mouse turns it, which needs no Python. */
export function Skyline() {
  const turn = useSignal(SKYLINE.turn);
  const drag = useRef({ x: 0, turn: 0 });
  const onPointerDown = (/** @type {PointerEvent} */ { clientX }) => {
    drag.current = { x: clientX, turn: turn.value };
  };
  const onPointerMove = (/** @type {PointerEvent} */ { clientX, buttons }) => {
    if (buttons) turn.value = drag.current.turn + (drag.current.x - clientX) / 2;
  };
  const camera = { ...SKYLINE, turn: turn.value };
  return (
    <div class="turnable" onPointerDown={onPointerDown} onPointerMove={onPointerMove}>
      <City scene={{ rows: 5, columns: 5, tallest: 5, heights: HEIGHTS, camera, dusk: true }} />
    </div>
  );
}
