/** @import { Save } from "../bridge.js" */
/** @import { Session } from "../game/session.js" */
import { gamePlace } from "../game/places.js";
import { useWin } from "../game/session.js";
import { openDaily } from "../game/starting.js";
import { ShareDialog } from "../share/Share.jsx";
import { sentTime } from "../store/sent.js";
import { go, here, openDialog, place, replace } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { duration, today } from "../words/time.js";
import { nextGame } from "./supply.js";

/**
 * What a win has earned, and the ways on from it.
 * @param {{session: Session}} props
 */
export function Victory({ session }) {
  const task = useTask();
  const save = session.save.value;
  const win = useWin(save);
  const daily = win?.next;
  if (!save) return null;
  const goOn = async () => {
    if (save.daily && !daily) return go({ daily: save.daily === today.value ? "" : save.daily });
    const id = await task.run((options) => (daily ? openDaily(daily.day, daily.slot, options) : nextGame(options)));
    if (id) replace({ ...gamePlace(id), back: place.peek().back });
  };
  const label = daily ? worded(daily.label) : save.daily ? t("Calendar") : t("Next puzzle");
  return (
    <>
      <div class="result">
        <p aria-live="polite">{worded(win?.says ?? [])}</p>
        {!save.revealed && <Times save={save} />}
        <Progress task={task} label={t("Making a puzzle…")} />
        <div class="actions">
          <Button label={t("Review")} look="quiet" onClick={() => go({ review: session.id, back: here() })} />
          {!save.revealed && <Button label={t("Share")} look="quiet" onClick={() => openDialog("share")} />}
          <Button label={label} look="primary" disabled={!win} onClick={goOn} />
        </div>
      </div>
      <ShareDialog day={save.daily} save={save} />
    </>
  );
}

/**
 * The time of the win, against the player's usual one and a friend's, where there are such.
 * @param {{save: Save}} props
 */
function Times({ save }) {
  const [usual, sent] = [save.win?.usual, sentTime(save)];
  const rows = [{ name: save.helped ? t("You, with help") : t("You"), elapsed: save.elapsed }];
  if (sent) rows.push({ name: sent.helped ? t("Friend, with help") : t("Friend"), elapsed: sent.elapsed });
  // Translators: The player's usual time on puzzles that are about as hard as this one.
  if (usual) rows.push({ name: t("Your usual"), elapsed: usual });
  if (rows.length === 1) return null;
  const longest = Math.max(1, ...rows.map(({ elapsed }) => elapsed));
  return (
    <ul class="times" aria-label={t("Times")}>
      {rows.map(({ name, elapsed }) => (
        <li key={name}>
          <span>{name}</span> <i style={{ width: `${(100 * elapsed) / longest}%` }} /> <b>{duration(elapsed)}</b>
        </li>
      ))}
    </ul>
  );
}
