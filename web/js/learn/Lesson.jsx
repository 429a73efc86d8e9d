// A lesson, a step at a time. In the address, `step` counts from 1.

/** @import { LessonName } from "../bridge.js" */
import { attemptsAt, forgetAttempts, keepAttempt } from "../store/learning.js";
import { go, place, placeAt, replace, returnTo } from "../ui/address.js";
import { QrDialog } from "../ui/QrCode.jsx";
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
    (next) => keepAttempt(next, next.passed && step === steps),
  );
  const onward = wayOn(lesson, step);
  const onBack = step > 1 ? () => openStep(lesson, step - 1) : undefined;
  const restart = () => {
    openStep(lesson, 1);
    forgetAttempts(slug);
  };
  return (
    <Exercise
      attempt={attempt}
      title={worded(lesson.title)}
      count={steps > 1 ? t("Step {step} of {steps}", { step, steps }) : t("Lesson")}
      onward={onward}
      onBack={onBack}
      backLabel={backLabel()}
      items={[
        step > 1 && { label: t("Previous step"), icon: "back", run: onBack },
        { label: t("Skip this step"), icon: "next", run: onward.run },
        { label: t("Restart the lesson"), icon: "turnLeft", run: restart },
        { label: t("QR code"), icon: "code", dialog: "code" },
        { label: t("All lessons"), icon: "learn", run: () => go({ learn: "" }) },
      ]}
    >
      <QrDialog title={worded(lesson.title)} fragment={`#learn=${slug}`} />
    </Exercise>
  );
}

/**
 * The way back is kept, however far the learner goes on.
 * @param {LessonName} lesson
 * @param {number} [step] With none, it is wherever the lesson was left.
 */
function openStep({ slug }, step) {
  replace({ learn: slug, step, back: place.peek().back });
}

/**
 * The button that follows a step.
 * @param {LessonName} lesson
 * @param {number} step
 */
function wayOn(lesson, step) {
  if (step < lesson.steps) return { label: t("Next"), run: () => openStep(lesson, step + 1) };
  const next = LESSONS.at(LESSONS.indexOf(lesson) + 1);
  if (!next) return { label: t("All lessons"), run: () => returnTo({ learn: "" }) };
  return { label: t("Next: {lesson}", { lesson: next.title }), run: () => openStep(next) };
}

/** What the back button says to someone who came from a hint, or the like. */
function backLabel() {
  const from = placeAt(place.value.back ?? "");
  if ("review" in from) return t("Back to the review");
  if ("explain" in from) return t("Back to the explanation");
  return from.ask ? t("Back to the hint") : undefined;
}
