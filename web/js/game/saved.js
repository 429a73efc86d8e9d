/** @import { Save } from "../bridge.js" */
import { call } from "../engine/engine.js";
import { exportAll, importAll } from "../store/backup.js";
import { allGames, worthKeeping, writeGame } from "../store/games.js";
import { isOnABoard } from "../store/place.js";
import { keys, lockedTexts, readText, remove, writeText } from "../store/storage.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, fill, smallPrint, svgImage } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { download, fileButton, readFile } from "../ui/files.js";
import { isCancel } from "../ui/notices.js";
import { capitalised, counted, duration, firstFew, sizeName, today } from "../ui/words.js";

/** @type {{what: string, restore: () => unknown}[]} What was deleted since the page was loaded, newest last. */
const deleted = [];

/**
 * @param {Save} save
 * @param {number} [size] Where a view has told it.
 */
export function gameName({ level, daily, practice, number, slot }, size) {
  if (slot) return `Daily ${number} ${capitalised(slot)}`;
  return [daily && "Daily", size && sizeName(size), practice ? "practice" : level].filter(Boolean).join(" ");
}

/**
 * A picture, a name, the progress and a date.
 * @param {HTMLElement} name
 * @param {Save} save
 * @param {AbortSignal} signal
 */
function description(name, save, signal) {
  const entitle = (size = 0, rules = "") =>
    fill(name, !save.daily && `${capitalised(save.mode)}: `, gameName(save, size), rules && ` with ${rules}`);
  entitle();
  const thumbnail = el("div", { class: "thumbnail" });
  const progress = el("small", {}, duration(save.elapsed));
  call("save.preview", { save }, { signal, background: true }).then(
    (preview) => {
      entitle(preview.size, preview.rules);
      fill(thumbnail, svgImage(preview.picture));
      progress.prepend(`${preview.progress}, `);
    },
    (error) => isCancel(error) || progress.prepend("Cannot be shown, "),
  );
  const when = new Date(save.updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const { title, author } = save.credit ?? {};
  const credit = [title, author && `by ${author}`].filter(Boolean).join(" ");
  return [thumbnail, el("span", {}, name, credit && el("small", {}, credit), progress, el("small", {}, when))];
}

/** @param {{added: number, known: number, refused: string[]}} counts */
function importSummary({ added, known, refused }) {
  return [
    added ? `Imported ${counted(added, "item")}.` : "Nothing new was imported.",
    known > 0 && `${counted(known, "item")} ${known === 1 ? "was" : "were"} here already.`,
    refused.length > 0 && `Set aside:\n${firstFew(refused)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {(id: string, save: Save) => void} resume */
export function showSavedGames(resume) {
  const dialog = new Dialog("Saved games");
  let previews = new AbortController();

  const undoDelete = button("Undo delete", () => {
    const last = deleted.pop();
    last?.restore();
    draw(`Brought back ${last?.what}.`);
    (deleted.length ? undoDelete : dialog.element.querySelector("button"))?.focus();
  });

  /**
   * @param {() => string} named
   * @param {string[]} doomed
   * @param {() => unknown} restore
   */
  const deleteButton = (named, doomed, restore) =>
    singleTap(
      button("Delete", () => {
        const what = named();
        doomed.forEach(remove);
        deleted.push({ what, restore });
        draw(`Deleted ${what}.`);
        undoDelete.focus();
      }),
    );

  /** @param {{id: string, save: Save}} game */
  const gameRow = ({ id, save }) => {
    const name = el("span");
    const play = () => {
      dialog.close();
      resume(id, save);
    };
    const choices = [
      singleTap(button(save.finished ? "Open" : "Resume", play)),
      !isOnABoard(id) &&
        deleteButton(
          () => `the game “${name.textContent}”`,
          [`game:${id}`],
          () => writeGame(id, save),
        ),
    ];
    const parts = description(name, save, previews.signal);
    return el("li", { class: "saved-game" }, ...parts, el("div", { class: "choices" }, ...choices));
  };

  const asideRow = () => {
    const aside = new Map(keys("aside:").map((key) => [key, readText(key) ?? ""]));
    const count = aside.size + lockedTexts().length;
    if (!count) return null;
    const restore = () => {
      for (const [key, text] of aside) writeText(key, text);
    };
    const why = el("small", {}, "Damaged, or from a newer version. Export keeps them.");
    return el(
      "li",
      {},
      el("span", {}, `Set aside: ${counted(count, "item")}`, why),
      aside.size > 0 && deleteButton(() => "what was set aside", [...aside.keys()], restore),
    );
  };

  /** @param {File} file */
  const importFile = async (file) => {
    dialog.say("");
    const counts = await dialog.busy.run("Importing…", async (options) => importAll(await readFile(file), options));
    // An import that was cancelled has brought some of its items.
    if (dialog.element.open) draw();
    if (counts) dialog.say(importSummary(counts), counts.refused.length ? "bad" : "plain");
  };

  /** @param {string} [message] */
  const draw = (message) => {
    previews.abort();
    previews = new AbortController();
    const games = allGames().filter(({ id, save }) => worthKeeping(save) || !isOnABoard(id));
    const rows = [...games.map(gameRow), asideRow()];
    dialog.show(
      [
        !games.length && el("p", {}, "No game is in progress."),
        rows.some(Boolean) && el("ul", { class: "rows" }, ...rows),
        smallPrint("Export writes all games, records, settings, the queue and the draft to one file."),
      ],
      [
        deleted.length > 0 && undoDelete,
        button("Export", () => download(`pysky-${today()}.json`, exportAll(), "application/json")),
        fileButton("Import", importFile),
      ],
    );
    if (message) dialog.say(message);
  };
  draw();
  return dialog.closed.then(() => previews.abort());
}
