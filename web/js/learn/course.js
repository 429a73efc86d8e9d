/** @import { ChapterView, LessonName } from "../bridge.js" */
import { learning } from "../store/learning.js";
import { button, el } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * The chapters and their lessons. Nothing is locked; the first lesson that is not done is offered on top.
 * @param {ChapterView[]} chapters
 * @param {(slug: string) => void} open
 */
export function courseContent(chapters, open) {
  const { done, attempts } = learning();
  const isDone = (/** @type {LessonName} */ { slug }) => done.includes(slug);
  const all = chapters.flatMap(({ lessons }) => lessons);
  const next = all.find((lesson) => !isDone(lesson));

  /** @param {LessonName} lesson */
  const row = (lesson) => {
    const node = button(lesson.title, () => open(lesson.slug));
    if (isDone(lesson)) node.append(el("small", {}, icon("check"), "done"));
    else if (lesson.slug in attempts) node.append(el("small", {}, "begun"));
    return el("li", {}, node);
  };

  /** @param {ChapterView} chapter */
  const section = ({ title, about, lessons }) => {
    const count = el("small", {}, `${lessons.filter(isDone).length} of ${lessons.length}`);
    const summary = el("summary", {}, el("span", {}, el("b", {}, title), about), count);
    return el("details", { open: Boolean(next && lessons.includes(next)) }, summary, el("ol", {}, ...lessons.map(row)));
  };

  const finished = all.filter(isDone).length;
  return [
    el("p", {}, finished ? `${finished} of ${all.length} lessons done.` : "Short lessons, each played on the board."),
    next && button(`${finished ? "Next" : "Start"}: ${next.title}`, () => open(next.slug), { primary: true }),
    ...chapters.map(section),
  ];
}
