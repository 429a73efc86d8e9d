import { t } from "../words/catalogue.js";
import { Button } from "./Button.jsx";

/** @typedef {{task: import("./tasks.js").Task, busy?: string, onCancel?: () => unknown}} Wait */

/**
 * A task's progress, with Cancel. It fades in late, so that quick work never shows it.
 * @param {Wait} wait
 */
export function Progress({ task, busy = t("Thinking…"), onCancel = () => task.cancel() }) {
  if (!task.isRunning) return null;
  return (
    <div class="progress row">
      <label class="words close">
        {busy}
        <progress value={task.progress.value} />
      </label>
      <Button label={t("Cancel")} look="quiet" run={onCancel} />
    </div>
  );
}
