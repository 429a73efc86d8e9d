// Where the learner stands in the course, and the next thing worth doing.

/** @import { LessonName } from "../bridge.js" */
import { call } from "../engine/engine.js";
import { learning } from "../store/learning.js";
import { learner, outlook, run, studyGames, trials } from "../store/skills.js";
import { useResult } from "../ui/tasks.js";
import { today } from "../words/time.js";

export const LESSONS = COURSE.flatMap(({ lessons }) => lessons);

/** @param {string | null | undefined} slug */
export function lessonNamed(slug) {
  return LESSONS.find((lesson) => lesson.slug === slug);
}

/** @param {LessonName} lesson */
export function isDone({ slug }) {
  return learning.value.done.includes(slug);
}

/** The first lesson that is not done, looking on from the one that was finished last. */
export function nextLesson() {
  const last = LESSONS.findIndex(({ slug }) => slug === learning.value.done.at(-1));
  return [...LESSONS.slice(last + 1), ...LESSONS].find((lesson) => !isDone(lesson));
}

/**
 * The lesson to take, or with none the technique to practise, where one stands out. Games are studied only while a
 * screen that asks for this is open, and so never in the way of a move.
 */
export function useSuggestion() {
  useResult((options) => studyGames({ ...options, background: true }), []);
  useResult(
    async (options) =>
      outlook.set(trials.peek().length ? await call("skills.outlook", await learner(), options) : null),
    [trials.value, learning.value.done.length, today.value],
  );
  const weak = lessonNamed(outlook.value?.practise);
  // A run that is under way was planned earlier, and may not hold the weakest technique.
  const isUnderWay = run.value?.drills[run.value.at];
  return {
    lesson: weak ? lessonNamed(outlook.value?.lesson) : nextLesson(),
    weak: isUnderWay ? undefined : weak,
  };
}
