// Sharing a result. The dialog shows what will be sent, and so has it ready before the press.

/** @typedef {{day?: string | null, save?: import("../bridge.js").Save}} Shared A day's puzzles, or else one game. */
import { call } from "../engine/engine.js";
import { dayView, standing } from "../store/records.js";
import { linkTo } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { CopyButton, download } from "../ui/sharing.jsx";
import { useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { dayName } from "../words/time.js";
import { drawPostcard } from "./postcard.js";

/** @param {Shared} shared */
export function shareCommand(shared) {
  return { label: t("Share"), dialog: "share", content: <Share {...shared} /> };
}

/** @param {Shared} props */
function Share({ day, save }) {
  const { value } = useResult(
    async (options) => {
      const result = day ? (await dayView({ day }, options)).share : save && (await call("share", { save }, options));
      if (!result) return undefined;
      const slots = { number: String(result.daily), date: day ? dayName(day, { dateStyle: "long" }) : "" };
      const heading = day ? t("pysky Skyscrapers · Daily {number} · {date}", slots) : t("pysky Skyscrapers");
      const words = [heading, ...result.lines.map(worded)].join("\n");
      const postcard = await drawPostcard(result, day ? t("Daily {number} · {date}", slots) : "");
      return { words, text: `${words}\n${linkTo(result.fragment)}`, ...postcard };
    },
    [standing.value],
  );
  const { words, text, source, picture } = value ?? {};
  const label = "share" in navigator ? t("Share") : t("Copy result");
  return (
    <>
      <div class="postcard">{source && <img src={source} alt={words} />}</div>
      <p class="fine">{t("It spoils nothing, and the link carries your time.")}</p>
      <div class="actions">
        <Button label={t("Save picture")} disabled={!picture} run={() => picture && download(picture.name, picture)} />
        <CopyButton label={label} look="primary" what={text} share={picture ? [picture] : []} />
      </div>
    </>
  );
}
