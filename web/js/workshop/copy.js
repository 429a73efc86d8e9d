/** @import { DraftView } from "../bridge.js" */
import { Dialog } from "../ui/dialog.js";
import { button, el, field, select, setUsable } from "../ui/dom.js";
import { copy, linkTo } from "../ui/files.js";

/** @param {DraftView} view */
export async function showCopy({ puzzle, credit }) {
  const dialog = new Dialog("Copy the puzzle").show([]);
  const forms = await dialog.busy.call("Writing…", "workshop.copy", { puzzle, credit });
  if (!forms) return;
  const menu = select(
    forms.map(({ name, label }) => [name, label]),
    credit.title || credit.author ? "classic" : "towers",
  );
  const box = el("textarea", { rows: 8, readonly: true });
  const copier = button("Copy", () => box.value && copy(box.value, "Text", dialog), { primary: true });
  const write = () => {
    const { text, isLink, refusal } = forms[menu.selectedIndex];
    box.value = isLink ? linkTo(text) : text;
    const uncredited = !isLink && (credit.title || credit.author) ? "This form leaves out the title and author." : "";
    dialog.say(refusal || uncredited, refusal ? "bad" : "plain");
    setUsable(copier, !refusal);
  };
  menu.addEventListener("change", write);
  write();
  dialog.show([field("Format", menu), field("Text", box)], [copier]);
  copier.focus();
}
