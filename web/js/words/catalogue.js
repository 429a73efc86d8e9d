// The page's side of the catalogue. A message, from Python or from here, is an English key and its slots
// (see pysky/messages.py). Whatever words one while it is drawn is drawn again when the language changes.

/** @import { Cell, Clue, Height, Message } from "../bridge.js" */
import { signal } from "@preact/signals";

/**
 * @typedef {Message["slots"][string]} Slot
 * @typedef {string | Height | Clue | Cell} Part A stretch of text, or something that is drawn as a chip.
 * @typedef {Message | string | (Message | string)[]} Said One sentence or several. A string is worded already.
 */

export const PARK = -1;
const PLURAL_CATEGORIES = ["zero", "one", "two", "few", "many", "other"];

/** The language in use. `entries` has the forms of each English key, and is empty for English itself. */
export const catalogue = signal({ locale: "en-GB", entries: /** @type {Record<string, string[]>} */ ({}) });

/**
 * @param {string} text
 * @param {Message["slots"]} [slots]
 * @returns {Message}
 */
export function say(text, slots = {}) {
  return { kind: "Message", text, slots, plural: null };
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Message["slots"]} [slots]
 * @returns {Message}
 */
export function sayCount(singular, plural, count, slots = {}) {
  return { kind: "Message", text: singular, slots: { count, ...slots }, plural };
}

/**
 * An entry in the player's language. The text must be a literal string, and a whole sentence or label.
 * @param {string} text
 * @param {Message["slots"]} [slots]
 */
export function t(text, slots) {
  return worded(say(text, slots));
}

/**
 * The same for an entry with a `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Message["slots"]} [slots]
 */
export function tn(singular, plural, count, slots) {
  return worded(sayCount(singular, plural, count, slots));
}

/**
 * Plain text, with each chip spelt out.
 * @param {Said} said
 * @returns {string}
 */
export function worded(said) {
  return partsOf(said).map(spelt).join("");
}

/**
 * @param {Part} part
 * @returns {string}
 */
export function spelt(part) {
  if (typeof part === "string") return part;
  if (part.kind === "Cell") return t("row {row}, column {column}", { row: part.row + 1, column: part.column + 1 });
  return part.kind === "Height" ? symbolName(part.value) : String(part.value);
}

/** @param {number} symbol A height, or PARK. */
export function symbolName(symbol) {
  return symbol === PARK ? t("park") : String(symbol);
}

/**
 * @param {Slot | Said} said
 * @returns {Part[]}
 */
export function partsOf(said) {
  const { locale } = catalogue.value;
  const space = /^(ja|zh)\b/.test(locale) ? [] : [" "];
  if (Array.isArray(said)) return said.flatMap((one, index) => (index ? [...space, ...partsOf(one)] : partsOf(one)));
  if (typeof said === "string") return [said];
  if (typeof said === "number") return [said < 1000 ? String(said) : said.toLocaleString(locale)];
  if (said.kind === "Message") return filled(formOf(said), said.slots);
  if (said.kind !== "Listing") return [said];
  // The English here is British, which has no comma before the last item.
  const format = new Intl.ListFormat(locale.replace(/^en\b.*/, "en-GB"), {
    type: said.joiner === "and" ? "conjunction" : "disjunction",
  });
  const items = [...said.items];
  return format
    .formatToParts(said.items.map((item) => partsOf(item).map(spelt).join("")))
    .flatMap(({ type, value }) => (type === "element" ? partsOf(items.shift() ?? "") : [value]));
}

/** @param {Message} message */
function formOf({ text, plural, slots }) {
  const { locale, entries } = catalogue.value;
  const forms = Object.hasOwn(entries, text) ? entries[text] : null;
  if (!plural) return forms?.[0] ?? text;
  if (!forms) return slots.count === 1 ? text : plural;
  // A PO file has its forms in the order of these categories, and may merge the last ones.
  const rules = new Intl.PluralRules(locale);
  const used = PLURAL_CATEGORIES.filter((name) => rules.resolvedOptions().pluralCategories.some((one) => one === name));
  return forms[Math.min(used.indexOf(rules.select(Number(slots.count))), forms.length - 1)];
}

/**
 * A slot that is written with a capital starts its value with one.
 * @param {string} form
 * @param {Message["slots"]} slots
 * @returns {Part[]}
 */
function filled(form, slots) {
  return form.split(/\{(\w+)\}/).flatMap((piece, index) => {
    if (index % 2 === 0) return piece ? [piece] : [];
    const name = piece.toLowerCase();
    const parts = partsOf(slots[name] ?? `{${piece}}`);
    const [first] = parts;
    if (name !== piece && typeof first === "string") parts[0] = first.charAt(0).toUpperCase() + first.slice(1);
    return parts;
  });
}
