/** @import { Credit, PasteChoice } from "../bridge.js" */
/** @import { Child } from "../ui/dom.js" */
import { addToQueue } from "../store/queue.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, fill, smallPrint } from "../ui/dom.js";
import { acceptDrops, fileButton, readFile } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { counted, firstFew } from "../ui/words.js";

/**
 * @param {string | undefined} draft
 * @param {{puzzle: (puzzle: string, credit?: Credit) => unknown, grid: (heights: number[]) => unknown}} receiver
 * @param {string | File} [source] Pasted or dropped on the page, and read at once.
 */
export function showPaste(draft, receiver, source) {
  const dialog = new Dialog("Paste a puzzle");
  const box = el("textarea", { rows: 8, wrap: "off", spellcheck: "false", autofocus: true });
  const options = el("div", { class: "inline paste-options" });
  const open = button("Open", () => read(), { primary: true });

  /**
   * The ways on from a message take the place of Open, which would only read the same text again.
   * @param {Child[]} buttons
   */
  const offer = (...buttons) => {
    const hadFocus = document.activeElement === open || options.contains(document.activeElement);
    fill(options, ...buttons);
    open.hidden = options.hasChildNodes();
    if (hadFocus) (options.querySelector("button") ?? open).focus();
  };

  /** @param {() => unknown} then */
  const leaveAnd = (then) => {
    dialog.close();
    return then();
  };

  /** @param {string[]} puzzles */
  const queueAll = (puzzles) =>
    dialog.busy.run("Adding…", async () => {
      await addToQueue(puzzles, "back");
      leaveAnd(() => notify(`${counted(puzzles.length, "puzzle")} added to the queue.`, { brief: true }));
    });

  /** @param {string} [format] */
  const read = async (format) => {
    offer();
    const text = box.value;
    const pasted = await dialog.busy.call("Reading…", "workshop.paste", { text, format, board: draft });
    if (!pasted) return;
    const { puzzles, errors, choices, grid, note, credit } = pasted;
    if (grid) return leaveAnd(() => receiver.grid(grid));
    const openFirst = () => leaveAnd(() => receiver.puzzle(puzzles[0], credit));
    if (puzzles.length === 1 && !errors.length && !note) return openFirst();
    const found = note ?? (puzzles.length > 0 && `Found ${counted(puzzles.length, "puzzle")}.`);
    dialog.say([found, firstFew(errors)].filter(Boolean).join("\n"), errors.length ? "bad" : "plain");
    /** @param {PasteChoice} choice */
    const choose = ({ puzzle, format }) => (puzzle ? leaveAnd(() => receiver.puzzle(puzzle)) : read(format));
    offer(
      ...choices.map((choice) => choiceButton(choice, () => choose(choice))),
      puzzles.length > 0 && button(puzzles.length > 1 ? "Open the first" : "Open as it is", openFirst),
      puzzles.length > 1 && button("Add all to the queue", () => queueAll(puzzles)),
    );
  };

  /** @param {string | File} given */
  const take = async (given) => {
    const text = typeof given === "string" ? given : await dialog.busy.run("Reading…", () => readFile(given));
    if (text === undefined) return;
    box.value = text;
    await read();
  };

  acceptDrops(dialog.element, take);
  box.addEventListener("input", () => offer());
  const formats = "A list of clues, an ID or link, a drawn grid, spreadsheet cells, code or another program's file.";
  dialog.show(
    [field("Puzzle text", box), smallPrint(`${formats} A filled grid is checked against the puzzle on the board.`)],
    [fileButton("Open a file", take), options, open],
  );
  if (source !== undefined) take(source);
}

/**
 * An order of the sides has a picture: a board, with each side's turn in the list and the way that it runs.
 * @param {PasteChoice} choice
 * @param {() => unknown} onClick
 */
function choiceButton({ label, sides }, onClick) {
  const node = button(label, onClick);
  if (!sides.length) return node;
  const turns = sides.map(([side, isBackwards], turn) => {
    const arrows = side === "top" || side === "bottom" ? "→←" : "↓↑";
    return el(
      "b",
      { class: side, "--side": side },
      el("span", {}, `${turn + 1}`),
      el("span", {}, arrows[Number(isBackwards)]),
    );
  });
  node.classList.add("order");
  node.prepend(el("span", { class: "order-picture", "aria-hidden": "true" }, ...turns));
  return node;
}
