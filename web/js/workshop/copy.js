/** @import { CopyForm } from "../bridge.js" */
import { call } from "../engine/engine.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, select, setUsable } from "../ui/dom.js";
import { copy, linkTo } from "../ui/files.js";

/** @param {string} puzzle */
export async function showCopy(puzzle) {
  const dialog = new Dialog("Copy the puzzle").show([]);
  /** @type {CopyForm[] | undefined} */
  const forms = await dialog.busy.run("Writing…", (options) => call("workshop.copy", { puzzle }, options));
  if (!forms) return;
  const menu = select(
    forms.map(({ name, label }) => [name, label]),
    "towers",
  );
  const box = el("textarea", { rows: 8, readonly: true });
  const copier = button("Copy", () => box.value && copy(box.value, "Text", dialog), { primary: true });
  const write = () => {
    const { text, isLink, refusal } = forms[menu.selectedIndex];
    box.value = isLink ? linkTo(text) : text;
    dialog.say(refusal, "bad");
    setUsable(copier, !refusal);
  };
  menu.addEventListener("change", write);
  write();
  dialog.show([field("Format", menu), field("Text", box)], [copier]);
  copier.focus();
}
