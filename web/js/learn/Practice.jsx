// A short run of positions that fits the player. The run is stored, so a reload or another tab goes on with it.
// `#practice=over` is the summary of the one that has just ended.

/** @import { Run } from "../store/skills.js" */
import { call } from "../engine/engine.js";
import { learner, run, studyGames } from "../store/skills.js";
import { andBack, replace, returnTo } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Progress } from "../ui/Progress.jsx";
import { Screen } from "../ui/Screen.jsx";
import { useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { useAttempt } from "./attempt.js";
import { LessonRow } from "./Course.jsx";
import { Exercise } from "./Exercise.jsx";
import { LESSONS, lessonNamed } from "./progress.js";

/** @param {{isOver: boolean}} props */
export function Practice({ isOver }) {
  const now = run.value;
  if (now?.drills[now.at]) return <Drill key={now.at} {...now} />;
  return now && isOver ? <Summary {...now} /> : <Planning />;
}

function Planning() {
  const { task } = useResult(async (options) => {
    await studyGames(options);
    const drills = await call("practice.plan", await learner(), options);
    run.set({ drills, at: 0, attempts: drills.map(() => null) });
  }, []);
  return (
    <Screen title={t("Practice")} parent={{ learn: "" }}>
      <Progress task={task} onCancel={() => returnTo({ learn: "" })} />
    </Screen>
  );
}

/** @param {Run} props */
function Drill({ drills, at }) {
  const drill = drills[at];
  const change = (/** @type {(now: Run) => Partial<Run>} */ changes) => {
    const now = run.fresh();
    if (now?.at === at) run.set({ ...now, ...changes(now) });
  };
  const attempt = useAttempt(
    drill,
    () => run.value?.attempts[at],
    (next) => change(({ attempts }) => ({ attempts: attempts.with(at, next) })),
  );
  const moveOn = () => {
    replace({ practice: at + 1 < drills.length ? "" : "over" });
    change(() => ({ at: at + 1 }));
  };
  const skip = () => {
    attempt.act({ type: "skip" });
    moveOn();
  };
  const count = { step: at + 1, steps: drills.length };
  return (
    <Exercise
      attempt={attempt}
      title={worded(lessonNamed(drill.lesson)?.title ?? t("Practice"))}
      count={drill.position ? t("From your game: {step} of {steps}", count) : t("Practice: {step} of {steps}", count)}
      next={{ label: t("Next"), run: moveOn }}
      menu={[
        { label: t("Lesson"), icon: "learn", to: andBack({ learn: drill.lesson }) },
        { label: t("Skip this step"), icon: "next", run: skip },
      ]}
    />
  );
}

/** @param {Run} props */
function Summary({ drills, attempts }) {
  const found = attempts.filter((attempt) => attempt?.passed && !attempt.missed);
  const rows = LESSONS.map((lesson) => {
    const [done, all] = [found, drills].map((some) => some.filter((one) => one?.lesson === lesson.slug).length);
    const note = done === all ? t("Found unaided") : done ? t("{done} of {all}", { done, all }) : t("To work on");
    return all > 0 && <LessonRow key={lesson.slug} lesson={lesson} isTicked={done === all} note={note} />;
  });
  return (
    <Screen title={t("Practice")} parent={{ learn: "" }}>
      <section class="course-head dusk card stack near">
        <h2>{t("Found unaided: {done} of {all}", { done: found.length, all: drills.length })}</h2>
        <p>{t("What you missed comes back next time. The rest returns after some days.")}</p>
        <div class="actions">
          <Button label={t("Done")} run={() => returnTo({ learn: "" })} />
          <Button label={t("Practise again")} look="primary" run={() => replace({ practice: "" })} />
        </div>
      </section>
      <div class="rows card">{rows}</div>
    </Screen>
  );
}
