/** @import { LessonName } from "../bridge.js" */
import { attemptsAt } from "../store/learning.js";
import { outlook } from "../store/skills.js";
import { Link } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { Screen } from "../ui/Screen.jsx";
import { t, worded } from "../words/catalogue.js";
import { isDone, LESSONS, lessonNamed, nextLesson, useSuggestion } from "./progress.js";

/** The chapters and their lessons. Nothing is locked. */
export function Course() {
  const [suggested, next] = [useSuggestion().lesson, nextLesson()];
  const lesson = suggested ?? next;
  const slots = { lesson: lesson?.title ?? "" };
  const tally = (/** @type {LessonName[]} */ all) => ({ done: all.filter(isDone).length, all: all.length });
  return (
    <Screen title={t("Learn")}>
      <section class="course-head dusk card stack near">
        <ProgressSkyline />
        <p>{t("Lessons done: {done} of {all}", tally(LESSONS))}</p>
        <div class="row wrap">
          {lesson && (
            <Link class={suggested ? "button primary" : "button plain"} to={{ learn: lesson.slug }}>
              {lesson === LESSONS[0] ? t("Start: {lesson}", slots) : t("Next: {lesson}", slots)}
            </Link>
          )}
          <Link class={suggested ? "button plain" : "button primary"} to={{ practice: "" }}>
            {t("Practice")}
          </Link>
        </div>
      </section>
      <SkillMap />
      <div class="rows card">
        {COURSE.map(({ title, about, lessons }) => (
          <Group
            key={title.text}
            title={worded(title)}
            about={worded(about)}
            count={t("{done} of {all}", tally(lessons))}
            open={lessons.some((one) => one === next)}
          >
            {lessons.map((one) => (
              <LessonRow key={one.slug} lesson={one} isTicked={isDone(one)} note={noteOn(one)} />
            ))}
          </Group>
        ))}
      </div>
    </Screen>
  );
}

/** @param {LessonName} lesson */
function noteOn(lesson) {
  const isBegun = attemptsAt(lesson.slug).some(
    ({ task, moves, preset, passed }) => task || passed || moves?.length > preset,
  );
  return isDone(lesson) ? t("done") : isBegun ? t("begun") : "";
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

/** The techniques that the player has met, each a way to its lesson. */
function SkillMap() {
  const { missed = [], mended = [], found = [] } = outlook.value ?? {};
  const groups = [
    { slugs: missed, title: t("To work on"), about: t("You needed a hint, slipped or stalled.") },
    { slugs: mended, title: t("Getting there"), about: t("Missed before, and found unaided since.") },
    { slugs: found, title: t("Found unaided"), about: t("You see these by yourself.") },
  ].filter(({ slugs }) => slugs.length);
  if (!groups.length) return null;
  return (
    <section class="skill-map rows card" aria-label={t("Your techniques")}>
      {groups.map(({ slugs, ...words }) => (
        <Group key={words.title} {...words} count={String(slugs.length)} open={slugs !== found}>
          {slugs.map((slug) => (
            <Link key={slug} class="button plain" to={{ learn: slug }}>
              {worded(lessonNamed(slug)?.title ?? slug)}
            </Link>
          ))}
        </Group>
      ))}
    </section>
  );
}

/** @param {{title: string, about: string, count: string, open: boolean, children: Children}} props */
function Group({ title, about, count, open, children }) {
  return (
    <details class="chapter" open={open}>
      <summary class="way bar">
        <span class="words">
          <b>{title}</b>
          <small>{about}</small>
        </span>
        <small>{count}</small>
        <Icon name="next" />
      </summary>
      <div>{children}</div>
    </details>
  );
}

/** @param {{lesson: LessonName, isTicked: boolean, note: string}} props */
export function LessonRow({ lesson, isTicked, note }) {
  return (
    <Link class="way bar" to={{ learn: lesson.slug }}>
      <i class="tick">{isTicked && <Icon name="check" />}</i>
      <span class="words">{worded(lesson.title)}</span>
      <small>{note}</small>
    </Link>
  );
}

/** The home screen's row. */
export function NextLesson() {
  const { lesson, weak } = useSuggestion();
  return (
    <nav class="next-lesson rows card" aria-label={t("Learn")}>
      <Link class="way bar" to={lesson ? { learn: lesson.slug } : { practice: "" }}>
        <Icon name="learn" />
        <span class="words">
          <b>{lesson ? t("Next lesson") : t("Practice")}</b>
          <small>{worded((lesson ?? weak)?.title ?? t("Find the next move."))}</small>
        </span>
      </Link>
      <Link class="all-lessons way bar fine" to={{ learn: "" }}>
        {t("All lessons")}
        <Icon name="next" />
      </Link>
    </nav>
  );
}
