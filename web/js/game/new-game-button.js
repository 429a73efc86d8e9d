import { watchQueueLength } from "../store/queue.js";
import { button, el } from "../ui/dom.js";
import { singleTap } from "../ui/double-tap.js";
import { counted } from "../ui/words.js";

/**
 * New Game, with a badge while puzzles wait in the queue.
 * @param {() => unknown} onClick
 */
export function newGameButton(onClick) {
  const node = singleTap(button("New Game", onClick, { class: "new-game way" }));
  const badge = el("span", { class: "queued", "aria-hidden": "true", hidden: true });
  node.append(badge);
  watchQueueLength((length) => {
    badge.hidden = !length;
    badge.textContent = length ? `${length.toLocaleString("en")} queued` : "";
    node.title = length ? `${counted(length, "puzzle")} in the queue` : "";
  });
  return node;
}
