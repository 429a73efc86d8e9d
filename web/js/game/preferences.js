import { changeSettings, settings, watchSettings } from "../store/settings.js";
import { Dialog } from "../ui/dialog.js";
import { button, el, field, select, smallPrint } from "../ui/dom.js";

/**
 * @param {"theme" | "errors"} name
 * @param {Record<string, string>} labels
 */
function chooser(name, labels) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => changeSettings({ [name]: target.value });
  return select(Object.entries(labels), settings()[name], { onchange });
}

/** @param {"tidy" | "timer" | "plain"} name */
function tickBox(name) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => changeSettings({ [name]: target.checked });
  return el("input", { type: "checkbox", checked: settings()[name], onchange });
}

export function showPreferences() {
  const dialog = new Dialog("Settings");
  const errors = { off: "Off", rules: "Broken rules", solution: "Any move that leaves no solution" };
  dialog.show(
    [
      field("Theme", chooser("theme", { system: "Like the system", light: "Light", dark: "Dark" })),
      field("Show errors", chooser("errors", errors)),
      smallPrint("For Classic. The last choice asks the solver, so those games count as helped."),
      field("Tidy the marks that a placed height rules out", tickBox("tidy")),
      field("Show the timer", tickBox("timer")),
      field("Plain board: digits without their towers", tickBox("plain")),
    ],
    [button("Done", () => dialog.close(), { primary: true })],
  );
}

export function followTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { theme, plain } = settings();
    document.documentElement.toggleAttribute("data-plain", plain);
    document.documentElement.dataset.theme = theme;
    document.documentElement.toggleAttribute("data-dark", theme === "system" ? system.matches : theme === "dark");
  };
  system.addEventListener("change", apply);
  watchSettings(apply);
}
