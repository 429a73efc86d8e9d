import { effect } from "@preact/signals";
import { options, render } from "preact";
import { App } from "./App.jsx";
import { call, start } from "./engine/engine.js";
import { warnIfMoved } from "./saved/Backup.jsx";
import { exportAll, importAll } from "./store/backup.js";
import { migrate } from "./store/migration.js";
import { followRecords } from "./store/records.js";
import { changeSettings, settings } from "./store/settings.js";
import { amend, followAddress, place } from "./ui/address.js";
import { catchArrivals } from "./ui/files.js";
import { report } from "./ui/notices.js";
import { ignoreStrayTaps } from "./ui/presses.js";
import { followTheme } from "./ui/theme.js";
import { followLanguage } from "./words/language.js";
import { followMidnight } from "./words/time.js";

// Tests and benchmarks reach Python and the store through the bundle's exports.
export { call, exportAll, importAll };

const app = document.getElementById("app");
if (app && document.getElementById("unsupported")?.hidden) {
  // A change is drawn before the next key is heard, so that no key acts on a screen that is out of date.
  options.debounceRendering = queueMicrotask;
  start();
  followTheme(() => settings.value.theme);
  followAddress();
  // A link may choose the language, which is then kept.
  effect(() => {
    const { lang } = place.value;
    if (lang === undefined) return;
    if (lang === "en" || Object.hasOwn(LANGUAGES, lang)) changeSettings({ language: lang });
    amend({ lang: null });
  });
  followMidnight();
  ignoreStrayTaps();
  catchArrivals();
  migrate().then(followRecords);
  followLanguage(() => settings.value.language, report).then(() => render(<App />, app));
  warnIfMoved();
}
