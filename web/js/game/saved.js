/** @import { GameMode, Save } from "../types.js" */
import { exportAll, importAll } from "../store/backup.js";
import { allGames, inProgress } from "../store/games.js";
import { recall } from "../store/place.js";
import { keys, lockedTexts, remove } from "../store/storage.js";
import { ask, Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { download, fileButton, readFile } from "../ui/files.js";
import { capitalised, counted, duration, firstFew, sizeName, today } from "../ui/words.js";

/** @param {Save} save */
export function gameName({ puzzle, level, daily, practice }) {
  return [daily && "Daily", sizeName(Number.parseInt(puzzle, 10)), practice ? "practice" : level]
    .filter(Boolean)
    .join(" ");
}

/** @param {(mode: GameMode, id: string) => void} resume */
export function showSavedGames(resume) {
  const dialog = new Dialog("Saved games");

  /**
   * @param {string} what
   * @param {string[]} doomed
   */
  const deleteButton = (what, doomed) =>
    button("Delete", async () => {
      if (!(await ask("Delete", `Delete ${what}? This cannot be undone.`, "Delete"))) return;
      doomed.forEach(remove);
      draw();
    });

  /** @param {{id: string, save: Save}} game */
  const row = ({ id, save }) => {
    const name = `${capitalised(save.mode)}: ${gameName(save)}`;
    const when = new Date(save.updated).toLocaleDateString();
    const play = () => {
      dialog.close();
      resume(save.mode, id);
    };
    return el(
      "li",
      {},
      el(
        "span",
        {},
        name,
        el("small", {}, `${counted(save.moves.length, "move")}, ${duration(save.elapsed)}, ${when}`),
      ),
      button("Resume", play),
      id !== recall(save.mode) && deleteButton(`this game (${name})`, [`game:${id}`]),
    );
  };

  /** @param {File} file */
  const importFile = (file) =>
    dialog.busy.run("Importing…", async (options) => {
      const { imported, refused } = await importAll(await readFile(file), options);
      const setAside = refused.length ? ` Set aside:\n${firstFew(refused)}` : "";
      draw();
      dialog.say(`Imported ${counted(imported, "item")}.${setAside}`, refused.length ? "bad" : "plain");
    });

  const draw = () => {
    const games = allGames().filter(({ save }) => inProgress(save));
    const aside = keys("aside:");
    const unread = counted(aside.length + lockedTexts().length, "item");
    dialog.show(
      [
        games.length ? el("ul", { class: "rows" }, ...games.map(row)) : el("p", {}, "No game is in progress."),
        aside.length + lockedTexts().length > 0 &&
          el(
            "ul",
            { class: "rows" },
            el(
              "li",
              {},
              el(
                "span",
                {},
                `Set aside: ${unread}`,
                el("small", {}, "Damaged, or from a newer version. Export keeps them."),
              ),
              aside.length > 0 && deleteButton("what was set aside", aside),
            ),
          ),
        el("p", { class: "aside" }, "Export writes all games, records, settings, the queue and the draft to one file."),
      ],
      [
        button("Export", () => download(`pysky-${today()}.json`, exportAll(), "application/json")),
        fileButton("Import", importFile),
      ],
    );
  };
  draw();
  return dialog.closed;
}
