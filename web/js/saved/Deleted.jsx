// Deleting what is stored. It can be undone until the page is reloaded.

import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { keys, readText, writeTexts } from "../store/storage.js";
import { Button } from "../ui/Button.jsx";
import { t } from "../words/catalogue.js";

const bin = signal(/** @type {Record<string, string | null>} */ ({}));

/** The key and the text of each item that was deleted, and has not come back. */
export const deleted = computed(() => Object.entries(bin.value).filter(([key]) => !keys.value.includes(key)));

/** @param {string[]} doomed Their keys. */
export function deleteItems(doomed) {
  bin.value = { ...bin.value, ...Object.fromEntries(doomed.map((key) => [key, readText(key)])) };
  writeTexts(Object.fromEntries(doomed.map((key) => [key, null])));
}

/**
 * The row that stands in the place of something deleted. It takes the focus from that row, and gives it back.
 * @param {{name: string, items: typeof deleted.value}} props
 */
export function Deleted({ name, items }) {
  const row = useRef(/** @type {HTMLLIElement | null} */ (null));
  useLayoutEffect(() => {
    if (document.activeElement === document.body) row.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);
  const undo = () => {
    const [list, before] = [row.current?.parentElement, row.current?.previousElementSibling];
    writeTexts(Object.fromEntries(items));
    requestAnimationFrame(() => (before?.nextElementSibling ?? list)?.querySelector("button")?.focus());
  };
  const text = t("Deleted: {name}", { name });
  return (
    <li ref={row} class="deleted">
      <span>{text}</span>
      <Button label={t("Restore")} icon="undo" look="quiet" aria-description={text} onClick={undo} />
    </li>
  );
}
