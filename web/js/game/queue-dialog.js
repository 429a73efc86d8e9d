/** @import { Session } from "./session.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { joined, queueText, setQueue } from "../store/queue.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, numberInput } from "../ui/dom.js";
import { acceptDrops, copy, fileButton, linkTo, readFile } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { counted, firstFew } from "../ui/words.js";

const MAX_GENERATED = 1000;

/**
 * @param {Session} session
 * @param {(amount: object, options: JobOptions) => Promise<string[]>} makePuzzles
 */
export async function showQueue(session, makePuzzles) {
  const dialog = new Dialog("Puzzle queue");
  const box = el("textarea", { rows: 6, wrap: "off", spellcheck: "false", autofocus: true });
  let original = queueText();
  box.value = original;
  const count = numberInput(10, 1, MAX_GENERATED);

  /** @param {string} label */
  const copyLine = (label) => {
    const line = el("input", { readonly: true });
    line.addEventListener("focus", () => line.select());
    const copier = button("Copy", () => copy(line.value, label, dialog));
    copier.setAttribute("aria-label", `Copy ${label.toLowerCase()}`);
    return { line, row: el("div", { class: "inline" }, field(label, line), copier) };
  };
  const [puzzle, position] = [copyLine("Current puzzle"), copyLine("Current position")];

  /** @param {string[]} lines */
  const append = (lines) => {
    box.value = joined([box.value, ...lines]);
    box.scrollTop = box.scrollHeight;
  };

  const generate = async () => {
    if (!dialog.isValid()) return;
    const request = { count: count.valueAsNumber, format: "queue" };
    const made = await dialog.busy.run("Generating…", (options) => makePuzzles(request, options));
    if (!made) return;
    append(made);
    dialog.say(`Added ${counted(made.length, "puzzle")}.`);
  };

  const share = () =>
    dialog.busy.run("Reading…", async (options) => {
      const fragment = await call("queue.link", { text: box.value, mode: session.mode }, options);
      await copy(linkTo(fragment), "Link to the queue", dialog);
    });

  const catchUp = () => {
    const known = new Set(original.split("\n"));
    original = queueText();
    append(original.split("\n").filter((line) => !known.has(line)));
    dialog.say("The queue was changed elsewhere meanwhile. Its new lines are added here: confirm again.", "bad");
  };

  const confirm = () =>
    dialog.busy.run("Reading…", async (options) => {
      const text = box.value;
      const { count: valid, errors } = await call("queue.read", { text }, options);
      if (queueText() !== original) return catchUp();
      setQueue(text);
      dialog.close();
      const trouble = errors.length ? ` These will be skipped:\n${firstFew(errors)}` : "";
      notify(`${counted(valid, "puzzle")} in the queue.${trouble}`, { topic: "queue", brief: !trouble });
    });

  /** @param {File} file */
  const addFile = (file) => dialog.busy.run("Reading…", async () => append([await readFile(file)]));
  acceptDrops(dialog.element, addFile);

  dialog.show(
    [
      puzzle.row,
      position.row,
      field("Puzzles to play next, one a line", box),
      el("div", { class: "inline" }, field("How many", count), button("Generate", generate)),
      el("div", { class: "inline" }, fileButton("Add a file", addFile), button("Copy as a link", share)),
    ],
    [button("Cancel", () => dialog.close()), button("Confirm", confirm, { primary: true })],
  );

  await session.settled();
  if (!session.save || !session.view) return;
  const request = { puzzle: session.save.puzzle, format: "queue" };
  const { heights } = session.view.board;
  puzzle.line.value = await call("text.write", request);
  position.line.value = await call("text.write", { ...request, heights });
}
