// The map of the player's techniques, and the next thing worth doing.

/** @import { LessonName } from "../bridge.js" */
/** @import { Fields } from "../ui/address.js" */
import { call } from "../engine/engine.js";
import { learning } from "../store/learning.js";
import { learner, outlook, run, studyGames, trials } from "../store/skills.js";
import { Link } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { today } from "../words/time.js";
import { lessonNamed, nextLesson } from "./progress.js";

/**
 * Games are studied only while a screen that asks for this is open, and so never in the way of a move.
 * @returns {{kind: "lesson" | "practice", to: Fields, about: LessonName | undefined}}
 */
export function useSuggestion() {
  useResult((options) => studyGames({ ...options, background: true }), []);
  useResult(
    async (options) =>
      outlook.set(trials.peek().length ? await call("skills.outlook", await learner(), options) : null),
    [trials.value, learning.value.done.length, today.value],
  );
  const needed = lessonNamed(outlook.value?.lesson);
  const weak = lessonNamed(outlook.value?.practise);
  const lesson = needed ?? (weak ? undefined : nextLesson());
  if (lesson) return { kind: "lesson", to: { learn: lesson.slug }, about: lesson };
  // A run that is under way was planned earlier, and may not hold the weakest technique.
  return { kind: "practice", to: { practice: "" }, about: run.value ? undefined : weak };
}

/** The techniques that the player has met, each a way to its lesson. */
export function SkillMap() {
  const { missed = [], mended = [], found = [] } = outlook.value ?? {};
  const groups = [
    { slugs: missed, title: t("To work on"), about: t("You needed a hint, slipped or stalled.") },
    { slugs: mended, title: t("Getting there"), about: t("Missed before, and found unaided since.") },
    { slugs: found, title: t("Found unaided"), about: t("You see these by yourself.") },
  ].filter(({ slugs }) => slugs.length);
  if (!groups.length) return null;
  return (
    <section class="skill-map ways card" aria-label={t("Your techniques")}>
      {groups.map(({ slugs, title, about }) => (
        <details key={title} class="chapter" open={slugs !== found}>
          <summary class="way">
            <span>
              <b>{title}</b>
              <small>{about}</small>
            </span>
            <small>{slugs.length}</small>
            <Icon name="next" />
          </summary>
          <ul>
            {slugs
              .flatMap((slug) => lessonNamed(slug) ?? [])
              .map((lesson) => (
                <li key={lesson.slug}>
                  <Link class="button plain" to={{ learn: lesson.slug }}>
                    {worded(lesson.title)}
                  </Link>
                </li>
              ))}
          </ul>
        </details>
      ))}
    </section>
  );
}
