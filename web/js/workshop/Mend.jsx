// For a puzzle with no solution: the changes of one number that would give it one.

/** @import { DraftView, MendView } from "../bridge.js" */
/** @import { Editor } from "./editor.js" */
import { useLayoutEffect } from "preact/hooks";
import { closeDialog } from "../ui/address.js";
import { Actions } from "../ui/Button.jsx";
import { Progress } from "../ui/Progress.jsx";
import { useAnswer } from "../ui/tasks.js";
import { symbolName, t, worded } from "../words/catalogue.js";
import { explanationOf } from "./Report.jsx";

/** @param {MendView} mend */
export function mendLabel({ change: { type, value }, old }) {
  const slots = { old: symbolName(old), value: symbolName(value) };
  if (type === "enter") return t("The {old} is mine", slots);
  return value ? t("Change {old} to {value}", slots) : t("Remove the {old}", slots);
}

/** @type {(editor: Editor, view: DraftView, entering?: boolean) => Command} */
export function mendCommand(editor, view, entering) {
  return { label: t("Mend it"), dialog: "mend", content: <Mends {...{ editor, view, entering }} /> };
}

/** @param {{editor: Editor, view: DraftView, entering?: boolean}} props */
function Mends({ editor, view, entering }) {
  const { value: mends, task } = useAnswer("workshop.mends", { draft: view.draft, entering });
  // The browser's Forward can lead back here once the puzzle is mended.
  useLayoutEffect(() => {
    if (mends === null) closeDialog();
  }, [mends]);
  const take = (/** @type {MendView} */ { change }) => {
    closeDialog();
    editor.edit(change);
  };
  return (
    <>
      <Progress task={task} onCancel={closeDialog} />
      <p aria-live="polite">
        {mends &&
          (mends.length
            ? t("Any one of these gives it a solution. The likeliest is first.")
            : t("No change to a single number was found that mends it. Check the boxed numbers, and the rules."))}
      </p>
      <div class="menu">
        {mends?.map((mend, index) => (
          <button key={index} type="button" class="button item" onClick={() => take(mend)}>
            <span class="words">
              <b>{mendLabel(mend)}</b> <small>{worded(mend.name)}</small>
            </span>{" "}
            <small>{mend.isUnique ? t("one solution") : t("several solutions")}</small>
          </button>
        ))}
      </div>
      <Actions of={[{ label: t("Show why"), icon: "hint", to: explanationOf(view) }]} />
    </>
  );
}
