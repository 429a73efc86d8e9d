/** @import { BestTimes, Chart } from "../bridge.js" */
import { standing } from "../store/records.js";
import { Screen } from "../ui/Screen.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { dayName, firstWeekday } from "../words/time.js";

export function Records() {
  const view = useAnswer("records.view", { ...standing.value, first_day: firstWeekday() }).latest;
  return (
    <Screen title={t("Records")}>
      <section class="streaks dusk card" aria-label={t("Daily streak")}>
        {view?.streaks.map(({ name, days, alone }) => (
          <p key={name.text} class="words">
            <span>{worded(name)}</span> <b>{days}</b>{" "}
            <small class="tiny on-colour">{t("{days} without help", { days: alone })}</small>
          </p>
        ))}
      </section>
      {view?.times.length === 0 && <p class="fine">{t("Solve a puzzle, and your times will be here.")}</p>}
      {view && view.times.length > 0 && <Best times={view.times} />}
      {view?.charts.map((chart) => (
        <Bars key={worded(chart.name)} chart={chart} />
      ))}
      {view?.charts[0] && <p class="fine">{t("A taller bar is a longer time. A hollow one had help.")}</p>}
    </Screen>
  );
}

/** @param {{times: BestTimes[]}} props */
function Best({ times }) {
  return (
    <table class="best card">
      <thead>
        <tr>
          <th scope="col">{t("Best times")}</th>
          <th scope="col">{t("Alone")}</th>
          <th scope="col">{t("With help")}</th>
        </tr>
      </thead>
      <tbody>
        {times.map(({ name, alone, helped }) => (
          <tr key={worded(name)}>
            <th scope="row">{worded(name)}</th>
            <td>{alone}</td>
            <td>{helped}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{chart: Chart}} props */
function Bars({ chart: { name, summary, bars } }) {
  const tallest = Math.max(1, ...bars.map(({ value }) => value));
  return (
    <section class="card">
      <h2>{worded(name)}</h2>
      <p class="fine">{worded(summary)}</p>
      <ol class="bars">
        {bars.map(({ day, label, value, hollow }, index) => {
          const text = t("{date}: {summary}", { date: dayName(day, { dateStyle: "medium" }), summary: label });
          return (
            <li key={index} title={text} data-hollow={hollow || undefined} style={{ "--tint": value / tallest }}>
              <span class="unseen">{text}</span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
