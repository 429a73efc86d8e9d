/** @import { Catalogue, PackPart } from "../bridge.js" */
import { catalogue } from "../game/catalogue.js";
import { RecipeChooser } from "../game/chooser.js";
import { button, el, field, fill, numberInput } from "../ui/dom.js";
import { counted, sizeName } from "../ui/words.js";

const MAX_PACK = 200;

/** The kinds of puzzle in a pack. One is open to be changed, and the others are a line each. */
export class PackParts {
  element = el("div", { class: "pack-parts" });
  /** Whether the open part can be made. */
  possible = true;
  onChange = () => {};
  #count = numberInput(1, 1, MAX_PACK);
  #open = 0;
  /** @type {RecipeChooser | undefined} */
  #chooser;
  #offered;
  #parts;

  /** @param {PackPart[]} parts At least one. */
  static async open(parts) {
    const list = new PackParts(await catalogue(), parts);
    await list.#show(parts.length - 1);
    return list;
  }

  /**
   * @param {Catalogue} offered
   * @param {PackPart[]} parts
   */
  constructor(offered, parts) {
    this.#offered = offered;
    this.#parts = [...parts];
  }

  /** Null where the open part is not one that can be made; its fields then say why. */
  async settled() {
    const recipe = await this.#chooser?.settled();
    if (!recipe || !this.#count.validity.valid) return null;
    this.#parts[this.#open] = { ...recipe, count: this.#count.valueAsNumber };
    return this.#parts;
  }

  /** @param {number} open */
  async #show(open) {
    const chooser = await RecipeChooser.open(this.#parts[open]);
    [this.#open, this.#chooser] = [open, chooser];
    chooser.watch((possible) => {
      this.possible = possible;
      this.onChange();
    });
    this.#count.valueAsNumber = this.#parts[open].count;
    chooser.element.firstElementChild?.prepend(field("Puzzles", this.#count));
    const rows = this.#parts.map((part, index) => {
      const remove = button("Remove", () => this.#remove(index), { icon: "close", iconOnly: true });
      const content = index === open ? chooser.element : button(this.#name(part), () => this.#turnTo(index));
      return el("div", { class: "pack-part" }, content, this.#parts.length > 1 && remove);
    });
    fill(
      this.element,
      ...rows,
      button("Add another kind", () => this.#turnTo(this.#parts.length)),
    );
  }

  /** @param {number} index Past the last, it is a new part like the open one. */
  async #turnTo(index) {
    if (!this.#count.reportValidity() || !(await this.settled())) return;
    this.#parts[index] ??= this.#parts[this.#open];
    await this.#show(index);
    this.#count.focus();
  }

  /** @param {number} index */
  async #remove(index) {
    await this.settled();
    if (this.#parts.length === 1) return;
    this.#parts.splice(index, 1);
    await this.#show(Math.max(0, this.#open - (index <= this.#open ? 1 : 0)));
  }

  /** @param {PackPart} part */
  #name({ count, size, level, rules, style }) {
    const words = `${rules}-${style}`.split("-");
    const extras = [...this.#offered.rules, ...this.#offered.styles].filter(({ word }) => words.includes(word));
    const kind = [`${sizeName(size)} ${level}`, ...extras.map(({ name }) => name.toLowerCase())];
    return `${counted(count, "puzzle")}: ${kind.join(", ")}`;
  }
}
