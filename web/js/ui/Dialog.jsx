/** @import { ComponentChildren } from "preact" */
/** @import { IconName } from "./Icon.jsx" */
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/catalogue.js";
import { closeDialog, openDialog, place } from "./address.js";
import { Button } from "./Button.jsx";
import { NoticeList } from "./NoticeList.jsx";

/** @typedef {{title: string, children: ComponentChildren, wide?: boolean}} DialogProps */

/**
 * A dialog is open while the address names it. Its children are drawn, and do their work, only then.
 * @param {DialogProps & {name: string}} props
 */
export function Dialog({ name, ...props }) {
  return place.value.dialog === name ? <OpenDialog {...props} /> : null;
}

/** @param {DialogProps} props */
function OpenDialog({ title, children, wide }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it is what gives the focus back.
    return () => dialog?.close();
  }, []);
  const onCancel = (/** @type {Event} */ event) => {
    // A file input's own cancel bubbles up to here.
    if (event.target === element.current) closeDialog();
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    const isOnBackdrop = event.target === element.current;
    if (isOnBackdrop) closeDialog();
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does for the keyboard what a click on the backdrop does.
    <dialog
      ref={element}
      class={wide ? "wide" : undefined}
      aria-labelledby={titleId}
      onCancel={onCancel}
      onClick={onClick}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button label={t("Close")} icon="close" look="icon" onClick={closeDialog} />
      </div>
      <NoticeList />
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

/**
 * @typedef {object} MenuItem
 * @property {string} label
 * @property {IconName} icon
 * @property {string} [dialog] The dialog that it opens.
 * @property {() => unknown} [run] What it does, once the menu has closed.
 * @property {boolean} [disabled]
 */

/**
 * A screen's menu, with its button.
 * @param {{items: (MenuItem | false)[]}} props
 */
export function Menu({ items }) {
  const choose = (/** @type {MenuItem} */ { dialog, run }) => {
    if (dialog) return openDialog(dialog);
    closeDialog();
    run?.();
  };
  return (
    <>
      <Button label={t("Menu")} icon="menu" look="icon" onClick={() => openDialog("menu")} />
      <Dialog name="menu" title={t("Menu")}>
        <div class="menu">
          {items.map(
            (item) =>
              item && (
                <Button
                  key={item.label}
                  label={item.label}
                  icon={item.icon}
                  look="item"
                  disabled={item.disabled}
                  onClick={() => choose(item)}
                />
              ),
          )}
        </div>
      </Dialog>
    </>
  );
}
