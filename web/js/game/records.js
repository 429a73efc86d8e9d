/** @import { Chart } from "../bridge.js" */
import { records } from "../store/records.js";
import { Dialog } from "../ui/dialog.js";
import { el, smallPrint } from "../ui/dom.js";
import { counted, duration } from "../ui/words.js";

/**
 * @param {string} name
 * @param {string[]} values
 */
function row(name, ...values) {
  return el("tr", {}, el("th", { scope: "row" }, name), ...values.map((value) => el("td", {}, value)));
}

/**
 * To a screen reader it is a list of its bars' labels.
 * @param {Chart} chart
 */
function barChart({ name, summary, bars }) {
  const tallest = Math.max(1, ...bars.map(({ value }) => value));
  const items = bars.map(({ label, value, hollow }) => {
    const look = { title: label, class: hollow && "hollow", "--share": value / tallest };
    return el("li", look, el("span", { class: "offscreen" }, label));
  });
  const caption = el("figcaption", {}, el("b", {}, name), " ", summary);
  return el("figure", { class: "bars" }, caption, el("ol", {}, ...items));
}

export async function showRecords() {
  const dialog = new Dialog("Records").show([]);
  const view = await dialog.busy.run("Reading…", records);
  if (!view) return;
  const time = (/** @type {number | null} */ elapsed) => (elapsed === null ? "–" : duration(elapsed));
  const days = (/** @type {Record<string, number>} */ { alone, helped }) =>
    [alone, helped].map((count) => counted(count, "day"));
  const heads = ["Record", "Alone", "With help"].map((name) => el("th", { scope: "col" }, name));
  const streaks = [row("Daily streak", ...days(view.streak)), row("Longest streak", ...days(view.longest))];
  const times = view.times.map(({ name, alone, helped }) => row(name, time(alone), time(helped)));
  const legend = "A bar for each win, oldest first; hollow if it was with help.";
  dialog.show([
    el("table", {}, el("thead", {}, el("tr", {}, ...heads)), el("tbody", {}, ...streaks, ...times)),
    smallPrint("A streak with help counts the days won alone too."),
    ...(view.weeks ? [el("h3", {}, "Wins per week"), barChart(view.weeks), el("h3", {}, "Times")] : []),
    smallPrint(view.weeks ? legend : "From your next win on, your times are charted here."),
    ...view.trends.map(barChart),
  ]);
}
