// The ways into the Workshop, and out of it.

/** @import { DraftView } from "../bridge.js" */
/** @import { Previewed } from "../game/Paste.jsx" */
/** @import { Editor } from "./editor.js" */
import { gamePlace } from "../game/places.js";
import { openGame } from "../game/starting.js";
import { readIntoQueue } from "../store/queue.js";
import { closeDialog, go, here } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { useTask } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";
import { show } from "./showing.jsx";

/** @param {DraftView} view */
export function explain({ puzzle, credit }) {
  go({ explain: puzzle, ...credit, back: here() });
}

/** @param {{view: DraftView}} props */
export function PlayDialog({ view: { puzzle, credit } }) {
  const task = useTask();
  const play = async (/** @type {"classic" | "proof"} */ mode) => {
    const id = await task.run(() => openGame(mode, puzzle, { credit }));
    if (id) go({ ...gamePlace(id), back: here() });
  };
  const print = () => go({ print: puzzle, ...credit, back: here() });
  return (
    <Dialog name="play" title={t("Play or print")}>
      <div class="menu">
        <Button label={t("Play in Classic")} icon="play" look="item" onClick={() => play("classic")} />
        <Button label={t("Play in Proof")} icon="proof" look="item" onClick={() => play("proof")} />
        <Button label={t("Print")} icon="print" look="item" onClick={print} />
      </div>
    </Dialog>
  );
}

/** @param {Previewed & {editor: Editor}} props */
export function PasteActions({ preview: { puzzles, grid }, chosen, text, choices, editor }) {
  const task = useTask();
  const open = () => {
    closeDialog();
    return chosen && editor.startOver({ type: "open", puzzle: chosen.puzzle, credit: chosen.credit });
  };
  const check = async () => {
    if (!grid?.isForBoard) await editor.startOver({ type: "open", ...puzzles[0] });
    show("grid", grid?.heights);
  };
  const queueAll = async () => {
    if (await task.run((options) => readIntoQueue(text, choices, options))) go({ queue: "", back: here() });
  };
  return (
    <>
      {puzzles.length > 1 && <Button label={t("Add all to the queue")} onClick={queueAll} />}
      {grid && <Button label={t("Check the grid")} look={chosen ? "plain" : "primary"} onClick={check} />}
      {chosen && <Button label={t("Open")} look="primary" onClick={open} />}
    </>
  );
}
