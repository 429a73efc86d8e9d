/** @import { BestTimes, Chart, RecordsView } from "../bridge.js" */
import { standing } from "../store/records.js";
import { Screen } from "../ui/Screen.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { dayName, duration } from "../words/time.js";

export function Records() {
  const view = useAnswer("records.view", standing.value).latest;
  return (
    <Screen title={t("Records")} kind="page records">
      {view && <Streaks view={view} />}
      {view?.times.length === 0 && <p class="fine">{t("Solve a puzzle, and your times will be here.")}</p>}
      {view && view.times.length > 0 && <Best times={view.times} />}
      {view?.weeks && <Bars chart={view.weeks} />}
      {view?.trends.map((chart) => (
        <Bars key={worded(chart.name)} chart={chart} />
      ))}
      {view?.weeks && <p class="fine">{t("A taller bar is a longer time. A hollow one had help.")}</p>}
    </Screen>
  );
}

/** @param {{view: RecordsView}} props */
function Streaks({ view: { streak, longest } }) {
  const figure = (/** @type {string} */ name, /** @type {Record<string, number>} */ days) => (
    <p>
      <span>{name}</span> <b>{days.helped}</b> <small>{t("{days} without help", { days: days.alone })}</small>
    </p>
  );
  return (
    <section class="streaks dusk card" aria-label={t("Daily streak")}>
      {figure(t("Days in a row"), streak)}
      {figure(t("Longest streak"), longest)}
    </section>
  );
}

/** @param {{times: BestTimes[]}} props */
function Best({ times }) {
  const shown = (/** @type {number | null} */ time) => (time === null ? "–" : duration(time));
  return (
    <section class="card">
      <table class="best">
        <thead>
          <tr>
            <th scope="col">
              <h2>{t("Best times")}</h2>
            </th>
            <th scope="col">{t("Alone")}</th>
            <th scope="col">{t("With help")}</th>
          </tr>
        </thead>
        <tbody>
          {times.map(({ name, alone, helped }) => (
            <tr key={worded(name)}>
              <th scope="row">{worded(name)}</th>
              <td>
                <b>{shown(alone)}</b>
              </td>
              <td>{shown(helped)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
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
