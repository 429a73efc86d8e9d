// Where the learner stands in the course.

/** @import { LessonName } from "../bridge.js" */
import { attemptsAt, learning } from "../store/learning.js";

export const LESSONS = COURSE.flatMap(({ lessons }) => lessons);

/** @param {string | null | undefined} slug */
export function lessonNamed(slug) {
  return LESSONS.find((lesson) => lesson.slug === slug);
}

/** @param {LessonName} lesson */
export function isDone({ slug }) {
  return learning.value.done.includes(slug);
}

/** @param {LessonName} lesson */
export function isBegun({ slug }) {
  return attemptsAt(slug).some(({ task, moves, preset, passed }) => task > 0 || passed || moves?.length > preset);
}

/** The first lesson that is not done, looking on from the one that was finished last. */
export function nextLesson() {
  const last = LESSONS.findIndex(({ slug }) => slug === learning.value.done.at(-1));
  return [...LESSONS.slice(last + 1), ...LESSONS].find((lesson) => !isDone(lesson));
}

/**
 * The furthest step that the learner has opened, counted from 1.
 * @param {LessonName} lesson
 */
export function stepReached({ slug, steps }) {
  return Math.max(0, ...attemptsAt(slug).flatMap(({ task }) => (task < steps ? task : []))) + 1;
}
