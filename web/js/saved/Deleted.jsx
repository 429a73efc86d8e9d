import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/Button.jsx";
import { t } from "../words/catalogue.js";

/**
 * The row that stands in the place of something deleted. It takes the focus from that row, and gives it back.
 * @param {{name: string, onUndo: () => unknown}} props
 */
export function Deleted({ name, onUndo }) {
  const row = useRef(/** @type {HTMLLIElement | null} */ (null));
  useLayoutEffect(() => {
    if (document.activeElement === document.body) row.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);
  const undo = () => {
    const [list, before] = [row.current?.parentElement, row.current?.previousElementSibling];
    onUndo();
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
