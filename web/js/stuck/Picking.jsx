// The whole picture, on which the player picks one of several boards, or marks the corners of one.

/** @import { ComponentChildren } from "preact" */
/** @import { Corner } from "../bridge.js" */
/** @import { Photo, StepProps } from "./reader.js" */
import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { Table } from "../board/Table.jsx";
import { go } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { FileButton, takePicture } from "../ui/files.jsx";
import { say, t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { perspective } from "./perspective.js";
import { addressOf } from "./pixels.js";

/** How far an arrow key moves a corner, as a share of the picture's longer side. */
const NUDGE = 0.005;
/** @type {Record<string, [across: number, down: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {StepProps & {photo: Photo}} props */
export function PickBoard({ photo: { image, boards }, reader, progress, children }) {
  const picture = (
    <WholePicture image={image} outlines={boards.map(({ corners }) => corners)}>
      {boards.map((board, index) => (
        <button
          key={index}
          type="button"
          class="pick"
          style={position(image, perspective(board.corners)(0.5, 0.5))}
          aria-label={t("Puzzle {number}, {size}", {
            number: index + 1,
            size: sizeName(Math.sqrt(board.entries.length)),
          })}
          onClick={() => reader.take(board)}
        >
          {index + 1}
        </button>
      ))}
    </WholePicture>
  );
  return (
    <Table
      title={t("My puzzle")}
      parent={{ help: "" }}
      board={null}
      picture={picture}
      status={say("Which one is your puzzle?")}
      offer={progress}
      tools={<Button label={t("Mark the corners")} onClick={() => go({ help: "corners" })} />}
    >
      {children}
    </Table>
  );
}

/** @param {StepProps & {photo: Photo}} props */
export function PickCorners({ photo: { image, boards }, reader, progress, children }) {
  const { width, height } = image;
  const inside = (/** @type {Corner} */ { x, y }) => ({
    x: Math.round(Math.max(0, Math.min(x, width))),
    y: Math.round(Math.max(0, Math.min(y, height))),
  });
  const corners = useSignal((boards.length === 1 ? boards[0].corners : middleSquare(image)).map(inside));
  const held = useRef(0);
  const move = (/** @type {number} */ index, /** @type {Corner} */ to) => {
    corners.value = corners.value.map((corner, other) => (other === index ? inside(to) : corner));
  };
  /** A press takes the nearest corner, and a drag keeps hold of it. */
  const follow = (/** @type {PointerEvent} */ event) => {
    const frame = /** @type {HTMLElement} */ (event.currentTarget);
    const box = frame.getBoundingClientRect();
    const to = {
      x: ((event.clientX - box.left) / box.width) * width,
      y: ((event.clientY - box.top) / box.height) * height,
    };
    if (event.type === "pointerdown") {
      const distances = corners.value.map(({ x, y }) => Math.hypot(x - to.x, y - to.y));
      held.current = distances.indexOf(Math.min(...distances));
      frame.setPointerCapture(event.pointerId);
    }
    if (frame.hasPointerCapture(event.pointerId)) move(held.current, to);
  };
  const nudge = (/** @type {number} */ index, /** @type {KeyboardEvent} */ { key, shiftKey }) => {
    const [across, down] = ARROWS[key] ?? [0, 0];
    const [{ x, y }, step] = [corners.value[index], Math.max(width, height) * NUDGE * (shiftKey ? 10 : 1)];
    move(index, { x: x + across * step, y: y + down * step });
  };
  const picture = (
    <WholePicture image={image} outlines={[corners.value]} onPointer={follow}>
      {corners.value.map((corner, index) => (
        <button
          key={index}
          type="button"
          class="corner"
          style={position(image, corner)}
          aria-label={t("Corner {number}. The arrow keys move it.", { number: index + 1 })}
          onKeyDown={(event) => nudge(index, event)}
        />
      ))}
    </WholePicture>
  );
  const advice = say("Drag the rings to the corners of the grid, with the clues outside.");
  return (
    <Table
      title={t("My puzzle")}
      parent={{ help: "" }}
      board={null}
      picture={picture}
      status={boards.length ? advice : [say("No puzzle was found in this picture."), advice]}
      offer={progress}
      tools={
        <>
          <FileButton label={t("Another picture")} accept="image/*" onFile={takePicture} />
          <Button label={t("Read it")} look="primary" onClick={() => reader.read(corners.value)} />
        </>
      }
    >
      {children}
    </Table>
  );
}

/** @param {ImageData} image */
function middleSquare({ width, height }) {
  const reach = Math.min(width, height) * 0.3;
  const at = (/** @type {number} */ x, /** @type {number} */ y) => ({
    x: width / 2 + x * reach,
    y: height / 2 + y * reach,
  });
  return [at(-1, -1), at(1, -1), at(1, 1), at(-1, 1)];
}

/**
 * @param {ImageData} image
 * @param {Corner} point
 */
function position({ width, height }, { x, y }) {
  return { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` };
}

/**
 * @param {object} props
 * @param {ImageData} props.image
 * @param {(readonly Corner[])[]} props.outlines
 * @param {(event: PointerEvent) => void} [props.onPointer]
 * @param {ComponentChildren} props.children They stand over the picture.
 */
function WholePicture({ image, outlines, onPointer, children }) {
  const address = useMemo(() => addressOf(image), [image]);
  return (
    <div class="whole-picture">
      <div style={{ "--ratio": image.width / image.height }} onPointerDown={onPointer} onPointerMove={onPointer}>
        <svg viewBox={`0 0 ${image.width} ${image.height}`} role="img" aria-label={t("Your picture")}>
          <image href={address} />
          {outlines.map((corners, index) => (
            <polygon key={index} points={corners.map(({ x, y }) => `${x},${y}`).join(" ")} />
          ))}
        </svg>
        {children}
      </div>
    </div>
  );
}
