/** @import { Session } from "../game/session.js" */

import { boardPicture } from "../board/picture.js";
import { frameContent } from "../board/reasoning.js";
import { call } from "../engine/engine.js";
import { catalogue } from "../game/catalogue.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, fill, select } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";

/**
 * A worked example of a technique, and then a position of one's own in which it is the next step.
 * @param {Session} session
 * @param {(name: string, about: string) => void} onStart
 */
export async function showPractice(session, onStart) {
  const dialog = new Dialog("Practice").show([]);
  const ladder = (await dialog.busy.run("Starting Python…", catalogue))?.ladder;
  if (!ladder) return;
  const menu = select(ladder.map(({ name, level }) => [name, `${name} (${level})`]));
  const about = el("p");
  const example = el("div", { class: "example" });
  /** @param {string} [seed] */
  const position = (seed) =>
    dialog.busy.run("Finding a position…", (options) => call("practice", { technique: menu.value, seed }, options));

  const illustrate = async () => {
    about.textContent = ladder[menu.selectedIndex].about;
    fill(example);
    const found = await position("example");
    if (found)
      fill(
        example,
        boardPicture(found.board, found.why.overlay),
        el("div", {}, ...frameContent(found.why), el("p", {}, found.why.conclusion)),
      );
  };

  const begin = async () => {
    const found = await position();
    if (!found) return;
    const { name, about } = ladder[menu.selectedIndex];
    dialog.close();
    await session.start(found.puzzle, { moves: found.moves, preset: found.moves.length, helped: true, practice: true });
    onStart(name, about);
  };

  menu.addEventListener("change", illustrate);
  dialog.show([field("Technique", menu), about, example], [singleTap(button("Practise it", begin, { primary: true }))]);
  menu.focus();
  await illustrate();
}
