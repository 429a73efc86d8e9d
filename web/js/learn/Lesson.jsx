// A lesson, a step at a time. In the address, `step` counts from 1.

/** @import { LessonName } from "../bridge.js" */
import { useLayoutEffect } from "preact/hooks";
import { call } from "../engine/engine.js";
import { attemptsAt, keepAttempt, learning } from "../store/learning.js";
import { amend, go, place } from "../ui/address.js";
import { QrDialog } from "../ui/QrCode.jsx";
import { t, worded } from "../words/catalogue.js";
import { useAttempt } from "./attempt.js";
import { Course } from "./Course.jsx";
import { Exercise } from "./Exercise.jsx";
import { lessonNamed, stepReached } from "./progress.js";
import { backLabel, openStep, restart, wayOn } from "./ways.js";

/** @param {{slug: string}} props One that names no lesson shows the course. */
export function Learn({ slug }) {
  const lesson = lessonNamed(slug);
  const step = Number(place.value.step);
  const isStep = lesson && Number.isInteger(step) && step >= 1 && step <= lesson.steps;
  // A link goes on from where the lesson was left. Whoever comes from a hint wants the explanation, which is first.
  useLayoutEffect(() => {
    if (lesson && !isStep) amend({ step: place.peek().back ? 1 : stepReached(lesson) });
  });
  if (!lesson) return <Course />;
  return isStep ? <Step key={`${slug} ${step}`} lesson={lesson} step={step} /> : null;
}

/** @param {{lesson: LessonName, step: number}} props */
function Step({ lesson, step }) {
  const { slug, steps } = lesson;
  const attempt = useAttempt({
    item: learning,
    find: (progress) => attemptsAt(slug, progress).find(({ task }) => task === step - 1),
    keep: (next) => keepAttempt(next, next.passed && step === steps),
    begin: (options) => call("learn.begin", { lesson: slug, task: step - 1 }, options),
  });
  const onward = wayOn(lesson, step);
  return (
    <Exercise
      attempt={attempt}
      title={worded(lesson.title)}
      subtitle={steps > 1 ? t("Step {step} of {steps}", { step, steps }) : t("Lesson")}
      onward={onward}
      onBack={step > 1 ? () => openStep(lesson, step - 1) : undefined}
      backLabel={backLabel()}
      isLast={step === steps}
      items={[
        step > 1 && { label: t("Previous step"), icon: "back", run: () => openStep(lesson, step - 1) },
        { label: t("Skip this step"), icon: "next", run: onward.run },
        { label: t("Restart the lesson"), icon: "turnLeft", run: () => restart(lesson) },
        { label: t("QR code"), icon: "code", dialog: "code" },
        { label: t("All lessons"), icon: "learn", run: () => go({ learn: "" }) },
      ]}
    >
      <QrDialog title={worded(lesson.title)} fragment={`#learn=${slug}`} />
    </Exercise>
  );
}
