/** @import { ComponentChildren } from "preact" */
/** @import { BoardView, Message, Overlay, Reasoning } from "../bridge.js" */
/** @import { Camera } from "../city/camera.js" */
/** @import { ScreenProps } from "../ui/Screen.jsx" */
/** @import { Said } from "../words/catalogue.js" */
/** @import { BoardProps } from "./Board.jsx" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { FROM_ABOVE, fromSide, nearSide, RAISED, SKYLINE } from "../city/camera.js";
import { amend, go, here, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { useShortcuts } from "../ui/keys.js";
import { Screen } from "../ui/Screen.jsx";
import { t, worded } from "../words/catalogue.js";
import { Board } from "./Board.jsx";
import { KEYS_IN_A_ROW } from "./Keys.jsx";
import { RulesButton } from "./Rules.jsx";
import { cellsNamed, lettersFor, Sentence, Tile } from "./Sentence.jsx";

/**
 * @typedef {object} Telling A reasoning that is being told, a beat at a time. The address's `beat` says which.
 * @property {Reasoning} reasoning
 * @property {() => unknown} [onClose]
 * @property {{label: string, run: () => unknown}} [ending] The main button of the last beat.
 * @property {() => unknown} [onBack] What the button for the beat before does on the first.
 *
 * @typedef {object} TableProps
 * @property {BoardProps | null} board Null until there is a view to draw.
 * @property {ComponentChildren} [picture] It is shown in place of the board.
 * @property {Said} status The state of the game, or the last thing that happened.
 * @property {"plain" | "good" | "bad"} [tone]
 * @property {ComponentChildren} [offer] A button or two beside the status, or a task's progress.
 * @property {ComponentChildren} [tools]
 * @property {ComponentChildren} [keys]
 * @property {Telling | null} [telling] Its card takes the place of the status and the tools.
 * @property {ComponentChildren} [result] The card of a win, which raises the city at dusk and takes the keys' place too.
 * @property {string} [stamp] A win that has built no city leaves the board flat, and stamps this across it.
 * @property {boolean} [isAnswer] The answer was asked for, so the win leaves the board flat, where it can be read.
 * @property {ComponentChildren} [clock]
 * @property {ComponentChildren} [children] The screen's dialogs.
 */

const TURN_DEGREES = 45;

/**
 * The layout of every screen that has a board. Each part has a fixed place, so nothing moves when a message appears.
 * @param {TableProps & ScreenProps} props
 */
export function Table({
  board,
  picture,
  status,
  tone = "plain",
  offer,
  tools,
  keys,
  telling,
  result,
  stamp,
  isAnswer,
  clock,
  children,
  ...screen
}) {
  const view = board?.view;
  const isWon = Boolean(result);
  const isBuilt = isWon && !stamp && !isAnswer;
  const chosenCamera = useSignal(FROM_ABOVE);
  const zoomed = useSignal(false);
  useLayoutEffect(() => {
    chosenCamera.value = isBuilt ? SKYLINE : FROM_ABOVE;
  }, [isBuilt]);

  const beats = telling?.reasoning.beats ?? [];
  const index = Math.max(0, Math.min(Number(place.value.beat) || 0, beats.length - 1));
  const beat = beats.at(index);
  const street = useStreet(beat);
  // A reasoning is told on the flat board, where all its marks can be read.
  const camera = beat ? FROM_ABOVE : chosenCamera.value;
  const dusk = isBuilt && camera.tilt > 0;
  const seen = street.value === null || dusk ? null : view?.streets[street.value];
  const said = seen?.says ?? beat?.says ?? status;

  const size = view?.size ?? 0;
  const allLetters = lettersFor(cellsNamed(beat ? beats.map(({ says }) => says) : status, size));
  const letters = Object.fromEntries(cellsNamed(said, size).map((cell) => [cell, allLetters[cell]]));
  const sentence = view ? <Sentence said={said} view={view} letters={letters} /> : worded(said);

  const look = (/** @type {Camera} */ next) => {
    chosenCamera.value = next;
    street.value = null;
  };
  const raiseStreet = (/** @type {number | null} */ clue) => {
    street.value = clue;
  };
  const toggleCity = () => look(camera.tilt ? FROM_ABOVE : isBuilt ? SKYLINE : RAISED);
  useShortcuts({ v: toggleCity, Escape: seen ? () => look(camera) : telling?.onClose });

  const isRaised = camera.tilt > 0 && !dusk && !picture;
  const actions = (
    <>
      {clock}
      {size > KEYS_IN_A_ROW && (
        <Button
          label={t("Zoom")}
          icon="zoom"
          look="icon"
          aria-pressed={zoomed.value}
          onClick={() => {
            zoomed.value = !zoomed.value;
            look(FROM_ABOVE);
          }}
        />
      )}
      <Button
        label={t("City view")}
        icon="city"
        look="icon"
        aria-pressed={camera.tilt > 0}
        disabled={!view || Boolean(beat || picture)}
        onClick={toggleCity}
      />
      {screen.actions}
    </>
  );
  const subtitle = (screen.subtitle || Boolean(view?.rules.length)) && (
    <>
      {view && <RulesButton rules={view.rules} />}
      {screen.subtitle}
    </>
  );
  return (
    <Screen {...screen} subtitle={subtitle} actions={actions} kind={dusk ? "table dusk" : "table"}>
      <div class="stage">
        {picture}
        {board && !picture && (
          <Board
            {...board}
            overlay={seen ? undefined : (beat?.overlay ?? board.overlay)}
            selection={seen && !board.selection?.includes(size ** 2 + Number(street.value)) ? [] : board.selection}
            onPress={(spot) => (beat && spot >= size ** 2 ? raiseStreet(spot - size ** 2) : board.onPress?.(spot))}
            letters={letters}
            camera={camera}
            dusk={dusk}
            street={seen ? street.value : null}
            zoomed={zoomed.value && size > KEYS_IN_A_ROW && !camera.tilt && !seen}
            onStreet={raiseStreet}
            onTurn={look}
          />
        )}
        {stamp && !camera.tilt && !seen && <p class="stamp">{stamp}</p>}
        {isRaised && <CameraButtons camera={camera} onLook={look} />}
      </div>
      <div class="desk">
        <section class={beat || isWon ? "talk card" : "talk"} aria-label={beat && t("Reasoning")}>
          <div class="said">
            <p role="status" data-tone={beat || seen ? "plain" : tone}>
              {sentence}
              {beat?.orders && view && !seen && <Orders orders={beat.orders} view={view} />}
            </p>
            {!beat && !seen && offer && <div class="offer">{offer}</div>}
          </div>
          {telling && beat ? (
            <BeatButtons telling={telling} index={index} />
          ) : isWon ? (
            result
          ) : (
            <div class="tools">{tools}</div>
          )}
        </section>
        {keys && !isWon && <div class="keypads">{keys}</div>}
      </div>
      {children}
    </Screen>
  );
}

