// A lesson, a step at a time. In the address, `step` counts from 1.

/** @import { LessonName } from "../bridge.js" */
import { attemptsAt, forgetAttempts, keepAttempt, noteDone } from "../store/learning.js";
import { moveOn, place, placeAt, returnTo } from "../ui/address.js";
import { QrShow } from "../ui/QrCode.jsx";
import { t, worded } from "../words/catalogue.js";
import { useAttempt } from "./attempt.js";
import { Course } from "./Course.jsx";
import { Exercise } from "./Exercise.jsx";
import { LESSONS, lessonNamed } from "./progress.js";

/** @param {{slug: string}} props One that names no lesson shows the course. */
export function Learn({ slug }) {
  const lesson = lessonNamed(slug);
  if (!lesson) return <Course />;
  const isStep = (/** @type {number} */ step) => Number.isInteger(step) && step >= 1 && step <= lesson.steps;
  // A link goes on from the furthest step opened. Whoever comes from a hint wants the explanation, which is first.
  const opened = place.value.back ? [] : attemptsAt(slug).map(({ task }) => task + 1);
  const step = isStep(Number(place.value.step)) ? Number(place.value.step) : Math.max(1, ...opened.filter(isStep));
  return <Step key={`${slug} ${step}`} lesson={lesson} step={step} />;
}

/** @param {{lesson: LessonName, step: number}} props */
function Step({ lesson, step }) {
  const { slug, steps } = lesson;
  const attempt = useAttempt(
    { lesson: slug, task: step - 1 },
    () => attemptsAt(slug).find(({ task }) => task === step - 1),
    (next) => {
      keepAttempt(next);
      if (next.passed && step === steps) noteDone(slug);
    },
  );
  const title = worded(lesson.title);
  const next = wayOn(lesson, step);
  const onBack = step > 1 ? () => moveOn({ learn: slug, step: step - 1 }) : undefined;
  const restart = () => {
    moveOn({ learn: slug, step: 1 });
    forgetAttempts(slug);
  };
  const code = <QrShow title={title} fragment={`#learn=${slug}`} />;
  return (
    <Exercise
      attempt={attempt}
      title={title}
      count={steps > 1 ? t("Step {step} of {steps}", { step, steps }) : t("Lesson")}
      next={next}
      onBack={onBack}
      backLabel={backLabel()}
      menu={[
        step > 1 && { label: t("Previous step"), icon: "back", run: onBack },
        { label: t("Skip this step"), icon: "next", run: next.run },
        { label: t("Restart the lesson"), icon: "turnLeft", run: restart },
        { label: t("QR code"), icon: "code", dialog: "code", heading: title, content: code },
        { label: t("All lessons"), icon: "learn", to: { learn: "" } },
      ]}
    />
  );
}

/**
 * The button that follows a step. The way back is kept, however far the learner goes on.
 * @param {LessonName} lesson
 * @param {number} step
 */
function wayOn(lesson, step) {
  if (step < lesson.steps) return { label: t("Next"), run: () => moveOn({ learn: lesson.slug, step: step + 1 }) };
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  if (!next) return { label: t("All lessons"), run: () => returnTo({ learn: "" }) };
  return { label: t("Next: {lesson}", { lesson: next.title }), run: () => moveOn({ learn: next.slug }) };
}

/** What the back button says to someone who came from a hint, or the like. */
function backLabel() {
  const from = placeAt(place.value.back ?? "");
  if ("review" in from) return t("Back to the review");
  if ("explain" in from) return t("Back to the explanation");
  return from.ask ? t("Back to the hint") : undefined;
}
