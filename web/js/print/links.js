import { Dialog } from "../ui/dialog.js";
import { button, el } from "../ui/dom.js";
import { copy, linkTo } from "../ui/files.js";

/** @param {string[]} puzzles */
export async function showPackLinks(puzzles) {
  const dialog = new Dialog("Play the pack").show([]);
  const links = await dialog.busy.call("Writing…", "print.links", { puzzles });
  if (!links) return;
  const rows = links.map(({ label, fragment }) => {
    const press = () => copy(linkTo(fragment), `Link to ${label}`, dialog);
    const copier = button("Copy link", press, { "aria-label": `Copy link to ${label}` });
    return el("li", {}, el("a", { href: linkTo(fragment), target: "_blank" }, label), copier);
  });
  const several = links.length > 1 ? " The pack is too long for one link." : "";
  dialog.show([
    el("p", {}, `A link starts its first puzzle and queues the rest, in the printed order.${several}`),
    el("ul", { class: "rows pack-links" }, ...rows),
  ]);
}
