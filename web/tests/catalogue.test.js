import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { catalogue, partsOf, say, t, tn } from "../js/words/catalogue.js";
import { duration } from "../js/words/time.js";

const english = catalogue.value;
const height = (value) => ({ kind: "Height", value });
afterEach(() => {
  catalogue.value = english;
});

test("a list keeps its chips, and is joined in the language", () => {
  const either = { kind: "Listing", joiner: "or", items: [height(1), height(2), height(-1)] };
  assert.deepEqual(partsOf(either), [height(1), ", ", height(2), " or ", height(-1)]);
  catalogue.value = { locale: "fr", entries: { park: ["parc"] } };
  assert.equal(t("{either}.", { either }), "1, 2 ou parc.");
});

test("the count chooses the form by the language's own rules", () => {
  const cells = (count) => tn("{count} cell", "{count} cells", count);
  assert.deepEqual([0, 1, 1200].map(cells), ["0 cells", "1 cell", "1,200 cells"]);
  catalogue.value = { locale: "fr", entries: { "{count} cell": ["{count} case", "{count} cases"] } };
  assert.deepEqual([0, 1, 2].map(cells), ["0 case", "1 case", "2 cases"]);
  catalogue.value = { locale: "ja", entries: { "{count} cell": ["{count}マス"] } };
  assert.deepEqual([1, 2].map(cells), ["1マス", "2マス"]);
});

test("a cell is spelt out in full, and a slot with a capital starts with one", () => {
  assert.equal(t("Look at {cell}.", { cell: { kind: "Cell", row: 2, column: 4 } }), "Look at row 3, column 5.");
  assert.equal(t("{Unit} is full.", { unit: say("row {number}", { number: 3 }) }), "Row 3 is full.");
});

test("braces in a user's text stay text", () => {
  assert.equal(t("Not {title}.", { title: "{title} $& <b>" }), "Not {title} $& <b>.");
});

test("a duration reads as on a stopwatch", () => {
  assert.deepEqual([999, 252_000, 3_601_000].map(duration), ["0:00", "4:12", "1:00:01"]);
});
