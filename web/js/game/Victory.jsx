/** @import { Save } from "../bridge.js" */
import { standing } from "../store/records.js";
import { sentTime } from "../store/sent.js";
import { andBack, moveOn } from "../ui/address.js";
import { Actions } from "../ui/Button.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { duration, today } from "../words/time.js";
import { openDaily } from "./starting.js";
import { nextPuzzle } from "./supply.js";

/**
 * What a win has earned, once it is in the records, and the ways on from it.
 * @param {{id: string, save: Save, disproof?: import("../bridge.js").Message | null, figures: Children}} props
 */
export function Victory({ id, save, disproof, figures }) {
  const question = save.finished && save.win?.recorded ? { save, ...standing.value } : null;
  const { latest } = useAnswer("win.tell", question);
  const [win, daily] = question ? [latest, latest?.next] : [];
  let onward = nextPuzzle(save.mode);
  if (daily) {
    const { day, slot, label } = daily;
    onward = { ...onward, label: worded(label), job: (options) => openDaily(day, slot, options).then(moveOn) };
  } else if (save.daily) onward = { label: t("Calendar"), to: { daily: save.daily === today.value ? "" : save.daily } };
  const isShared = save.mode === "classic" && !save.revealed;
  return (
    <>
      <p aria-live="polite">{worded([disproof ?? [], win?.says ?? []].flat())}</p>
      {figures}
      {isShared && <Times save={save} />}
      <Actions
        of={[
          { label: t("Review"), look: "quiet", to: andBack({ review: id }) },
          isShared && { label: t("Share"), look: "quiet", dialog: "share" },
          { ...onward, look: "primary", disabled: !win },
        ]}
      />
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
