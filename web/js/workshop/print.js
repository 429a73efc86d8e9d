/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { sizeAndLevel } from "../game/catalogue.js";
import { queueText } from "../store/queue.js";
import { settings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, numberInput, select } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { notify } from "../ui/notices.js";
import { firstFew } from "../ui/words.js";
import { printSheets } from "./sheets.js";

const MAX_PACK = 200;

/** @param {string | undefined} puzzle */
export async function showPrint(puzzle) {
  const dialog = new Dialog("Print").show([]);
  const menus = await dialog.busy.run("Starting Python…", () => sizeAndLevel(settings()));
  if (!menus) return;
  const source = select(Object.entries({ current: "This puzzle", queue: "The queue", pack: "A new pack" }));
  const count = numberInput(6, 1, MAX_PACK);
  const pack = el("div", { class: "inline", hidden: true });
  pack.append(field("Puzzles", count), field("Size", menus.size), field("Level", menus.level));
  const title = el("input", { value: "Skyscrapers", maxlength: 80 });
  const perPage = select([1, 2, 4, 6]);
  const paper = select(
    Object.entries({ a4: "A4", letter: "Letter" }),
    /-(US|CA)$/.test(navigator.language) ? "letter" : "a4",
  );
  const answers = el("input", { type: "checkbox", checked: true });

  /** @param {JobOptions} options */
  const chosenText = async (options) => {
    if (source.value !== "pack") return (source.value === "queue" ? queueText() : puzzle) ?? "";
    return (await call("make", { ...menus.value(), count: count.valueAsNumber }, options)).join("\n");
  };

  const print = async () => {
    if (!pack.hidden && !dialog.isValid()) return;
    const drawn = await dialog.busy.run("Preparing the pages…", async (options) =>
      call("print.draw", { text: await chosenText(options), answers: answers.checked }, options),
    );
    if (!drawn) return;
    dialog.close();
    if (drawn.errors.length) notify(`Not printed:\n${firstFew(drawn.errors)}`);
    await printSheets(drawn.figures, { title: title.value, perPage: Number(perPage.value), paper: paper.value });
  };

  const saveSvg = button("Save as SVG", () =>
    dialog.busy.run("Drawing…", async (options) => {
      download("skyscrapers.svg", await call("print.svg", { puzzle, title: title.value }, options), "image/svg+xml");
    }),
  );
  source.addEventListener("change", () => {
    pack.hidden = source.value !== "pack";
    saveSvg.hidden = source.value !== "current";
  });
  dialog.show(
    [
      field("What to print", source),
      pack,
      field("Title", title),
      el("div", { class: "inline" }, field("To a page", perPage), field("Paper", paper)),
      field("Answer key, on its own pages", answers),
    ],
    [saveSvg, button("Print", print, { primary: true })],
  );
  source.focus();
}
