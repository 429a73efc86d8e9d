/** @import { Credit, PackPart } from "../bridge.js" */
/** @import { PageSetup } from "../store/printing.js" */
/** @import { JobOptions } from "../types.js" */
import { call } from "../engine/engine.js";
import { changePrinting, printing } from "../store/printing.js";
import { queueText } from "../store/queue.js";
import { addSeen } from "../store/seen.js";
import { settings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, select, setChoices, setUsable } from "../ui/dom.js";
import { download } from "../ui/files.js";
import { firstFew } from "../ui/words.js";
import { showPackLinks } from "./links.js";
import { PackParts } from "./parts.js";
import { clearSheets, printSheets } from "./sheets.js";

const FIRST_COUNT = 6;

/** The fields that say how the pages look. */
class SetupFields {
  #title = el("input", { maxlength: 80 });
  #perPage = select([1, 2, 4, 6]);
  #paper = select(Object.entries({ a4: "A4", letter: "Letter" }));
  #explained = el("input", { type: "checkbox" });
  #answers = el("input", { type: "checkbox" });
  titleField = field("Title", this.#title);
  elements = [
    this.titleField,
    el("div", { class: "inline" }, field("To a page", this.#perPage), field("Paper", this.#paper)),
    field("A page of rules, with a worked example", this.#explained),
    field("Answer key, on its own pages", this.#answers),
  ];

  /** @returns {PageSetup} */
  get value() {
    return {
      title: this.#title.value.trim(),
      perPage: Number(this.#perPage.value),
      paper: this.#paper.value,
      explained: this.#explained.checked,
      answers: this.#answers.checked,
    };
  }

  set value({ title, perPage, paper, explained, answers }) {
    [this.#title.value, this.#perPage.value, this.#paper.value] = [title, String(perPage), paper];
    [this.#explained.checked, this.#answers.checked] = [explained, answers];
  }
}

/** @returns {PackPart[]} */
function keptParts() {
  const [{ parts }, { size, level, rules, style }] = [printing(), settings()];
  return parts.length ? parts : [{ count: FIRST_COUNT, size, level, rules, style }];
}

/** It stays open after printing, so that the same pages can be printed again or in another layout. */
class PrintDialog {
  #source = select([]);
  #setup = new SetupFields();
  #saveSvg = button("Save as SVG", () => this.#download());
  #link = button("Link to play", () => this.#share());
  #printButton = button("Print", () => this.#print(), { primary: true });

  /**
   * @param {Dialog} dialog
   * @param {PackParts} parts
   * @param {string} puzzle
   * @param {Credit} credit
   */
  constructor(dialog, parts, puzzle, credit) {
    this.dialog = dialog;
    this.parts = parts;
    this.puzzle = puzzle;
    this.credit = credit;
    parts.onChange = () => this.#offerActions();
    this.#setup.value = printing().setup;
    this.#offerSources(printing().source);
    this.#source.addEventListener("change", () => this.#offerSources(this.#source.value));
    dialog.element.addEventListener("input", () => {
      dialog.say("");
      clearSheets();
    });
    dialog.element.addEventListener("change", () => this.#keepChoices());
    dialog.closed.then(clearSheets).then(() => this.#keepChoices());
    dialog.show(
      [field("What to print", this.#source), parts.element, ...this.#setup.elements],
      [this.#saveSvg, this.#link, this.#printButton],
    );
    this.#source.focus();
  }

  /** @param {string} chosen */
  #offerSources(chosen) {
    const { pack, packName, packSetup } = printing();
    const last = pack.length ? { last: `The last pack: ${packName}` } : {};
    const sources = { current: "This puzzle", queue: "The queue", pack: "A new pack", ...last };
    setChoices(this.#source, Object.entries(sources), chosen);
    const source = this.#source.value;
    if (source === "last") this.#setup.value = packSetup;
    this.parts.element.hidden = source !== "pack";
    this.#saveSvg.hidden = source !== "current";
    this.#link.hidden = source !== "pack" && source !== "last";
    this.#setup.titleField.hidden = source === "current" && Boolean(this.credit.title);
    this.#offerActions();
  }

  #offerActions() {
    const possible = this.#source.value !== "pack" || this.parts.possible;
    for (const action of [this.#link, this.#printButton]) setUsable(action, possible);
  }

  async #keepChoices() {
    changePrinting({ source: this.#source.value, setup: this.#setup.value });
    const parts = this.#source.value === "pack" && (await this.parts.settled());
    if (parts) changePrinting({ parts });
  }

  /** The puzzle's own title and author, where it is printed alone. */
  get #heading() {
    return { title: this.#setup.value.title, ...(this.#source.value === "current" ? this.credit : {}) };
  }

  /**
   * Makes a new pack, if that is what is chosen, and says where it falls short. Null where it cannot be asked for.
   * @param {JobOptions} options
   */
  async #makePack(options) {
    if (this.#source.value !== "pack") return [];
    const parts = this.dialog.isValid() && (await this.parts.settled());
    if (!parts) return null;
    const { puzzles, levels, name, shortfalls } = await call("print.pack", { parts }, options);
    changePrinting({ parts, pack: puzzles, packLevels: levels, packName: name, packSetup: this.#setup.value });
    this.#offerSources("last");
    await this.#keepChoices();
    return shortfalls;
  }

  async #print() {
    const setup = this.#setup.value;
    const drawn = await this.dialog.busy.run("Preparing the pages…", async (options) => {
      const shortfalls = await this.#makePack(options);
      if (!shortfalls) return undefined;
      const [{ pack, packLevels }, source] = [printing(), this.#source.value];
      if (source === "last") changePrinting({ packSetup: setup });
      const text = { current: this.puzzle, queue: queueText(), last: pack.join("\n") }[source] ?? "";
      const request = { text, ...setup, levels: source === "last" ? packLevels : null };
      return { shortfalls, printout: await call("print.draw", request, options) };
    });
    if (!drawn) return;
    const { shortfalls, printout } = drawn;
    const unread = printout.errors.length ? [`Not printed:\n${firstFew(printout.errors)}`] : [];
    this.dialog.say([...shortfalls, ...unread].join("\n"), "bad");
    const answered = setup.answers
      ? printout.sheets.flatMap(({ figures }) => figures.flatMap(({ id }) => id ?? []))
      : [];
    addSeen({ helped: answered, revealed: answered });
    await printSheets(printout, setup, this.#heading);
  }

  async #share() {
    const shortfalls = await this.dialog.busy.run("Making the pack…", (options) => this.#makePack(options));
    if (!shortfalls) return;
    this.dialog.say(shortfalls.join("\n"), "bad");
    await showPackLinks(printing().pack);
  }

  #download() {
    return this.dialog.busy.run("Drawing…", async (options) => {
      const picture = await call("print.svg", { puzzle: this.puzzle, credit: this.#heading }, options);
      download("skyscrapers.svg", picture, "image/svg+xml");
    });
  }
}

/** @param {{puzzle: string, credit?: Credit} | null} current */
export async function showPrint(current) {
  const dialog = new Dialog("Print").show([]);
  const parts = await dialog.busy.run("Starting Python…", () => PackParts.open(keptParts()));
  if (parts) new PrintDialog(dialog, parts, current?.puzzle ?? "", current?.credit ?? {});
}
