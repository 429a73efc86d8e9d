import assert from "node:assert/strict";
import { test } from "node:test";
import { fragmentOf, placeAt } from "../js/ui/address.js";

test("a puzzle's ID can be read in the address", () => {
  assert.equal(fragmentOf({ p: "3:1//2,a3g", home: "", beat: 0, dialog: null }), "#p=3:1//2,a3g&home&beat=0");
});

test("any text comes back from the address, a way back within a way back too", () => {
  const inner = fragmentOf({ game: "x", title: "a+b & 100% = #1 é" });
  const place = { learn: "x-wing", back: fragmentOf({ review: "x", back: inner }) };
  assert.deepEqual(placeAt(fragmentOf(place)), place);
  assert.equal(placeAt(inner).title, "a+b & 100% = #1 é");
});

test("a title from a file in a Windows code page does not break the address", () => {
  assert.equal(placeAt(fragmentOf({ title: "\udcc9nigme" })).title, "\ufffdnigme");
});
