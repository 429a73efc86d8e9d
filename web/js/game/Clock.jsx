/** @import { Session } from "./session.js" */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { settings } from "../store/settings.js";
import { closeDialog, openDialog } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { t } from "../words/catalogue.js";
import { duration } from "../words/time.js";

const TICK_MS = 250;

/**
 * A game's clock. Pressing it pauses the game, which hides the board.
 * @param {{session: Session}} props
 */
export function Clock({ session }) {
  const time = useSignal(duration(session.elapsed()));
  useEffect(() => {
    const timer = setInterval(() => {
      time.value = duration(session.elapsed());
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [session]);
  const { timer } = settings.value;
  return (
    <>
      {timer ? (
        <button type="button" class="button clock" title={t("Pause")} onClick={() => openDialog("pause")}>
          <span class="unseen">{t("Pause")} </span>
          {time}
        </button>
      ) : (
        <Button label={t("Pause")} icon="pause" look="icon" onClick={() => openDialog("pause")} />
      )}
      <Dialog name="pause" title={t("Paused")}>
        <p class="paused">{timer && t("{time} so far.", { time: time.value })}</p>
        <div class="actions">
          <Button label={t("Resume")} look="primary" autofocus onClick={closeDialog} />
        </div>
      </Dialog>
    </>
  );
}
