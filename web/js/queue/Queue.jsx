// The puzzles to play next. A setting says whether they are meant for Classic or for Proof.

/** @import { QueueEntry } from "../bridge.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { showPaste, usePaste } from "../game/Paste.jsx";
import { startQueued } from "../game/starting.js";
import { changeQueue, queue, queuedPuzzles, readIntoQueue, removeFromQueue } from "../store/queue.js";
import { changeSettings, settings } from "../store/settings.js";
import { andBack, closeDialog, fragmentOf, go, linkTo, place } from "../ui/address.js";
import { Actions, Button, Menu } from "../ui/Button.jsx";
import { bound, Choice, fieldsOf, Switch } from "../ui/fields.jsx";
import { Screen } from "../ui/Screen.jsx";
import { CopyButton } from "../ui/sharing.jsx";
import { useAnswer } from "../ui/tasks.js";
import { say, sayCount, t, tn, worded } from "../words/catalogue.js";
import { creditLine, sizeName } from "../words/names.js";
import { GenerateForm } from "./Generate.jsx";

/**
 * What was last done, and what it took from where.
 * @typedef {{said: Said, removed?: QueueEntry[], index?: number}} News
 */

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
  const waiting = queuedPuzzles.value.length;

  /** @type {Command["job"]} */
  const play = (options) => startQueued(mode, options).then((game) => game && go(andBack(game)));
  const onAdded = (/** @type {number} */ count) => {
    news.value = mending.value ? null : { said: sayCount("Added {count} puzzle.", "Added {count} puzzles.", count) };
    closeDialog();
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
  const paste = usePaste(mending.value ? t("Mend this line") : t("Add to the queue"), {
    actions: ({ text, choices, preview: { puzzles } }) => {
      const [replacing, count] = [mending.value, puzzles.length];
      const label = replacing ? t("Replace") : tn("Add {count} puzzle", "Add {count} puzzles", count);
      /** @type {Command["job"]} */
      const job = (options) => readIntoQueue(text, { ...choices, replacing }, options).then(() => onAdded(count));
      return [count ? { label, look: "primary", job } : { label: t("Keep it as text"), job }];
    },
  });
  const generate = { label: t("Generate"), dialog: "generate", content: <GenerateForm onAdded={onAdded} /> };
  /** @type {Command} It stays open while its rows copy, and so is a dialog of its own. */
  const menu = { label: t("Menu"), icon: "menu", dialog: "more", content: <QueueMenu mode={mode} onEmpty={empty} /> };
  const modes = Object.entries({ classic: t("Classic"), proof: t("Proof") });
  return (
    <Screen title={t("Puzzle queue")} actions={[queue.value.length > 0 && menu]} commands={[paste, generate]}>
      <section class="queue-head card stack near">
        <h2>
          {waiting
            ? tn("{count} puzzle is waiting.", "{count} puzzles are waiting.", waiting)
            : t("No puzzle is waiting.")}
        </h2>
        {!waiting && <p class="fine">{t("Paste puzzles, drop a file, or generate some, and play them in turn.")}</p>}
        <Choice label={t("Play in")} options={modes} {...setting("queueMode")} />
        <Actions
          of={[
            { ...paste, label: t("Add") },
            generate,
            waiting > 0 && { label: t("Play next"), look: "primary", job: play },
          ]}
        />
      </section>
      <div class="queue-news bar">
        <p class="words" role="status">
          {worded(said)}
        </p>
        {/* The control that removed something has gone with it, so Restore takes the focus. */}
        {removed && <Button key={removed} autofocus label={t("Restore")} icon="undo" look="quiet" run={restore} />}
      </div>
      <Entries onMend={mend} onRemove={remove} />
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

/** @param {{mode: "classic" | "proof", onEmpty: () => unknown}} props */
function QueueMenu({ mode, onEmpty }) {
  const puzzles = queuedPuzzles.value;
  const link = useAnswer("queue.link", puzzles.length ? { puzzles, mode } : null).value;
  const label =
    link && link.count < puzzles.length ? t("Copy a link to the first {count}", { count: link.count }) : t("Copy link");
  return (
    <Menu
      of={[
        { label: t("Print"), icon: "print", disabled: !puzzles.length, to: andBack({ print: "", source: "queue" }) },
        { label: t("Empty the queue"), icon: "bin", run: onEmpty },
      ]}
    >
      <CopyButton label={label} icon="share" look="item" what={link && linkTo(link.fragment)} />
      <CopyButton label={t("Copy as text")} icon="paste" look="item" what={queue.value.map(asText).join("\n")} />
    </Menu>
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
  const detail = tn("{count} line could not be read.", "{count} lines could not be read.", unread.length);
  if (!all.length) return null;
  return (
    <>
      {unread.length > 0 && (
        <Switch label={t("Show only what needs mending")} detail={detail} {...bound(isOnlyUnread)} />
      )}
      <ol class="rows card">
        {rows.slice(0, limit.value).map(({ entry, number }, index) => (
          <li key={index} class={entry.unread ? "unread bar" : "bar"}>
            <span class="queue-number">{number || (entry.unread ? "!" : "")}</span>
            <span class="words">
              <b class="cut">{nameOf(entry)}</b>
              <small class="cut">{entry.puzzle ?? entry.text}</small>
            </span>
            <Button label={t("Mend")} icon="pencil" look="icon" run={() => onMend(entry)} />
            {/* It is a new button for a new entry, so that a double tap cannot remove the one that moves up. */}
            <Button key={entry} label={t("Remove")} icon="bin" look="icon" run={() => onRemove(entry)} />
          </li>
        ))}
      </ol>
      {rows.length > limit.value && <Button label={t("Show more")} run={() => (limit.value *= 2)} />}
    </>
  );
}

/** @param {QueueEntry} entry */
function nameOf({ puzzle, credit, unread }) {
  if (puzzle) return creditLine(credit) || sizeName(Number.parseInt(puzzle, 10));
  return unread ? t("Not read") : t("Remark");
}
