// The ways between a lesson's steps, and out of it.

/** @import { LessonName } from "../bridge.js" */
import { forgetAttempts } from "../store/learning.js";
import { place, placeAt, replace, returnTo } from "../ui/address.js";
import { t } from "../words/catalogue.js";
import { LESSONS } from "./progress.js";

/**
 * The way back is kept, however far the learner goes on.
 * @param {LessonName} lesson
 * @param {number | null} step Null for wherever the lesson was left.
 */
export function openStep({ slug }, step) {
  replace({ learn: slug, step, back: place.peek().back });
}

/** @param {LessonName} lesson */
export function restart(lesson) {
  openStep(lesson, 1);
  forgetAttempts(lesson.slug);
}

/**
 * The button that follows a step.
 * @param {LessonName} lesson
 * @param {number} step
 */
export function wayOn(lesson, step) {
  if (step < lesson.steps) return { label: t("Next"), run: () => openStep(lesson, step + 1) };
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  if (!next) return { label: t("All lessons"), run: () => returnTo({ learn: "" }) };
  return { label: t("Next: {lesson}", { lesson: next.title }), run: () => openStep(next, null) };
}

/** What the back button says to someone who came from a hint, or the like. */
export function backLabel() {
  const from = placeAt(place.value.back ?? "");
  if (from.review !== undefined) return t("Back to the review");
  if (from.explain !== undefined) return t("Back to the explanation");
  return from.ask ? t("Back to the hint") : undefined;
}
