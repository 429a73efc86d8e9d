// Sharing a result. The dialog shows what will be sent, and so has it ready before the press.

/** @import { DayView, Save } from "../bridge.js" */
/** @import { Postcard } from "./postcard.js" */
import { useLayoutEffect, useMemo } from "preact/hooks";
import { gameName } from "../game/places.js";
import { dayView, standing } from "../store/records.js";
import { linkedTime } from "../store/sent.js";
import { fragmentOf, linkTo } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { CopyButton, download } from "../ui/sharing.jsx";
import { useAnswer, useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { dailyKindName } from "../words/names.js";
import { dayName, duration } from "../words/time.js";
import { district, districtOf } from "./district.js";
import { drawPostcard, HEIGHT, WIDTH } from "./postcard.js";

/** @typedef {{lines: string[], fragment: string, postcard: Postcard}} Result */

/**
 * It shares a day's puzzles, or else one game.
 * @param {{day?: string | null, save?: Save}} props
 */
export function ShareDialog({ day, save }) {
  return (
    <Dialog name="share" title={t("Share")}>
      {day ? <ShareDay day={day} /> : save && <ShareGame save={save} />}
    </Dialog>
  );
}

/** @param {{day: string}} props */
function ShareDay({ day }) {
  const view = useResult((options) => dayView({ day }, options), [day, standing.value]).value;
  return <Sharing result={view && resultOfDay(view)} />;
}

/** @param {{save: Save}} props */
function ShareGame({ save }) {
  const { puzzle, mode, credit } = save;
  const fragment = useAnswer("link.write", { puzzle, mode, credit }).value;
  return <Sharing result={fragment ? resultOfGame(save, fragment) : undefined} />;
}

/**
 * @param {DayView} view
 * @returns {Result}
 */
function resultOfDay({ day, number, cards, share, streak, streakName, note }) {
  const slots = { number: String(number), date: dayName(day, { dateStyle: "long" }) };
  const times = cards.map(({ slot, elapsed, helped }) => [
    slot,
    elapsed === null ? null : linkedTime({ elapsed, helped }),
  ]);
  return {
    lines: [t("pysky Skyscrapers · Daily {number} · {date}", slots), ...(share ?? []).map(worded)],
    fragment: fragmentOf({ daily: day, ...Object.fromEntries(times) }),
    postcard: {
      title: t("Skyscrapers"),
      subtitle: t("Daily {number} · {date}", slots),
      corner: streak > 1 && !note ? worded(streakName) : "",
      cities: cards.map((card) => ({
        scene: districtOf(day, card),
        name: `${worded(card.name)} · ${dailyKindName(card)}`,
        result: card.elapsed !== null ? duration(card.elapsed) : card.state === "solved" ? t("Solved") : "–",
        detail: card.helped ? t("With help") : "",
      })),
    },
  };
}

/**
 * @param {Save} save
 * @param {string} fragment The link to its puzzle.
 * @returns {Result}
 */
function resultOfGame(save, fragment) {
  const time = { elapsed: save.elapsed, helped: Boolean(save.helped || save.repeat) };
  const [name, result] = [gameName(save), duration(time.elapsed)];
  const detail = save.repeat ? t("A repeat") : save.helped ? t("With help") : "";
  const scene = district(save.puzzle, Number.parseInt(save.puzzle, 10), "solved");
  return {
    lines: [t("pysky Skyscrapers"), [`🏙️ ${name}`, result, detail].filter(Boolean).join(" · ")],
    fragment: `${fragment}&time=${linkedTime(time)}`,
    postcard: { title: t("Skyscrapers"), subtitle: "", corner: "", cities: [{ scene, name, result, detail }] },
  };
}

/** @param {{result: Result | undefined}} props */
function Sharing({ result }) {
  const drawing = useResult(result ? () => drawPostcard(result.postcard) : null, [JSON.stringify(result)]);
  const picture = drawing.value;
  const source = useMemo(() => picture && URL.createObjectURL(picture), [picture]);
  useLayoutEffect(() => () => source && URL.revokeObjectURL(source), [source]);
  const text = result && !drawing.task.isRunning ? [...result.lines, linkTo(result.fragment)].join("\n") : undefined;
  return (
    <>
      <div class="postcard" style={{ aspectRatio: WIDTH / HEIGHT }}>
        {source && <img src={source} alt={result?.lines.join("\n")} />}
      </div>
      <p class="fine">{t("It spoils nothing, and the link carries your time.")}</p>
      <div class="actions">
        <Button
          label={t("Save picture")}
          disabled={!picture}
          onClick={() => picture && download(picture.name, picture)}
        />
        <CopyButton
          label={"share" in navigator ? t("Share") : t("Copy result")}
          look="primary"
          share
          text={text}
          picture={picture}
        />
      </div>
    </>
  );
}
