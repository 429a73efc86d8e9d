import { records } from "../store/records.js";
import { Dialog } from "../ui/dialog.js";
import { el } from "../ui/dom.js";
import { counted, duration } from "../ui/words.js";

/**
 * @param {string} name
 * @param {string[]} values
 */
function row(name, ...values) {
  return el("tr", {}, el("th", { scope: "row" }, name), ...values.map((value) => el("td", {}, value)));
}

export async function showRecords() {
  const dialog = new Dialog("Records").show([]);
  const view = await dialog.busy.run("Reading…", (options) => records(undefined, options));
  if (!view) return;
  const time = (/** @type {number | null} */ elapsed) => (elapsed === null ? "–" : duration(elapsed));
  const heads = ["Record", "Alone", "With help"].map((name) => el("th", { scope: "col" }, name));
  dialog.show([
    el(
      "table",
      {},
      el("thead", {}, el("tr", {}, ...heads)),
      el(
        "tbody",
        {},
        row("Daily streak", counted(view.streak.alone, "day"), counted(view.streak.helped, "day")),
        ...view.times.map(({ name, alone, helped }) => row(name, time(alone), time(helped))),
      ),
    ),
    el("p", { class: "aside" }, view.wonToday ? "Today’s daily puzzle is done." : "Today’s puzzle is under New Game."),
  ]);
}
