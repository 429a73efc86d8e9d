/** Strokes on a square of 24 units. */
const PATHS = {
  back: "m14 5-7 7 7 7",
  next: "m10 5 7 7-7 7",
  close: "m6 6 12 12M18 6 6 18",
  menu: "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
  city: "m12 3 8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  turnLeft: "M4 5v5h5M4.5 10a8 8 0 1 1 .5 5.5",
  turnRight: "M20 5v5h-5M19.5 10a8 8 0 1 0-.5 5.5",
  eye: "M2 12s3.5-6.5 10-6.5S22 12 22 12s-3.5 6.5-10 6.5S2 12 2 12zM12 9a3 3 0 1 0 .01 0",
  zoom: "M10.5 3a7.5 7.5 0 1 0 .01 0M16 16l5 5M7.5 10.5h6M10.5 7.5v6",
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  fill: "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3M8 8h.1M12 8h.1M16 8h.1M8 12h.1M12 12h.1M16 12h.1M8 16h.1M12 16h.1",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  note: "M12 4a8 8 0 1 0 .01 0M10.5 10l2-1.5v7",
  colour: "M12 3s6.5 7 6.5 11.5a6.5 6.5 0 0 1-13 0C5.5 10 12 3 12 3z",
  hint: "M9 18h6M10 21h4M9 15a6.3 6.3 0 1 1 6 0z",
  check: "m4 13 5 5L20 6",
  help: "M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.5v.01",
  flag: "M6 21V4h12l-3 4 3 4H6",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  plus: "M12 5v14M5 12h14",
  solve: "M3 21h18M5 21V11h4v10M9 21V3h6v18M15 21v-7h4v7",
  share: "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  code: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v3H20v3M20 14h.1M14 20h2",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  learn: "M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
  proof: "M12 3v5M12 8l-6 5v3M12 8l6 5v3M4 18l4 4m0-4-4 4M15.5 20l2 2 3.5-4",
  workshop: "M3 21V8l6 4V8l6 4V3h6v18zM8 17h.1M13 17h.1M18 17h.1",
  camera: "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
  picture: "M3 4h18v16H3zM3 17l5-5 4 4 3-3 6 6M15.5 7.5a1.2 1.2 0 1 0 .01 0",
  records: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 3 1.5 5 4 5M17 6h4c0 3-1.5 5-4 5M12 15v5M8 20h8",
  saved: "M6 3h12v18l-6-4-6 4z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  queue: "M4 6h16M4 12h16M4 18h9",
  streak: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-3.5 2-4.5 0 1.5 1 2.5 2 2.5 0-4 0-7 2-10z",
  parks: "M8 16.5a4 4 0 0 1-1.3-7.8a5.4 5.4 0 1 1 10.6 0A4 4 0 0 1 16 16.5zM12 22.5V11m0 3.5 2.5-2.5",
  built: "M3 20h18M6 20V9m12 11V9M6 14h12M12 14v6",
  diagonals: "M3 3h18v18H3zl18 18M21 3 3 21",
  boxes: "M3 3h18v18H3zM12 3v18M3 12h18",
  sums: "M18 7V4H6l7 8-7 8h12v-3",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return (
    <svg class={`icon ${name}-icon`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
