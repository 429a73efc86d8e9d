import { todaysView } from "../store/records.js";
import { Link } from "../ui/Button.jsx";
import { Icon } from "../ui/Icon.jsx";
import { t, worded } from "../words/catalogue.js";
import { today } from "../words/time.js";
import { Puzzles, Unfinished } from "./Puzzles.jsx";

/** The home screen's card of today's puzzles and the streak. */
export function TodayCard() {
  const view = todaysView.value;
  return (
    <section class="today card" aria-label={t("Daily puzzles")}>
      <Link class="today-head bar" to={{ daily: "" }}>
        <b class="words">{t("Today")}</b>{" "}
        <span class="streak row fine" data-lit={view?.streak || undefined}>
          {view && <Icon name="streak" />}
          {view && worded(view.streakName)}
        </span>
        <Icon name="next" />
      </Link>
      <Puzzles day={today.value} view={view} />
      <Unfinished view={view} />
    </section>
  );
}
