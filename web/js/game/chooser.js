/** Choosing a kind of puzzle. Rules and styles are each a text of words, joined by "-". */
/** @import { Catalogue, RuleView } from "../bridge.js" */
/** @import { Child } from "../ui/dom.js" */
import { rulePicture } from "../board/rules.js";
import { call } from "../engine/engine.js";
import { el, field, select, setChoices } from "../ui/dom.js";
import { report } from "../ui/notices.js";
import { range, sizeChoices, wordChoices } from "../ui/words.js";
import { catalogue } from "./catalogue.js";

/**
 * @typedef {object} Recipe
 * @property {number} size
 * @property {string} level Empty for a puzzle by percentages, which has no style either.
 * @property {string} rules
 * @property {string} style
 *
 * @typedef {Omit<RuleView, "kind">} Option
 */

/** A row with a tick box. Where it has several forms, as parks have, a menu of numbers picks one. */
class OptionRow {
  /**
   * @param {Option[]} forms
   * @param {string[]} chosen
   * @param {Child} [picture]
   */
  constructor(forms, chosen, picture) {
    const place = forms.findIndex(({ word }) => chosen.includes(word));
    const [{ name }] = forms;
    const sentence = el("span");
    this.forms = forms;
    this.box = el("input", { type: "checkbox", checked: place >= 0, "aria-label": name });
    this.menu = select(range(1, forms.length), place + 1, { "aria-label": `Number of ${name.toLowerCase()}` });
    const label = el("label", { class: "rule" }, this.box, picture, el("span", {}, el("b", {}, name), sentence));
    this.element = el("div", { class: "option" }, label, forms.length > 1 && this.menu);
    const describe = () => {
      sentence.textContent = forms[this.menu.selectedIndex].sentence;
      this.box.setAttribute("aria-description", sentence.textContent);
    };
    this.menu.addEventListener("change", () => {
      this.box.checked = true;
      describe();
    });
    describe();
  }

  get chosen() {
    return this.box.checked ? [this.forms[this.menu.selectedIndex]] : [];
  }
}

/** Rows that fold away behind a line that names what is ticked. */
class Options {
  /**
   * @param {string} title
   * @param {string} none What to call it when nothing is ticked.
   * @param {OptionRow[]} rows
   * @param {() => void} [onChange]
   */
  constructor(title, none, rows, onChange) {
    const names = el("b");
    this.rows = rows;
    const summary = el("summary", {}, `${title}: `, names);
    this.element = el("details", { class: "options", name: "options" }, summary, ...rows.map((row) => row.element));
    const summarise = () => {
      names.textContent = this.#chosen.map(({ name }) => name).join(", ") || none;
    };
    this.element.addEventListener("change", () => {
      summarise();
      onChange?.();
    });
    summarise();
  }

  get #chosen() {
    return this.rows.flatMap((row) => row.chosen);
  }

  get value() {
    return this.#chosen.map(({ word }) => word).join("-");
  }
}

export class RulesChooser extends Options {
  /**
   * @param {Catalogue} offered
   * @param {string} chosen
   * @param {() => void} [onChange]
   */
  constructor({ rules }, chosen, onChange) {
    const rows = [...new Set(rules.map(({ kind }) => kind))].map((kind) => {
      const forms = rules.filter((rule) => rule.kind === kind);
      return new OptionRow(forms, chosen.split("-"), rulePicture(forms[0]));
    });
    super("Rules", "Classic", rows, onChange);
  }
}

/** Size, level, rules and style. The menus hold only what can be made, and a note says why a choice had to move. */
export class RecipeChooser {
  #size = select([]);
  #level = select([]);
  #note = el("p", { class: "chooser-note", "aria-live": "polite" });
  /** The size and level last picked by hand, which return once a rule or style no longer bars them. */
  #wish;
  #rules;
  #style;
  #onChange;
  #asking = Promise.resolve();
  /** @type {((possible: boolean) => void) | undefined} */
  #watcher;

  /**
   * @param {Recipe} recipe
   * @param {{onChange?: () => void}} [options] It is told once the menus have followed a change.
   */
  static async open(recipe, options = {}) {
    const chooser = new RecipeChooser(await catalogue(), recipe, options.onChange);
    await chooser.#refresh();
    return chooser;
  }

  /**
   * @param {Catalogue} offered
   * @param {Recipe} recipe
   * @param {() => void} [onChange]
   */
  constructor(offered, { size, level, rules, style }, onChange) {
    this.#wish = { size, level };
    this.#onChange = onChange;
    this.#rules = new RulesChooser(offered, rules, () => this.#changed());
    const styles = level ? offered.styles.map((option) => new OptionRow([option], style.split("-"))) : [];
    this.#style = new Options("Style", "Any", styles, () => this.#changed());
    for (const menu of [this.#size, this.#level]) {
      menu.addEventListener("change", () => {
        this.#wish = { size: Number(this.#size.value), level: this.#level.value };
        this.#changed();
      });
    }
    this.element = el(
      "div",
      { class: "chooser" },
      el("div", { class: "inline" }, field("Size", this.#size), level && field("Level", this.#level)),
      this.#rules.element,
      level && this.#style.element,
      this.#note,
    );
  }

  /** @returns {Recipe} */
  get value() {
    const [rules, style] = [this.#rules.value, this.#style.value];
    return { size: Number(this.#size.value), level: this.#level.value, rules, style };
  }

  /** The recipe, once the menus have followed every change; null where nothing of the kind can be made. */
  async settled() {
    await this.#asking;
    if (!this.#size.value) this.#note.scrollIntoView({ block: "nearest" });
    return this.#size.value ? this.value : null;
  }

  /** @param {(possible: boolean) => void} watcher Told, now and after each change, whether anything can be made. */
  watch(watcher) {
    this.#watcher = watcher;
    watcher(Boolean(this.#size.value));
  }

  #changed() {
    this.#asking = this.#asking.then(() => this.#refresh().catch(report));
    this.#asking.then(this.#onChange);
  }

  async #refresh() {
    const [wish, { rules, style }] = [this.#wish, this.value];
    const offer = await call("offer", { size: wish.size, level: wish.level || null, rules, style });
    if (wish !== this.#wish) return;
    setChoices(this.#size, sizeChoices(offer.sizes), offer.size);
    setChoices(this.#level, wordChoices(offer.levels), offer.level ?? "");
    for (const menu of [this.#size, this.#level]) menu.disabled = !offer.sizes.length;
    this.#note.textContent = offer.note;
    this.#watcher?.(offer.sizes.length > 0);
  }
}
