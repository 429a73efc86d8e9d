/** @import { ChapterView, LessonName } from "../bridge.js" */
import { Link } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { Screen } from "../ui/Screen.jsx";
import { t, worded } from "../words/catalogue.js";
import { isBegun, isDone, LESSONS, nextLesson } from "./progress.js";
import { SkillMap, useSuggestion } from "./Skills.jsx";

/** The chapters and their lessons. Nothing is locked. */
export function Course() {
  const next = nextLesson();
  const { kind, about } = useSuggestion();
  const lesson = kind === "lesson" ? about : next;
  return (
    <Screen title={t("Learn")} kind="page course">
      <section class="course-head dusk card">
        <ProgressSkyline />
        <p>{t("Lessons done: {done} of {all}", { done: LESSONS.filter(isDone).length, all: LESSONS.length })}</p>
        <div class="next-steps">
          {lesson && (
            <Link class={kind === "lesson" ? "button primary" : "button plain"} to={{ learn: lesson.slug }}>
              {lesson === LESSONS[0]
                ? t("Start: {lesson}", { lesson: lesson.title })
                : t("Next: {lesson}", { lesson: lesson.title })}
            </Link>
          )}
          <Link class={kind === "practice" ? "button primary" : "button plain"} to={{ practice: "" }}>
            {t("Practice")}
          </Link>
        </div>
      </section>
      <SkillMap />
      <div class="ways card">
        {COURSE.map((chapter) => (
          <Chapter key={chapter.title.text} chapter={chapter} isOpen={chapter.lessons.some((one) => one === next)} />
        ))}
      </div>
    </Screen>
  );
}

/** A tower for each chapter and a floor for each of its lessons, whose windows light up when it is done. */
function ProgressSkyline() {
  return (
    <div class="progress-skyline" aria-hidden="true">
      {COURSE.map(({ title, lessons }) => (
        <span key={title.text}>
          {lessons.map((lesson) => (
            <i key={lesson.slug} class={isDone(lesson) ? "lit" : undefined} />
          ))}
        </span>
      ))}
    </div>
  );
}

/** @param {{chapter: ChapterView, isOpen: boolean}} props */
function Chapter({ chapter: { title, about, lessons }, isOpen }) {
  return (
    <details class="chapter" open={isOpen}>
      <summary class="way">
        <span>
          <b>{worded(title)}</b>
          <small>{worded(about)}</small>
        </span>
        <small>{t("{done} of {all}", { done: lessons.filter(isDone).length, all: lessons.length })}</small>
        <Icon name="next" />
      </summary>
      <ol>
        {lessons.map((lesson) => (
          <li key={lesson.slug}>
            <LessonLink lesson={lesson} />
          </li>
        ))}
      </ol>
    </details>
  );
}

/** @param {{lesson: LessonName}} props */
function LessonLink({ lesson }) {
  const state = isDone(lesson) ? t("done") : isBegun(lesson) && t("begun");
  return (
    <Link class="way" to={{ learn: lesson.slug }}>
      <i class="tick">{isDone(lesson) && <Icon name="check" />}</i>
      <span>{worded(lesson.title)}</span>
      {state && <small>{state}</small>}
    </Link>
  );
}

/** The home screen's row. */
export function NextLesson() {
  const { to, kind, about } = useSuggestion();
  return (
    <nav class="next-lesson ways card" aria-label={t("Learn")}>
      <Link class="way" to={to}>
        <Icon name="learn" />
        <span>
          <b>{kind === "lesson" ? t("Next lesson") : t("Practice")}</b>
          <small>{about ? worded(about.title) : t("Find the next move.")}</small>
        </span>
      </Link>
      <Link class="way all-lessons" to={{ learn: "" }}>
        {t("All lessons")}
        <Icon name="next" />
      </Link>
    </nav>
  );
}
