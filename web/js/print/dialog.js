/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { sizeAndLevel } from "../game/catalogue.js";
import { changePrinting, printing } from "../store/printing.js";
import { queueText } from "../store/queue.js";
import { addSeen } from "../store/seen.js";
import { settings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, numberInput, select, setChoices } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { counted, firstFew, sizeName } from "../ui/words.js";
import { clearSheets, printSheets } from "./sheets.js";

const MAX_PACK = 200;

/**
 * The dialog stays open after printing, so that the same pages can be printed again or in another layout.
 * @param {string | undefined} puzzle
 */
export async function showPrint(puzzle) {
  const dialog = new Dialog("Print").show([]);
  const kept = printing();
  const menus = await dialog.busy.run("Starting Python…", () => sizeAndLevel(kept.size ? kept : settings()));
  if (!menus) return;
  const source = select([]);
  const count = numberInput(kept.count, 1, MAX_PACK);
  const recipe = el("div", { class: "inline" });
  recipe.append(field("Puzzles", count), field("Size", menus.size), field("Level", menus.level));
  const title = el("input", { value: kept.title, maxlength: 80 });
  const perPage = select([1, 2, 4, 6], kept.perPage);
  const paper = select(Object.entries({ a4: "A4", letter: "Letter" }), kept.paper);
  const answers = el("input", { type: "checkbox", checked: kept.answers });
  const layout = () => ({ title: title.value, perPage: Number(perPage.value), paper: paper.value });

  /** @param {string} chosen */
  const offerSources = (chosen) => {
    const { pack, packName } = printing();
    const last = pack ? { last: `The last pack: ${packName}` } : {};
    setChoices(
      source,
      Object.entries({ current: "This puzzle", queue: "The queue", pack: "A new pack", ...last }),
      chosen,
    );
    recipe.hidden = source.value !== "pack";
    saveSvg.hidden = source.value !== "current";
  };

  const keepChoices = () => {
    const amount = count.validity.valid ? { count: count.valueAsNumber } : {};
    changePrinting({ source: source.value, ...amount, ...menus.value(), ...layout(), answers: answers.checked });
  };

  /** @param {JobOptions} options */
  const makePack = async (options) => {
    const { size, level } = menus.value();
    const made = await call("make", { size, level, count: count.valueAsNumber }, options);
    changePrinting({
      pack: made.join("\n"),
      packName: `${counted(made.length, "puzzle")}, ${sizeName(size)} ${level}`,
    });
    offerSources("last");
  };

  const print = async () => {
    if (!recipe.hidden && !dialog.isValid()) return;
    const drawn = await dialog.busy.run("Preparing the pages…", async (options) => {
      if (source.value === "pack") await makePack(options);
      const text = { current: puzzle, queue: queueText(), last: printing().pack }[source.value] ?? "";
      return call("print.draw", { text, answers: answers.checked }, options);
    });
    if (!drawn) return;
    dialog.say(drawn.errors.length ? `Not printed:\n${firstFew(drawn.errors)}` : "", "bad");
    const answered = answers.checked ? drawn.figures.map(({ id }) => id) : [];
    addSeen({ helped: answered, revealed: answered });
    await printSheets(drawn.figures, layout());
  };

  const saveSvg = button("Save as SVG", () =>
    dialog.busy.run("Drawing…", async (options) => {
      if (puzzle)
        download("skyscrapers.svg", await call("print.svg", { puzzle, title: title.value }, options), "image/svg+xml");
    }),
  );
  offerSources(kept.source);
  source.addEventListener("change", () => offerSources(source.value));
  dialog.element.addEventListener("input", () => {
    dialog.say("");
    clearSheets();
  });
  dialog.element.addEventListener("change", keepChoices);
  dialog.closed.then(keepChoices).then(clearSheets);
  dialog.show(
    [
      field("What to print", source),
      recipe,
      field("Title", title),
      el("div", { class: "inline" }, field("To a page", perPage), field("Paper", paper)),
      field("Answer key, on its own pages", answers),
    ],
    [saveSvg, button("Print", print, { primary: true })],
  );
  source.focus();
}
