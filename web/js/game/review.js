/** @import { Pace, ReviewView, Save } from "../bridge.js" */
import { boardPicture } from "../board/picture.js";
import { frameContent } from "../board/reasoning.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";

/**
 * The towers going up over time, with the longest stall shaded. The story says the same in words.
 * @param {Pace} pace
 * @param {string} time
 */
function paceChart({ points, stall: [start, end] }, time) {
  const percent = (/** @type {number} */ share) => `${(100 * share).toFixed(1)}%`;
  const corners = points.flatMap(([at, built], index) =>
    [points[index - 1]?.[1] ?? 0, built].map((height) => `${percent(at)} ${percent(1 - height)}`),
  );
  const [towers, stall] = [el("i", { class: "pace-towers" }), el("i", { class: "pace-stall" })];
  towers.style.clipPath = `polygon(0 100%, ${corners.join(", ")}, 100% 100%)`;
  Object.assign(stall.style, { left: percent(start), width: percent(end - start) });
  const axis = el("figcaption", {}, ...["0:00", "Towers built", time].map((text) => el("span", {}, text)));
  return el("figure", { class: "pace", "aria-hidden": "true" }, el("div", {}, stall, towers), axis);
}

/** @param {ReviewView} view */
function reviewContent({ time, summary, pace, story, heading, board, reasoning }) {
  const why = reasoning?.why;
  return el(
    "div",
    { class: "review" },
    el(
      "div",
      { class: "review-time" },
      el("p", {}, el("strong", {}, time), " ", summary),
      pace && paceChart(pace, time),
      story && el("p", {}, story),
    ),
    heading && el("h3", {}, heading),
    boardPicture(board, why?.overlay),
    why && el("div", { class: "review-step" }, ...frameContent(why)),
  );
}

/** @param {Save | null} save A finished game. */
export async function showReview(save) {
  if (!save) return;
  const dialog = new Dialog("Review").show([]);
  dialog.element.classList.add("wide");
  const view = await dialog.busy.call("Looking back…", "review", { save });
  if (!view) return;
  const [{ lesson }, onclick] = [view, () => dialog.close()];
  const link = lesson && el("a", { href: `#learn=${lesson.slug}`, onclick }, `Lesson: ${lesson.title}`);
  // The reason may scroll, and its conclusion stays in view.
  const conclusion = view.reasoning?.why.conclusion;
  dialog.show([reviewContent(view)], [conclusion && el("p", { class: "review-conclusion" }, conclusion), link]);
}
