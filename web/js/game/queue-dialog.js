/** @import { Session } from "./session.js" */
/** @import { QueueView } from "../bridge.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { joined, queueText, setQueue } from "../store/queue.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, numberInput } from "../ui/dom.js";
import { acceptDrops, copy, fileButton, linkTo, readFile } from "../ui/files.js";
import { notify, report } from "../ui/notices.js";
import { counted, firstFew } from "../ui/words.js";

const MAX_GENERATED = 1000;

/**
 * The lines that give no puzzle, in words.
 * @param {QueueView} reading
 */
function unread({ errors, remarks }) {
  return [
    errors.length > 0 && `These will be skipped:\n${firstFew(errors)}`,
    remarks.length > 0 && `Taken as titles or remarks, not as puzzles:\n${firstFew(remarks)}`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** @param {QueueView} reading */
function announce(reading) {
  const trouble = unread(reading);
  notify(`${counted(reading.count, "puzzle")} in the queue. ${trouble}`.trim(), { topic: "queue", brief: !trouble });
}

/**
 * Only Cancel drops what was typed or generated. Any other way out keeps it.
 * @param {Session} session
 * @param {(amount: object, options: JobOptions) => Promise<string[]>} makePuzzles
 */
export async function showQueue(session, makePuzzles) {
  const dialog = new Dialog("Puzzle queue");
  const box = el("textarea", {
    rows: 6,
    wrap: "off",
    spellcheck: "false",
    autofocus: true,
    oninput: () => dialog.say(""),
  });
  let original = queueText();
  box.value = original;
  const count = numberInput(10, 1, MAX_GENERATED);
  let cancelled = false;

  /** @param {string} label */
  const copyLine = (label) => {
    const line = el("input", { readonly: true, onfocus: (event) => event.target.select() });
    const copier = button("Copy", () => copy(line.value, label, dialog), {
      "aria-label": `Copy ${label.toLowerCase()}`,
    });
    return { line, row: el("div", { class: "inline" }, field(label, line), copier) };
  };
  const [puzzle, position] = [copyLine("Current puzzle"), copyLine("Current position")];

  /** @param {string[]} lines */
  const append = (lines) => {
    box.value = joined([box.value, ...lines]);
    box.scrollTop = box.scrollHeight;
    dialog.say("");
  };

  const generate = async () => {
    if (!dialog.isValid()) return;
    const made = await dialog.busy.run("Generating…", (options) =>
      makePuzzles({ count: count.valueAsNumber }, options),
    );
    if (!made) return;
    append(made);
    dialog.say(`Added ${counted(made.length, "puzzle")}.`);
  };

  const share = () =>
    dialog.busy.run("Reading…", async (options) => {
      const { fragment, errors } = await call("queue.link", { text: box.value, mode: session.mode }, options);
      await copy(linkTo(fragment), "Link to the queue", dialog);
      if (errors.length) dialog.say(`The link has the puzzles that can be read. Left out:\n${firstFew(errors)}`, "bad");
    });

  /** Takes in the lines that were added elsewhere meanwhile. */
  const catchUp = () => {
    const known = new Set(original.split("\n"));
    original = queueText();
    append(original.split("\n").filter((line) => !known.has(line)));
  };

  /** Whether there was an edit to keep. */
  const keep = () => {
    if (cancelled || box.value === original) return false;
    if (queueText() !== original) catchUp();
    original = box.value;
    setQueue(original);
    return true;
  };

  const cancel = () => {
    cancelled = true;
    dialog.close();
  };

  const confirm = () =>
    dialog.busy.run("Reading…", async (options) => {
      const reading = await call("queue.read", { text: box.value }, options);
      if (queueText() !== original) {
        catchUp();
        return dialog.say(
          "The queue was changed elsewhere meanwhile. Its new lines are added here: confirm again.",
          "bad",
        );
      }
      keep();
      dialog.close();
      announce(reading);
    });

  /** @param {File} file */
  const addFile = (file) => dialog.busy.run("Reading…", async () => append([await readFile(file)]));
  const flagging = new AbortController();
  const flagUnread = async () => {
    const options = { signal: flagging.signal, background: true };
    // A queue that cannot be read at all is reported by Confirm.
    const reading = await call("queue.read", { text: box.value }, options).catch(() => null);
    if (reading?.text !== box.value || !unread(reading)) return;
    dialog.say(unread(reading), reading.errors.length ? "bad" : "plain");
  };

  flagUnread();
  addEventListener("pagehide", keep);
  dialog.closed.then(() => {
    flagging.abort();
    removeEventListener("pagehide", keep);
    if (keep()) call("queue.read", { text: box.value }).then(announce, report);
  });
  acceptDrops(dialog.element, addFile);

  dialog.show(
    [
      puzzle.row,
      position.row,
      field("Puzzles to play next, one a line", box),
      el("div", { class: "inline" }, field("How many", count), button("Generate", generate)),
      el("div", { class: "inline" }, fileButton("Add a file", addFile), button("Copy as a link", share)),
    ],
    [button("Cancel", cancel), button("Confirm", confirm, { primary: true })],
  );

  await session.settled();
  if (!session.save || !session.view) return;
  const request = { puzzle: session.save.puzzle };
  const { heights } = session.view.board;
  puzzle.line.value = await call("text.write", request);
  position.line.value = await call("text.write", { ...request, heights });
}
