// Works out how each spot of the board looks, from Python's view and from what the player is doing.

/** @import { BoardView, Overlay, Street } from "../bridge.js" */
/** @import { Camera } from "../city/camera.js" */
/** @import { Scene, Sign, Tone } from "../city/scene.js" */
import { acrossStreet, FROM_ABOVE, nearSide } from "../city/camera.js";
import { cellsBefore, placeOf } from "./geometry.js";

/**
 * @typedef {object} BoardState All that the board draws. A spot is a cell, row by row, or after those a clue.
 * @property {BoardView} view
 * @property {number[]} [selection] The selected spots. The last is the cursor.
 * @property {Overlay} [overlay] What a beat of a reasoning marks.
 * @property {Record<number, string>} [letters] The letters by which a sentence names cells.
 * @property {Record<number, number>} [pending] The numbers that are typed, and that Python has not answered yet.
 * @property {number} [lit] A symbol to light everywhere. By default it is the one in the selected cell.
 * @property {number | null} [street] The clue whose street is raised.
 * @property {Camera} [camera]
 * @property {boolean} [dusk]
 * @property {boolean} [zoomed] The cells are big enough for a finger, and the board scrolls.
 * @property {boolean} [editing] Blank clues can be selected too.
 *
 * @typedef {object} CellLook
 * @property {number} height
 * @property {number} proposed A height that is concluded, or typed and not yet taken.
 * @property {number[]} marks
 * @property {number[]} notes
 * @property {number[]} struck
 * @property {number} lit The mark to light, or 0.
 * @property {number} colour
 * @property {string} letter
 * @property {string[]} flags
 *
 * @typedef {{value: number, proposed: number, isBarred: boolean, street: Street | null, flags: string[]}} ClueLook
 */

/**
 * @param {BoardState} state
 * @returns {{cells: CellLook[], clues: ClueLook[]}}
 */
export function looksOf(state) {
  const { view, selection = [], overlay = {}, letters = {}, pending = {} } = state;
  const { heights, marks } = overlay.contents ?? view;
  const lit = state.lit || (selection.length === 1 && !state.overlay && heights[selection[0]]) || 0;
  const flags = flagsOf(state, lit);
  const about = (/** @type {[number, number][] | undefined} */ pairs, /** @type {number} */ cell) =>
    (pairs ?? []).flatMap(([one, height]) => (one === cell ? [height] : []));
  const cells = heights.map((height, cell) => {
    const notes = overlay.contents ? [] : view.notes[cell];
    return {
      height,
      proposed: pending[cell] || about(overlay.place, cell)[0] || 0,
      marks: marks[cell],
      notes,
      struck: [...view.struck[cell], ...about(overlay.remove, cell)],
      lit: marks[cell].includes(lit) || notes.includes(lit) ? lit : 0,
      colour: state.overlay ? 0 : view.colours[cell],
      letter: letters[cell] ?? "",
      flags: flags[cell],
    };
  });
  const clues = view.clues.map((value, clue) => {
    const spot = heights.length + clue;
    const isBarred = !value && !state.editing;
    return { value, proposed: pending[spot] ?? 0, isBarred, street: view.streets[clue], flags: flags[spot] };
  });
  return { cells, clues };
}

/**
 * Each spot's flags, which are its classes too.
 * @param {BoardState} state
 * @param {number} lit
 */
function flagsOf({ view, selection = [], overlay, street = null, editing }, lit) {
  const area = view.size ** 2;
  const flags = Array.from({ length: area + view.clues.length }, () => /** @type {string[]} */ ([]));
  const where = (/** @type {(spot: number) => unknown} */ holds) => [...flags.keys()].filter(holds);
  const { focus = [], target = [], supposed = [], contents } = overlay ?? {};
  const spoken = street === null ? [...focus, ...target] : [area + street, ...cellsBefore(view.size, street)];
  const peers = view.units.flatMap(({ spots }) =>
    selection.length === 1 && spots.includes(selection[0]) ? spots : [],
  );
  const spotsByFlag = {
    given: where((spot) => view.givens[spot]),
    // The player's own faults and guesses are not about a position that a reasoning shows in place of theirs.
    ...(contents ? {} : view.flags),
    met: where((spot) => view.streets[spot - area]?.met && !contents && !editing && !view.flags.unchecked),
    supposed,
    focus,
    target,
    faded: where((spot) => spoken.length && !spoken.includes(spot)),
    selected: selection,
    peer: overlay ? [] : peers,
    lit: where((spot) => lit && view.heights[spot] === lit),
  };
  for (const [flag, spots] of Object.entries(spotsByFlag)) {
    for (const spot of spots) flags[spot].push(flag);
  }
  return flags;
}

/**
 * The city that stands on the board.
 * @param {BoardState} state
 * @returns {Scene}
 */
export function sceneOf({ view, selection = [], overlay, street = null, camera = FROM_ABOVE, dusk }) {
  const n = view.size;
  const faults = ["broken", "wrong", "clash", "suspect"].flatMap((flag) => view.flags[flag] ?? []);
  /** @type {(Tone | undefined)[]} */
  const tones = view.heights.map((_, cell) => (street !== null ? "down" : faults.includes(cell) ? "fault" : undefined));
  if (street !== null) {
    cellsBefore(n, street).forEach((cell, index) => {
      const sight = view.streets[street]?.sights[index];
      tones[cell] = sight === "seen" || sight === "unsure" ? sight : "hidden";
    });
  }
  const isFromSide = camera.tilt > 75;
  const signs = view.clues.flatMap((value, clue) => {
    const isInView = street === null ? !isFromSide || Math.floor(clue / n) === nearSide(camera) : clue === street;
    if (!value || !isInView || dusk) return [];
    const [spot, [row, column]] = [n * n + clue, placeOf(n, n * n + clue)];
    /** @type {Sign["tone"]} */
    let tone = view.streets[clue]?.met && !view.flags.unchecked ? "met" : undefined;
    if (faults.includes(spot)) tone = "fault";
    if (clue === street || selection.includes(spot)) tone = "lit";
    return { spot, row, column, text: String(value), tone };
  });
  return {
    rows: n,
    columns: n,
    tallest: Math.max(1, ...view.symbols),
    heights: (overlay?.contents ?? view).heights,
    camera: street !== null && !camera.tilt ? acrossStreet(Math.floor(street / n)) : camera,
    tones,
    selected: street === null && !dusk ? selection.filter((spot) => spot < n * n) : [],
    heavy: [...view.givens.keys()].filter((cell) => view.givens[cell]),
    signs,
    dusk,
    hasOwnGround: true,
  };
}
