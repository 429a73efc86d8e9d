import assert from "node:assert/strict";
import { test } from "node:test";
import { localeFor } from "../js/words/language.js";

const AVAILABLE = ["en", "fr", "ja"];

test("the language follows the browser, and falls back on English", () => {
  assert.equal(localeFor("", ["it-IT", "fr-CA", "en"], AVAILABLE), "fr-CA");
  assert.equal(localeFor("", ["it-IT"], AVAILABLE), "en");
  assert.equal(localeFor("", ["en-US@posix"], AVAILABLE), "en-US");
});

test("a chosen language wins, unless the game no longer has it", () => {
  assert.equal(localeFor("ja", ["fr-CA"], AVAILABLE), "ja");
  assert.equal(localeFor("fr", ["en-US", "fr-CH"], AVAILABLE), "fr-CH");
  assert.equal(localeFor("xx", ["fr"], AVAILABLE), "fr");
});
