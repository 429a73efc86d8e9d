/** @type {Record<string, string>} Strokes on a 24-unit square. */
const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  erase: "M9 5h12v14H9l-6-7zM12 9l6 6M18 9l-6 6",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  hint: "M9 18h6M10 21h4M9 15a6.3 6.3 0 1 1 6 0z",
  check: "m4 13 5 5L20 6",
  menu: "M4 7h16M4 12h16M4 17h16",
  zoom: "M10.5 3a7.5 7.5 0 1 0 .01 0M16 16l5 5M7.5 10.5h6M10.5 7.5v6",
  help: "M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 2M12 17.5v.01",
  close: "m6 6 12 12M18 6 6 18",
  play: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  next: "m9 5 7 7-7 7",
  previous: "m15 5-7 7 7 7",
  solve: "M3 21h18M5 21V11h4v10M9 21V3h6v18M15 21v-7h4v7",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  park: "M8 16.5a4 4 0 0 1-1.3-7.8a5.4 5.4 0 1 1 10.6 0A4 4 0 0 1 16 16.5zM12 22.5V11m0 3.5 2.5-2.5",
  built: "M3 20h18M6 20V9m12 11V9M6 14h12M12 14v6",
  diagonals: "M2 2h20v20H2zl20 20M22 2 2 22",
  boxes: "M2 2h20v20H2zM12 2v20M2 12h20",
  sums: "M2 22v-9h5v9zM17 22V3h5v19zM9.5 15h5M12 12.5v5",
};

/** @param {string} name */
export function icon(name) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.classList.add("icon");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
