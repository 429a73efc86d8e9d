import { call } from "../engine/engine.js";
import { catalogue } from "../game/catalogue.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, select } from "../ui/dom.js";
import { copy, linkTo } from "../ui/files.js";

/** @type {Record<string, string>} */
const FORMAT_NAMES = {
  clues: "Clues (42 school)",
  queue: "Queue line (SkyscraperGame)",
  towers: "Towers ID",
  puzzlink: "puzz.link address",
  codewars: "Codewars array",
  grid: "Drawn grid",
  json: "JSON",
};
const LINK_NAMES = { classic: "Link to Classic", proof: "Link to Proof", workshop: "Link to the Workshop" };

/** @param {string} puzzle */
export async function showCopy(puzzle) {
  const dialog = new Dialog("Copy the puzzle");
  const { formats } = await catalogue();
  /** @type {[string, string][]} */
  const named = formats.map((name) => [name, FORMAT_NAMES[name] ?? name]);
  const menu = select([...named, ...Object.entries(LINK_NAMES)], "towers");
  const box = el("textarea", { rows: 8, readonly: true });
  const write = () => {
    const choice = menu.value;
    box.value = "";
    dialog.say("");
    return dialog.busy.run("Writing…", async (options) => {
      box.value =
        choice in LINK_NAMES
          ? linkTo(await call("link.write", { puzzle, mode: choice }, options))
          : await call("text.write", { puzzle, format: choice }, options);
    });
  };
  menu.addEventListener("change", write);
  dialog.show(
    [field("Format", menu), field("Text", box)],
    [button("Copy", () => box.value && copy(box.value, "Text", dialog), { primary: true })],
  );
  await write();
}
