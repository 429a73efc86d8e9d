// The whole picture, on which the player picks one of several boards, or marks the corners of one.

/** @import { Corner } from "../bridge.js" */
/** @import { Photo } from "./reader.js" */
import { useSignal } from "@preact/signals";
import { Table } from "../board/Table.jsx";
import { chooseFile, takePicture } from "../ui/files.js";
import { say, t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { perspective } from "./perspective.js";
import { readBoard, takeBoard } from "./reader.js";

/** How many of the picture's pixels an arrow key moves a corner. With Shift it is ten times as many. */
const NUDGE = 4;
/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {{photo: Photo, isMarking: boolean, editor: import("../workshop/editor.js").Editor, paste: Command}} props */
export function Picking({ photo: { image, address, boards }, isMarking, editor, paste }) {
  const { width, height } = image;
  const inside = (/** @type {Corner} */ { x, y }) => ({
    x: Math.round(Math.max(0, Math.min(x, width))),
    y: Math.round(Math.max(0, Math.min(y, height))),
  });
  const position = (/** @type {Corner} */ { x, y }) => ({
    left: `${(100 * x) / width}%`,
    top: `${(100 * y) / height}%`,
  });
  const corners = useSignal((boards.length === 1 ? boards[0].corners : middleSquare(image)).map(inside));
  const move = (/** @type {number} */ index, /** @type {Corner} */ to) => {
    corners.value = corners.value.map((corner, other) => (other === index ? inside(to) : corner));
  };
  /** The nearest corner comes to a press, and so follows a drag. */
  const follow = (/** @type {PointerEvent} */ { currentTarget, clientX, clientY, buttons }) => {
    const box = /** @type {HTMLElement} */ (currentTarget).getBoundingClientRect();
    const to = { x: ((clientX - box.left) / box.width) * width, y: ((clientY - box.top) / box.height) * height };
    const distances = corners.value.map(({ x, y }) => Math.hypot(x - to.x, y - to.y));
    if (isMarking && buttons) move(distances.indexOf(Math.min(...distances)), to);
  };
  const ring = (/** @type {Corner} */ { x, y }, /** @type {number} */ index) => (
    <button
      type="button"
      class="corner"
      style={position({ x, y })}
      aria-label={t("Corner {number}. The arrow keys move it.", { number: index + 1 })}
      onKeyDown={({ key, shiftKey }) => {
        const [across, down] = (ARROWS[key] ?? [0, 0]).map((way) => way * NUDGE * (shiftKey ? 10 : 1));
        move(index, { x: x + across, y: y + down });
      }}
    />
  );
  const picks = boards.map((board, index) => (
    <button
      key={index}
      type="button"
      class="pick"
      style={position(perspective(board.corners)(0.5, 0.5))}
      aria-label={t("Puzzle {number}, {size}", { number: index + 1, size: sizeName(board.size) })}
      onClick={() => takeBoard(editor, board)}
    >
      {index + 1}
    </button>
  ));
  const picture = (
    <div class="whole-picture">
      <div style={{ "--ratio": width / height }} onPointerDown={follow} onPointerMove={follow}>
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={t("Your picture")}>
          <image href={address} />
          {(isMarking ? [corners.value] : boards.map((board) => board.corners)).map((outline, index) => (
            <polygon key={index} points={outline.map(({ x, y }) => `${x},${y}`).join(" ")} />
          ))}
        </svg>
        {isMarking ? corners.value.map(ring) : picks}
      </div>
    </div>
  );
  const advice = isMarking
    ? say("Drag the rings to the corners of the grid, with the clues outside.")
    : say("Which one is your puzzle?");
  return (
    <Table
      title={t("My puzzle")}
      kind="picking"
      parent={{ help: "" }}
      board={null}
      picture={picture}
      status={boards.length ? advice : [say("No puzzle was found in this picture."), advice]}
      tools={[
        { label: t("Another picture"), look: "plain", run: () => chooseFile(takePicture, { accept: "image/*" }) },
        isMarking && { label: t("Read it"), look: "primary", run: () => readBoard(editor, corners.value) },
        !isMarking && { label: t("Mark the corners"), look: "plain", to: { help: "corners" } },
      ]}
      commands={[paste]}
    />
  );
}

/** @param {ImageData} image */
function middleSquare({ width, height }) {
  const reach = Math.min(width, height) * 0.3;
  const [left, right, top, bottom] = [width, height].flatMap((side) => [side / 2 - reach, side / 2 + reach]);
  return [left, right, right, left].map((x, index) => ({ x, y: index < 2 ? top : bottom }));
}
