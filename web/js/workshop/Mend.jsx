// For a puzzle with no solution: the changes of one number that would give it one.

/** @import { DraftView, MendView } from "../bridge.js" */
/** @import { Editor } from "./editor.js" */
import { closeDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useAnswer } from "../ui/tasks.js";
import { symbolName, t, worded } from "../words/catalogue.js";
import { explain } from "./ways.jsx";

/** @param {MendView} mend */
export function mendLabel({ change: { type, value }, old }) {
  const slots = { old: symbolName(old), value: symbolName(value) };
  if (type === "enter") return t("The {old} is mine", slots);
  return value ? t("Change {old} to {value}", slots) : t("Remove the {old}", slots);
}

/** @param {{view: DraftView, editor: Editor, entering?: boolean}} props */
export function MendDialog({ view, editor, entering }) {
  const isOpen = place.value.dialog === "mend";
  const { value: mends, task } = useAnswer("workshop.mends", isOpen ? { draft: view.draft, entering } : null);
  const take = (/** @type {MendView} */ { change }) => {
    closeDialog();
    editor.edit(change);
  };
  return (
    <Dialog name="mend" title={t("Mend it")}>
      <Progress task={task} label={t("Thinking…")} onCancel={closeDialog} />
      <p aria-live="polite">
        {mends &&
          (mends.length
            ? t("Any one of these gives it a solution. The likeliest is first.")
            : t("No change to a single number was found that mends it. Check the boxed numbers, and the rules."))}
      </p>
      <div class="menu mends">
        {mends?.map((mend, index) => (
          <button key={index} type="button" class="button item" onClick={() => take(mend)}>
            <span>
              <b>{mendLabel(mend)}</b> <small>{worded(mend.name)}</small>
            </span>{" "}
            <small>{mend.isUnique ? t("one solution") : t("several solutions")}</small>
          </button>
        ))}
      </div>
      <div class="actions">
        <Button label={t("Show why")} icon="hint" onClick={() => explain(view)} />
      </div>
    </Dialog>
  );
}
