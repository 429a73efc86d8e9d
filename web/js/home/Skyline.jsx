import { City } from "../city/City.jsx";
import { SKYLINE } from "../city/camera.js";

const HEIGHTS = [4, 5, 3, 2, 1, 2, 3, 5, 1, 4, 3, 1, 2, 4, 5, 5, 4, 1, 3, 2, 1, 2, 4, 5, 3];

/** The city at dusk that stands for the game. */
export function Skyline() {
  return <City scene={{ rows: 5, columns: 5, tallest: 5, heights: HEIGHTS, camera: SKYLINE, dusk: true }} />;
}
