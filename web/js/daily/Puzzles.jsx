// What the home screen and the daily screen both show of a day.

/** @import { Card, DayView } from "../bridge.js" */
import { useSignal } from "@preact/signals";
import { City } from "../city/City.jsx";
import { openDaily } from "../game/starting.js";
import { district } from "../share/district.js";
import { gameItem, gamePlace } from "../store/games.js";
import { sentTime } from "../store/sent.js";
import { andBack, go } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { begin, started } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { duration } from "../words/time.js";

export const SLOTS = /** @type {Card["slot"][]} */ (Object.keys(CHOICES.slots));

/**
 * A day's three puzzles. Until there is a view they have only their names, and can be started all the same.
 * @param {{day: string, view?: DayView, isLarge?: boolean}} props A large one has its city, and any friend's time.
 */
export function Puzzles({ day, view, isLarge }) {
  const chosen = useSignal("");
  const buttons = SLOTS.map((slot, index) => {
    const [card, sent] = [view?.cards[index], isLarge && sentTime({ daily: day, slot })];
    // A game that is stored opens without Python.
    const stored = card?.game && gameItem(card.game).value && card.game;
    const play = () => {
      if (chosen.value !== slot) started.task.cancel();
      chosen.value = slot;
      begin(async (options) => go(andBack(stored ? gamePlace(stored) : await openDaily(day, slot, options))));
    };
    return (
      <button key={slot} type="button" data-state={card?.state} onClick={play}>
        {isLarge && (card ? <City scene={district(card)} /> : <div class="city" />)}
        <b>{worded(CHOICES.slots[slot])}</b>{" "}
        <small class="tiny on-colour cut">
          {card?.time && <Icon name={card.helped ? "hint" : "check"} />}
          <span aria-hidden="true">{card?.time}</span>
          <span class={card?.time ? "unseen" : undefined}>{card && worded(card.caption)}</span>
        </small>{" "}
        {sent && (
          <span class="sent">
            {t("Friend: {time}", { time: duration(sent.elapsed) })} {sent.helped && <span>{t("With help")}</span>}
          </span>
        )}
        {started.task.isRunning && chosen.value === slot && <progress aria-label={t("Making a puzzle…")} />}
      </button>
    );
  });
  return (
    <section class="puzzles" aria-label={t("Puzzles")}>
      {buttons}
    </section>
  );
}

/**
 * The way to a game of yesterday's, while finishing it would still keep the streak.
 * @param {{view?: DayView}} props
 */
export function Unfinished({ view }) {
  const game = view?.unfinished;
  return game && <Button label={worded(game.label)} icon="streak" to={andBack(gamePlace(game.id))} />;
}
