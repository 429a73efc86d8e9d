// The puzzles to play next. A setting says whether they are meant for Classic or for Proof.

/** @import { QueueEntry } from "../bridge.js" */
/** @import { Previewed } from "../game/Paste.jsx" */
/** @import { Said } from "../words/catalogue.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { creditLine } from "../game/AboutPuzzle.jsx";
import { PasteDialog, showPaste } from "../game/Paste.jsx";
import { gamePlace } from "../game/places.js";
import { startQueued } from "../game/starting.js";
import { changeQueue, queue, queuedPuzzles, readIntoQueue, removeFromQueue } from "../store/queue.js";
import { changeSettings, settings } from "../store/settings.js";
import { closeDialog, fragmentOf, go, here, linkTo, openDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Choice, fieldsOf, Switch } from "../ui/fields.jsx";
import { Screen } from "../ui/Screen.jsx";
import { CopyButton } from "../ui/sharing.jsx";
import { useAnswer, useTask } from "../ui/tasks.js";
import { say, sayCount, t, tn, worded } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { GenerateForm } from "./Generate.jsx";

/** @typedef {{said: Said, removed?: QueueEntry[], index?: number}} News What was last done, and what it took from where. */

const ROWS_AT_A_TIME = 50;

export function Queue() {
  const mode = settings.value.queueMode;
  const setting = fieldsOf(settings.value, changeSettings);
  const news = useSignal(/** @type {News | null} */ (null));
  const mending = useSignal(/** @type {QueueEntry | undefined} */ (undefined));
  const isPasting = place.value.dialog === "paste";
  useLayoutEffect(() => {
    if (!isPasting) mending.value = undefined;
  }, [isPasting]);
  // The control that removed something has gone with it, so Restore takes the focus.
  const newsBar = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => queueMicrotask(() => newsBar.current?.querySelector("button")?.focus()), [news.value]);
  const starting = useTask();
  const waiting = queuedPuzzles.value.length;

  const play = async () => {
    const id = await starting.run(() => startQueued(mode));
    if (id) go({ ...gamePlace(id), back: here() });
  };
  const onAdded = (/** @type {number} */ count) => {
    closeDialog();
    news.value = { said: sayCount("Added {count} puzzle.", "Added {count} puzzles.", count) };
  };
  const remove = (/** @type {QueueEntry} */ entry) => {
    news.value = { said: say("Removed a line."), removed: [entry], index: queue.peek().indexOf(entry) };
    removeFromQueue(entry);
  };
  const empty = () => {
    news.value = { said: say("Emptied the queue."), removed: queue.fresh() };
    changeQueue(() => []);
    closeDialog();
  };
  const { said = [], removed, index = 0 } = news.value ?? {};
  const restore = () => {
    changeQueue((entries) => entries.toSpliced(index, 0, ...(removed ?? [])));
    news.value = null;
  };
  const mend = (/** @type {QueueEntry} */ entry) => {
    mending.value = entry;
    showPaste(asText(entry));
  };
  /** @type {{value: typeof mode, label: string}[]} */
  const modes = [
    { value: "classic", label: t("Classic") },
    { value: "proof", label: t("Proof") },
  ];
  const menu = <Button label={t("Menu")} icon="menu" look="icon" onClick={() => openDialog("menu")} />;
  return (
    <Screen title={t("Puzzle queue")} kind="page queue" actions={queue.value.length > 0 && menu}>
      <section class="queue-head card">
        <h2>
          {waiting
            ? tn("{count} puzzle is waiting.", "{count} puzzles are waiting.", waiting)
            : t("No puzzle is waiting.")}
        </h2>
        {!waiting && <p class="fine">{t("Paste puzzles, drop a file, or generate some, and play them in turn.")}</p>}
        <Choice label={t("Play in")} options={modes} {...setting("queueMode")} />
        <div class="actions">
          <Button label={t("Add")} icon="paste" onClick={() => openDialog("paste")} />
          <Button label={t("Generate")} onClick={() => openDialog("generate")} />
          {waiting > 0 && <Button label={t("Play next")} look="primary" onClick={play} />}
        </div>
      </section>
      <div class="queue-news" ref={newsBar}>
        <p role="status">{worded(said)}</p>
        {removed && <Button label={t("Restore")} icon="undo" look="quiet" onClick={restore} />}
      </div>
      <Entries onMend={mend} onRemove={remove} />
      <PasteDialog
        title={mending.value ? t("Mend this line") : t("Add to the queue")}
        actions={(previewed) => <AddButton {...previewed} replacing={mending.value} onAdded={onAdded} />}
      />
      <Dialog name="generate" title={t("Generate")}>
        <GenerateForm isForProof={mode === "proof"} onAdded={onAdded} />
      </Dialog>
      <Dialog name="menu" title={t("Menu")}>
        <QueueMenu mode={mode} onEmpty={empty} />
      </Dialog>
    </Screen>
  );
}

