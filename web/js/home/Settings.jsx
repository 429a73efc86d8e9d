import { changeSettings, settings } from "../store/settings.js";
import { Dialog } from "../ui/Dialog.jsx";
import { Choice, fieldsOf, Select, Switch } from "../ui/fields.jsx";
import { t } from "../words/catalogue.js";

export function SettingsDialog() {
  const field = fieldsOf(settings.value, changeSettings);
  const themes = [
    { value: "system", label: t("Automatic") },
    { value: "light", label: t("Light") },
    { value: "dark", label: t("Dark") },
  ];
  const languages = [
    { value: "", label: t("Automatic") },
    { value: "en", label: "English" },
    ...Object.entries(LANGUAGES).map(([value, { name }]) => ({ value, label: name })),
  ];
  /** @type {{value: typeof settings.value.errors, label: string}[]} */
  const strictness = [
    { value: "off", label: t("None") },
    { value: "rules", label: t("Broken rules") },
    { value: "solution", label: t("Every slip") },
  ];
  return (
    <Dialog name="settings" title={t("Settings")}>
      <Select label={t("Language")} options={languages} {...field("language")} />
      <Choice label={t("Theme")} options={themes} {...field("theme")} />
      <Choice label={t("Errors to show")} options={strictness} {...field("errors")} />
      <p class="fine">{t("Finding every slip takes the solver, so those games count as helped.")}</p>
      <Switch label={t("Tidy the marks that a placed height rules out")} {...field("tidy")} />
      <Switch label={t("Show the timer")} {...field("timer")} />
      <a class="fine" href="notices.html">
        {t("Licences and notices")}
      </a>
    </Dialog>
  );
}
