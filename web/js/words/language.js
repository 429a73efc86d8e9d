// Chooses the language, and fetches its catalogue.

import { computed, effect } from "@preact/signals";
import { catalogue } from "./catalogue.js";

/**
 * The locale to use: the browser's first that is in the chosen language, or with none chosen in any that the game has.
 * @param {string} chosen A language's code, or "".
 * @param {readonly string[]} preferred The browser's locales.
 * @param {string[]} available The codes of the languages.
 */
export function localeFor(chosen, preferred, available) {
  const wanted = available.includes(chosen) ? [chosen] : available;
  const found = preferred.find((locale) => wanted.includes(locale.split("-")[0]));
  // A system may report a locale such as "en-US@posix", which the platform's formats refuse.
  return found?.match(/^\w+(-[A-Z]{2}\b)?/)?.[0] ?? wanted[0];
}

/**
 * It resolves once there is a language to draw the page in. Where a catalogue cannot be had, the one in use stays.
 * @param {() => string} chosen Reads the setting.
 * @param {(error: unknown) => void} onError
 * @returns {Promise<void>}
 */
export function followLanguage(chosen, onError) {
  const wanted = computed(() => localeFor(chosen(), navigator.languages, ["en", ...Object.keys(LANGUAGES)]));
  const load = async (/** @type {string} */ locale) => {
    const [code] = locale.split("-");
    const entries = code === "en" ? {} : await (await fetch(new URL(LANGUAGES[code].path, import.meta.url))).json();
    if (locale !== wanted.peek()) return;
    document.documentElement.lang = code;
    catalogue.value = { locale, entries };
  };
  return new Promise((resolve) => {
    effect(() => {
      load(wanted.value).catch(onError).finally(resolve);
    });
  });
}
