// A stored item is a signal that holds JSON, and that follows what other browser tabs store.

/** @import { ReadonlySignal } from "@preact/signals" */
/** @import { Operations } from "../bridge.js" */
import { batch, computed, signal, untracked } from "@preact/signals";
import { call } from "../engine/engine.js";
import { notify } from "../ui/notices.js";
import { say } from "../words/catalogue.js";
import { ASIDE, CACHE, keepUntilCopied, readers, readText, unlessThrown, writeTexts } from "./storage.js";

/**
 * `fresh` reads storage again, since word of another tab's change may still be on its way. Setting null deletes it.
 * @template T
 * @typedef {ReadonlySignal<T> & {fresh: () => T, set: (value: T | null) => void}} Stored
 */

/**
 * The item under a key. One that is not like the model is set aside, and the fallback takes its place.
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @param {unknown} [model]
 * @returns {Stored<T>}
 */
export function stored(key, fallback, model = fallback) {
  if (readers.has(key)) return /** @type {Stored<T>} */ (readers.get(key));
  const value = signal(fallback);
  /** @type {string | null} */
  let lastText = null;
  const fresh = () => {
    const text = readText(key);
    if (text === lastText) return value.peek();
    lastText = text;
    const read = unlessThrown(() => JSON.parse(text ?? "null"));
    const isWhole = isLike(read, model);
    value.value = isWhole ? read : fallback;
    if (!isWhole && !key.startsWith(CACHE)) setAside(key, say("It is damaged."));
    return value.peek();
  };
  const set = (/** @type {T | null} */ next) =>
    batch(() => {
      lastText = next === null ? null : JSON.stringify(next);
      value.value = next ?? fallback;
      writeTexts({ [key]: lastText });
    });
  const item = Object.assign(value, { fresh, set });
  readers.set(key, item);
  untracked(fresh);
  return item;
}

/**
 * Choices, of which only those that the player has changed are stored. One that is not like its model has its default.
 * @template {Record<string, unknown>} T
 * @param {string} key
 * @param {T} defaults They are the models too, but for those in `models`.
 * @param {Record<string, unknown>} models
 */
export function storedChoices(key, defaults, models) {
  const changed = stored(key, {});
  const isSound = (/** @type {[string, unknown]} */ [name, value]) => isLike(value, models[name] ?? defaults[name]);
  return {
    choices: computed(() => ({ ...defaults, ...Object.fromEntries(Object.entries(changed.value).filter(isSound)) })),
    change: (/** @type {Partial<T>} */ changes) => changed.set({ ...changed.fresh(), ...changes }),
  };
}

/**
 * Python's last view of some subject, which a visit can show before Python is up. This script's address changes with
 * each release, so a view of another shape is never drawn.
 * @template View
 * @param {string} name
 * @returns {{keep: (subject: string, view: View) => void, of: (subject: string) => View | undefined}}
 */
export function keptView(name) {
  const release = import.meta.url;
  const kept = stored(CACHE + name, /** @type {any} */ (null), { release: new Set([release]) });
  return {
    keep: (subject, view) => kept.set({ release, subject, view }),
    of: (subject) => (kept.value?.subject === subject ? kept.value.view : undefined),
  };
}

/**
 * Python's answer about what is stored, for the caller to store at once. It starts over if another tab has changed
 * what was asked about.
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {() => Operations[Name]["request"]} read It reads the request from storage.
 * @param {JobOptions} [options]
 * @returns {Promise<Operations[Name]["result"]>}
 */
export async function revise(name, read, options) {
  const request = read();
  const answer = await call(name, request, options);
  return JSON.stringify(read()) === JSON.stringify(request) ? answer : revise(name, read, options);
}

/**
 * Moves an item that cannot be opened out of the way, untouched, and says so.
 * @param {string} key
 * @param {Said} cause
 */
export function setAside(key, cause) {
  const text = readText(key);
  if (text === null) return;
  const copy = `${ASIDE}${newId()}:${key}`;
  keepUntilCopied(key, copy);
  writeTexts({ [copy]: text, [key]: null });
  const what = key.startsWith("game:")
    ? say("A saved game could not be opened.")
    : say("Some saved data could not be opened.");
  notify([what, cause, say("It is set aside untouched, under Saved games.")].flat(), { topic: "aside" });
}

export function newId() {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

/**
 * Whether a value has the types of a model, as far as the page itself relies on them. Python checks the rest.
 * In a model, a list's one element stands for every element, and a Set for any of its members.
 * @param {any} value
 * @param {any} model
 * @returns {boolean}
 */
function isLike(value, model) {
  if (model instanceof Set) return model.has(value);
  if (value?.constructor !== model?.constructor) return false;
  if (Array.isArray(model))
    return model.every((element) => value.every((/** @type {any} */ one) => isLike(one, element)));
  return model?.constructor !== Object || Object.keys(model).every((name) => isLike(value[name], model[name]));
}
