// The parts of the board that no move changes. `BoardDrawing` fills in its spots.
// biome-ignore-all lint/a11y: A table cannot be laid out as this grid is, and the drawing gives its spots their focus.

/** @import { BoardView, Overlay } from "../bridge.js" */
import { t, worded } from "../words/catalogue.js";
import { placeOf } from "./geometry.js";

const SIDES = ["top", "bottom", "left", "right"];

/** @param {BoardView} view */
export function Ground({ size: n, rules, units }) {
  const name = [t("Board, {size} by {size}", { size: n }), ...rules.map((rule) => worded(rule.name))].join(", ");
  const ofKind = (/** @type {string} */ kind) => units.flatMap((unit) => (unit.kind === kind ? [unit.spots] : []));
  const [falling, rising] = ofKind("diagonal");
  const band = (/** @type {number} */ index) => Array.from({ length: n }, (_, along) => index * n + along);
  const cell = (/** @type {number} */ spot) => (
    <div
      role="gridcell"
      data-spot={spot}
      data-falling={falling?.includes(spot) || null}
      data-rising={rising?.includes(spot) || null}
    />
  );
  const clue = (/** @type {number} */ spot) => <button type="button" data-spot={spot} />;
  const box = (/** @type {number[]} */ spots) => {
    const [[top, left], [bottom, right]] = [placeOf(n, Math.min(...spots)), placeOf(n, Math.max(...spots))];
    return <i style={{ gridArea: `${top + 1} / ${left + 1} / ${bottom + 2} / ${right + 2}` }} />;
  };
  return [
    <div role="grid" aria-label={name} aria-multiselectable>
      {band(0).map((row) => (
        <div role="row">{band(row).map(cell)}</div>
      ))}
    </div>,
    <div class="boxes">{ofKind("box").map(box)}</div>,
    SIDES.map((side, index) => <div class={`side ${side}`}>{band(n + index).map(clue)}</div>),
  ];
}

/** @param {{n: number, arrows: Overlay["arrows"]}} props */
export function Arrows({ n, arrows = [] }) {
  const drawn = arrows.map(([from, to]) => {
    const [[row, column], [toRow, toColumn]] = [placeOf(n, from), placeOf(n, to)];
    const [length, angle] = [Math.hypot(toRow - row, toColumn - column), Math.atan2(toRow - row, toColumn - column)];
    return (
      <i
        key={`${from} ${to}`}
        style={{ "--row": row, "--column": column, "--length": length, "--angle": `${angle}rad` }}
      />
    );
  });
  return <div class="arrows">{drawn}</div>;
}
