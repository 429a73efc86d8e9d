// What the home screen and the daily screen both show of a day.

/** @import { Card, DayView } from "../bridge.js" */
import { City } from "../city/City.jsx";
import { gamePlace } from "../game/places.js";
import { openDaily } from "../game/starting.js";
import { district } from "../share/district.js";
import { gameItem } from "../store/games.js";
import { sentTime } from "../store/sent.js";
import { go, here } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { useTask } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { slotName } from "../words/names.js";
import { duration, today } from "../words/time.js";

/** @type {Card["slot"][]} */
export const SLOTS = ["quick", "steady", "tough"];

/**
 * A game that is stored opens without Python.
 * @param {import("../ui/tasks.js").Task} task
 * @param {{day: string, slot: Card["slot"], game?: string | null}} daily
 */
async function play(task, { day, slot, game }) {
  const id = game && gameItem(game).peek() ? game : await task.run((options) => openDaily(day, slot, options));
  if (id) go({ ...gamePlace(id), back: here() });
}

/**
 * A day's three puzzles. Until there is a view they have only their names, and can be started all the same.
 * @param {{day: string, view?: DayView, isLarge?: boolean}} props A large one has its city, and any friend's time.
 */
export function Puzzles({ day, view, isLarge }) {
  return (
    <ul class="puzzles" aria-label={t("Puzzles")}>
      {SLOTS.map((slot, index) => (
        <li key={slot}>
          <Puzzle day={day} slot={slot} card={view?.cards[index]} isLarge={isLarge} />
        </li>
      ))}
    </ul>
  );
}

/** @param {{day: string, slot: Card["slot"], card?: Card, isLarge?: boolean}} props */
function Puzzle({ day, slot, card, isLarge }) {
  const task = useTask(day);
  const sent = isLarge && sentTime({ daily: day, slot });
  return (
    <button type="button" data-state={card?.state} onClick={() => play(task, { day, slot, game: card?.game })}>
      {isLarge && (card ? <City scene={district(card)} /> : <div class="city" />)}
      <b>{slotName(slot)}</b>{" "}
      <small>
        {card?.time && <Icon name={card.helped ? "hint" : "check"} />}
        <span aria-hidden="true">{card?.time}</span>
        <span class={card?.time ? "unseen" : undefined}>{card && worded(card.caption)}</span>
      </small>{" "}
      {sent && (
        <span class="sent">
          {t("Friend: {time}", { time: duration(sent.elapsed) })} {sent.helped && <span>{t("With help")}</span>}
        </span>
      )}
      {task.isRunning && <progress aria-label={t("Making a puzzle…")} />}
    </button>
  );
}

/**
 * The way to a game of yesterday's, while finishing it would still keep the streak.
 * @param {{view?: DayView}} props
 */
export function Unfinished({ view }) {
  const task = useTask();
  const next = view?.next;
  if (!next || next.day >= today.value) return null;
  return <Button label={worded(next.label)} icon="streak" onClick={() => play(task, next)} />;
}
