/** @import { ChapterView, LessonName } from "../bridge.js" */
import { Link } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { Screen } from "../ui/Screen.jsx";
import { t, worded } from "../words/catalogue.js";
import { isBegun, isDone, LESSONS, nextLesson } from "./progress.js";

/** The chapters and their lessons. Nothing is locked. */
export function Course() {
  const next = nextLesson();
  return (
    <Screen title={t("Learn")} kind="page course">
      <section class="course-head dusk card">
        <ProgressSkyline />
        <p>{t("Lessons done: {done} of {all}", { done: LESSONS.filter(isDone).length, all: LESSONS.length })}</p>
        {next && (
          <Link class="button primary" to={{ learn: next.slug }}>
            {next === LESSONS[0]
              ? t("Start: {lesson}", { lesson: next.title })
              : t("Next: {lesson}", { lesson: next.title })}
          </Link>
        )}
      </section>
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
  const next = nextLesson();
  return (
    <nav class="next-lesson ways card" aria-label={t("Learn")}>
      <Link class="way" to={{ learn: next?.slug ?? "" }}>
        <Icon name="learn" />
        <span>
          <b>{next ? t("Next lesson") : t("Learn")}</b>
          <small>{next ? worded(next.title) : t("You have done every lesson.")}</small>
        </span>
        {!next && <Icon name="next" />}
      </Link>
      {next && (
        <Link class="way all-lessons" to={{ learn: "" }}>
          {t("All lessons")}
          <Icon name="next" />
        </Link>
      )}
    </nav>
  );
}
