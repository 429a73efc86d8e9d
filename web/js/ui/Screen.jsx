/** @import { ComponentChildren } from "preact" */
/** @import { Fields } from "./address.js" */
/** @import { Task } from "./tasks.js" */
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/catalogue.js";
import { place, placeAt, returnTo } from "./address.js";
import { Button } from "./Button.jsx";

/**
 * @typedef {object} ScreenProps
 * @property {string} title
 * @property {ComponentChildren} [subtitle]
 * @property {Fields | null} [parent] Where the back button leads, unless the address has a `back`. Null for no button.
 * @property {string} [backLabel] It is written beside the arrow.
 * @property {ComponentChildren} [actions] The buttons at the end of the header.
 */

/**
 * The frame of every screen: a header with the way back, and the screen's own content.
 * @param {ScreenProps & {kind?: string, children: ComponentChildren}} props `kind` is a class. A "page" scrolls.
 */
export function Screen({ title, subtitle, parent = { home: "" }, backLabel, actions, kind = "page", children }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    document.title = `${title} · pysky`;
  }, [title]);
  // A new screen starts a screen reader and the Tab key at its top.
  useLayoutEffect(() => heading.current?.focus(), []);
  const { back } = place.value;
  const way = back ? placeAt(back) : parent;
  return (
    <div class={`screen ${kind}`}>
      <header>
        {way && (
          <Button
            label={backLabel ?? t("Back")}
            icon="back"
            look={backLabel ? "quiet" : "icon"}
            onClick={() => returnTo(way)}
          />
        )}
        <div class="titles">
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <div class="subtitle">{subtitle}</div>}
        </div>
        {actions}
      </header>
      <main>{children}</main>
    </div>
  );
}

/**
 * A task's progress, with Cancel. It fades in late, so that quick work never shows it.
 * @param {{task: Task, label: string, onCancel?: () => unknown}} props
 */
export function Progress({ task, label, onCancel = () => task.cancel() }) {
  if (!task.isRunning) return null;
  return (
    <div class="progress">
      <label>
        {label}
        <progress value={task.progress.value} />
      </label>
      <Button label={t("Cancel")} look="quiet" onClick={onCancel} />
    </div>
  );
}
