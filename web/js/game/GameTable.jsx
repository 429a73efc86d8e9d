// What Classic and Proof have in common: the title, the clock, the puzzle's dialog and the card of a win.

/** @import { Session } from "./session.js" */
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Table } from "../board/Table.jsx";
import { shareCommand } from "../share/Share.jsx";
import { settings } from "../store/settings.js";
import { closeDialog } from "../ui/address.js";
import { Actions } from "../ui/Button.jsx";
import { say, t } from "../words/catalogue.js";
import { creditLine, gameName } from "../words/names.js";
import { duration } from "../words/time.js";
import { AboutPuzzle, PuzzleCode } from "./AboutPuzzle.jsx";
import { Victory } from "./Victory.jsx";

const TICK_MS = 250;

/**
 * @typedef {object} GameProps
 * @property {Session} session
 * @property {Said | null} [prompt] It takes the place of the status, unless that tells of a fault.
 * @property {Children} [figures] They join the card of a win.
 */

/** @param {GameProps & Partial<Parameters<typeof Table>[0]>} props */
export function GameTable({ session, prompt, figures, board = null, menu = [], commands = [], ...table }) {
  const [save, view] = [session.save.value, session.view.value];
  if (!save) return null;
  const face = settings.value.timer
    ? { class: "button clock", children: <Clock session={session} /> }
    : /** @type {const} */ ({ icon: "pause" });
  const pause = { label: t("Pause"), dialog: "pause", heading: t("Paused"), content: <Paused session={session} /> };
  const about = <AboutPuzzle save={save} heights={view?.board.heights} />;
  const code = { label: save.credit?.title ?? t("Skyscrapers"), dialog: "code", content: <PuzzleCode save={save} /> };
  return (
    <Table
      title={gameName(save)}
      subtitle={creditLine(save.credit)}
      board={board}
      status={(view?.tone !== "bad" && prompt) || view?.status || say("Getting the puzzle ready…")}
      tone={view?.tone}
      actions={[!view?.finished && { ...pause, ...face }]}
      menu={[...menu, { label: t("This puzzle"), icon: "share", dialog: "puzzle", content: about }]}
      commands={[...commands, code, view?.finished && shareCommand({ day: save.daily, save })]}
      staysFlat={save.revealed || Boolean(view?.disproof)}
      stamp={view?.disproof ? t("No solution") : undefined}
      result={view?.finished && <Victory id={session.id} save={save} disproof={view.disproof} figures={figures} />}
      {...table}
    />
  );
}

/** @param {{session: Session}} props */
function Clock({ session }) {
  const time = useSignal(duration(session.elapsed()));
  useEffect(() => {
    const timer = setInterval(() => (time.value = duration(session.elapsed())), TICK_MS);
    return () => clearInterval(timer);
  }, [session]);
  return time.value;
}

/** @param {{session: Session}} props The board is hidden behind it. */
function Paused({ session }) {
  return (
    <>
      <p class="paused">{settings.value.timer && t("{time} so far.", { time: duration(session.elapsed()) })}</p>
      <Actions of={[{ label: t("Resume"), look: "primary", autofocus: true, run: closeDialog }]} />
    </>
  );
}