/**
 * An entry as text that reads back as it. Only a link can hold a title.
 * @param {QueueEntry} entry
 */
function asText({ puzzle, credit, text = "" }) {
  return credit ? linkTo(fragmentOf({ p: puzzle, ...credit })) : (puzzle ?? text);
}

/** @param {Previewed & {replacing?: QueueEntry, onAdded: (count: number) => unknown}} props */
function AddButton({ text, choices, preview: { puzzles }, replacing, onAdded }) {
  const task = useTask();
  const add = async () => {
    if (await task.run((options) => readIntoQueue(text, { ...choices, replacing }, options))) onAdded(puzzles.length);
  };
  if (!puzzles.length) return <Button label={t("Keep it as text")} onClick={add} />;
  const label = replacing ? t("Replace") : tn("Add {count} puzzle", "Add {count} puzzles", puzzles.length);
  return <Button label={label} look="primary" onClick={add} />;
}

/** @param {{mode: "classic" | "proof", onEmpty: () => unknown}} props */
function QueueMenu({ mode, onEmpty }) {
  const puzzles = queuedPuzzles.value;
  const link = useAnswer("queue.link", puzzles.length ? { puzzles, mode } : null).value;
  const label =
    link && link.count < puzzles.length ? t("Copy a link to the first {count}", { count: link.count }) : t("Copy link");
  const print = () => go({ print: "", source: "queue", back: here() });
  return (
    <div class="menu">
      <CopyButton label={label} icon="share" look="item" text={link && linkTo(link.fragment)} />
      <CopyButton label={t("Copy as text")} icon="paste" look="item" text={queue.value.map(asText).join("\n")} />
      <Button label={t("Print")} icon="print" look="item" disabled={!puzzles.length} onClick={print} />
      <Button label={t("Empty the queue")} icon="bin" look="item" onClick={onEmpty} />
    </div>
  );
}

/** @param {Record<"onMend" | "onRemove", (entry: QueueEntry) => unknown>} props */
function Entries({ onMend, onRemove }) {
  const limit = useSignal(ROWS_AT_A_TIME);
  const isOnlyUnread = useSignal(false);
  let number = 0;
  const all = queue.value.map((entry) => ({ entry, number: entry.puzzle ? ++number : 0 }));
  const unread = all.filter(({ entry }) => entry.unread);
  const rows = isOnlyUnread.value && unread.length ? unread : all;
  if (!all.length) return null;
  return (
    <>
      {unread.length > 0 && (
        <Switch
          label={t("Show only what needs mending")}
          detail={tn("{count} line could not be read.", "{count} lines could not be read.", unread.length)}
          checked={isOnlyUnread.value}
          onChange={(isOn) => (isOnlyUnread.value = isOn)}
        />
      )}
      {/* The list is made anew at each change, so that a double tap cannot remove the row that moves up. */}
      <ol key={queue.value} class="queue-list card">
        {rows.slice(0, limit.value).map(({ entry, number }, index) => (
          <li key={index} class={entry.unread ? "unread" : undefined}>
            <span class="queue-number">{number || (entry.unread ? "!" : "")}</span>
            <span class="queue-text">
              <b>{nameOf(entry)}</b>
              <small>{entry.puzzle ?? entry.text}</small>
            </span>
            <Button label={t("Mend")} icon="pencil" look="icon" onClick={() => onMend(entry)} />
            <Button label={t("Remove")} icon="bin" look="icon" onClick={() => onRemove(entry)} />
          </li>
        ))}
      </ol>
      {rows.length > limit.value && <Button label={t("Show more")} onClick={() => (limit.value *= 2)} />}
    </>
  );
}

/** @param {QueueEntry} entry */
function nameOf({ puzzle, credit, unread }) {
  if (puzzle) return creditLine(credit) || sizeName(Number.parseInt(puzzle, 10));
  return unread ? t("Not read") : t("Remark");
}
