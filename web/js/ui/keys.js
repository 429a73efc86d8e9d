/** The one place that turns a key event into what was meant, whatever the keyboard. */
import { useListener } from "./listening.js";

/**
 * @typedef {object} Key
 * @property {string} name For a table of shortcuts, as "h", "3", "Space" or "Ctrl+Shift+z".
 * @property {number | null} digit
 * @property {boolean} shifted Shift was held, and not merely to reach the digit.
 */

const TEXT_FIELDS = "select, textarea, input:not([type=radio], [type=checkbox], [type=range])";
/** @type {[RegExp, string][]} The keys that work a control while it has the focus. */
const OWN_KEYS = [
  [/^(Enter|Space)$/, ":is(a, button, input):not(.board *)"],
  [/^Arrow/, "input"],
  [/^(Home|End|Page)/, "[type=range]"],
];
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "NumLock"];
/** Safari ends a composition before it sends the Enter that ended it, and only this key code tells. */
const COMPOSING = 229;

/**
 * Null for a modifier alone, and for a key that belongs to an input method.
 * @param {KeyboardEvent} event
 * @returns {Key | null}
 */
function readKey(event) {
  if (event.isComposing || event.keyCode === COMPOSING || MODIFIERS.includes(event.key)) return null;
  const [name, shifted] = meaning(event);
  if (event.altKey) return { name: `Alt+${name}`, digit: null, shifted };
  if (event.ctrlKey || event.metaKey) return { name: `Ctrl+${shifted ? "Shift+" : ""}${name}`, digit: null, shifted };
  return { name, digit: /^\d$/.test(name) ? Number(name) : null, shifted };
}

/**
 * Hears the keys that are meant for the screen: not those typed into a field or a dialog, or that work a control.
 * @param {(key: Key) => boolean} onKey Whether it used the key.
 * @param {boolean} [isFirst] It hears them before any shortcut does.
 */
export function useKeys(onKey, isFirst) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const key = readKey(event);
    const takers = [TEXT_FIELDS, ...OWN_KEYS.flatMap(([names, taker]) => (names.test(key?.name ?? "") ? taker : []))];
    const isTaken = event.defaultPrevented || (event.target instanceof Element && event.target.matches(takers.join()));
    if (key && !isTaken && !document.querySelector("dialog[open]") && onKey(key)) event.preventDefault();
  };
  useListener("keydown", listener, { capture: isFirst });
}

/** @param {Record<string, (() => unknown) | false | null | undefined>} actions By the key's name. */
export function useShortcuts(actions) {
  useKeys(({ name }) => {
    const action = actions[name];
    if (action) action();
    return Boolean(action);
  });
}

/**
 * By the key's character where that says enough, and otherwise by its place.
 * @param {KeyboardEvent} event
 * @returns {[name: string, shifted: boolean]}
 */
function meaning(event) {
  const { key, code, shiftKey } = event;
  const [, group, place] = /^(Digit|Numpad|Key)(.)$/.exec(code) ?? [];
  // On AZERTY the digits themselves need Shift.
  if (/^\d$/.test(key)) return [key, shiftKey && group === "Numpad"];
  if (group === "Digit") return [place, shiftKey];
  // With Num Lock on, only Shift makes these arrows, and Windows hides that it is held.
  if (group === "Numpad" && event.getModifierState("NumLock")) return [place, true];
  // A letter of another script, such as Cyrillic, stands for the Latin one on the same key.
  if (group === "Key" && /[^ -~]/.test(key)) return [place.toLowerCase(), shiftKey];
  // WebKit gives Shift+Tab no name, and the space bar's is only a space.
  if (code === "Tab" || code === "Space") return [code, shiftKey];
  return [key.length === 1 ? key.toLowerCase() : key, shiftKey];
}