/**
 * The clue whose street is raised. The next beat lowers it, and so does the player's next key or tap. Python's late
 * answer to an earlier move does not.
 * @param {unknown} beat
 */
function useStreet(beat) {
  const street = useSignal(/** @type {number | null} */ (null));
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const lower = () => {
      street.value = null;
    };
    lower();
    // Escape and a tap on the board lower it themselves, since they must know that it was raised.
    addEventListener("keydown", ({ key }) => key === "Escape" || lower(), options);
    addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest(".board") || lower(), options);
    return () => listening.abort();
  }, [beat]);
  return street;
}

/** @param {{camera: Camera, onLook: (camera: Camera) => void}} props */
function CameraButtons({ camera, onLook }) {
  const isFromSide = camera.tilt > 75;
  // From the side, a turn goes on to the next side.
  const turn = (/** @type {number} */ way) => {
    const turned = { ...camera, turn: camera.turn + way * (isFromSide ? 90 : TURN_DEGREES) };
    onLook(isFromSide ? fromSide(nearSide(turned)) : turned);
  };
  const lookAlong = () =>
    onLook(isFromSide ? { ...RAISED, turn: camera.turn + RAISED.turn } : fromSide(nearSide(camera)));
  useShortcuts({ ",": () => turn(-1), ".": () => turn(1), e: lookAlong });
  return (
    <div class="camera-buttons">
      <Button label={t("Turn left")} icon="turnLeft" look="icon" onClick={() => turn(-1)} />
      <Button label={t("Look from the side")} icon="eye" look="icon" aria-pressed={isFromSide} onClick={lookAlong} />
      <Button label={t("Turn right")} icon="turnRight" look="icon" onClick={() => turn(1)} />
    </div>
  );
}

/** @param {{orders: number[][], view: BoardView}} props */
function Orders({ orders, view }) {
  return (
    <span class="orders">
      {orders.map((order) => (
        <span key={order.join()}>
          {order.map((height, index) => (
            <Tile key={index} height={height} tallest={Math.max(...view.symbols)} />
          ))}
        </span>
      ))}
    </span>
  );
}

/** @param {{telling: Telling, index: number}} props */
function BeatButtons({ telling: { reasoning, ending, onBack, onClose }, index }) {
  const { beats, lesson, title } = reasoning;
  const isLast = index === beats.length - 1;
  const onward = isLast ? ending : { label: t("Next"), run: () => amend({ beat: index + 1 }) };
  const back = index > 0 ? () => amend({ beat: index - 1 }) : onBack;
  useShortcuts({ h: onward?.run ?? onClose, PageDown: onward?.run, PageUp: back });
  const isInLesson = place.value.learn !== undefined;
  return (
    <div class="beat-buttons">
      {onClose && <Button label={t("Close")} icon="close" look="icon" onClick={onClose} />}
      <span class="caption">
        <b>{worded(title)}</b>
        {beats.length > 1 && <span>{t("{beat} of {beats}", { beat: index + 1, beats: beats.length })}</span>}
      </span>
      {lesson && !isInLesson && (
        <Button label={t("Lesson")} look="quiet" onClick={() => go({ learn: lesson, back: here() })} />
      )}
      <Button label={t("Previous")} icon="back" look="icon" disabled={!back} onClick={back} />
      {onward && <Button key={onward.label} label={onward.label} look="primary" onClick={onward.run} />}
    </div>
  );
}
