// A reasoning is told a beat at a time. The address's `beat` says which.

/** @import { BoardView, Reasoning } from "../bridge.js" */
import { amend, andBack, place } from "../ui/address.js";
import { Buttons } from "../ui/Button.jsx";
import { t, worded } from "../words/catalogue.js";
import { Tile } from "./Sentence.jsx";

/**
 * @typedef {object} Telling
 * @property {Reasoning} reasoning
 * @property {() => unknown} [onClose]
 * @property {Command} [ending] The main button of the last beat.
 * @property {() => unknown} [onBack] What the button for the beat before does on the first.
 */

/**
 * The present beat, with its caption and its buttons.
 * @param {Telling} telling
 */
export function beatOf({ reasoning: { beats, lesson, title }, ending, onBack, onClose }) {
  const index = Math.max(0, Math.min(Number(place.value.beat) || 0, beats.length - 1));
  const next = { label: t("Next"), autofocus: ending?.autofocus, run: () => amend({ beat: index + 1 }) };
  const onward = index < beats.length - 1 ? next : ending;
  const back = index > 0 ? () => amend({ beat: index - 1 }) : onBack;
  const isInLesson = place.value.learn !== undefined;
  /** @type {Commands} */
  const commands = [
    onClose && { label: t("Close"), icon: "close", look: "icon", shortcut: "Escape", run: onClose },
    Boolean(lesson) && !isInLesson && { label: t("Lesson"), look: "quiet", to: andBack({ learn: lesson }) },
    { label: t("Previous"), icon: "back", look: "icon", shortcut: "PageUp", disabled: !back, run: back },
    onward && { ...onward, id: onward.label, look: "primary", shortcut: "h PageDown" },
  ];
  const count = beats.length > 1 && t("{beat} of {beats}", { beat: index + 1, beats: beats.length });
  return { ...beats[index], title, count, commands };
}

/** @param {ReturnType<typeof beatOf>} beat */
export function BeatButtons({ title, count, commands: [close, ...others] }) {
  return (
    <div class="beat-buttons bar">
      <Buttons of={[close]} />
      <span class="caption words inset tiny">
        <b class="cut">{worded(title)}</b>
        {count && <span class="cut">{count}</span>}
      </span>
      <Buttons of={others} />
    </div>
  );
}

/** @param {{orders: number[][], view: BoardView}} props */
export function Orders({ orders, view }) {
  const tile = (/** @type {number} */ height) => <Tile height={height} tallest={Math.max(...view.symbols)} />;
  return (
    <span class="orders">
      {orders.map((order) => (
        <span key={order.join()}>{order.map(tile)}</span>
      ))}
    </span>
  );
}
