import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/catalogue.js";
import { closeDialog } from "./address.js";
import { Button } from "./Button.jsx";
import { NoticeList } from "./NoticeList.jsx";
import { Progress } from "./Progress.jsx";
import { isBusyHere, started } from "./tasks.js";

/**
 * A command's dialog. Its content is drawn, and does its work, only while it is open.
 * @param {{command: Command}} props
 */
export function Dialog({ command: { label, heading = label, content, wide } }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it is what gives the focus back.
    return () => dialog?.close();
  }, []);
  // A click on the backdrop has the dialog itself as its target. A file input's own cancel does not.
  const close = (/** @type {Event} */ event) => event.target === element.current && closeDialog();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does for the keyboard what a click on the backdrop does.
    <dialog ref={element} class={wide ? "wide" : undefined} aria-labelledby={titleId} onCancel={close} onClick={close}>
      <div class="dialog-head bar">
        <h2 id={titleId} class="words">
          {heading}
        </h2>
        <Button label={t("Close")} icon="close" look="icon" run={closeDialog} />
      </div>
      <NoticeList />
      <div class="dialog-body stack">{content}</div>
      {isBusyHere() && <Progress {...started} />}
    </dialog>
  );
}
