import { changeSettings, settings } from "../store/settings.js";
import { Dialog } from "../ui/Dialog.jsx";
import { Choice, Select, Switch } from "../ui/fields.jsx";
import { t } from "../words/catalogue.js";

export function SettingsDialog() {
  const { language, theme, errors, tidy, timer } = settings.value;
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
  /** @type {{value: typeof errors, label: string}[]} */
  const strictness = [
    { value: "off", label: t("None") },
    { value: "rules", label: t("Broken rules") },
    { value: "solution", label: t("Every slip") },
  ];
  return (
    <Dialog name="settings" title={t("Settings")}>
      <Select
        label={t("Language")}
        value={language}
        options={languages}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice label={t("Theme")} value={theme} options={themes} onChange={(theme) => changeSettings({ theme })} />
      <Choice
        label={t("Errors to show")}
        value={errors}
        options={strictness}
        onChange={(errors) => changeSettings({ errors })}
      />
      <p class="fine">{t("Finding every slip takes the solver, so those games count as helped.")}</p>
      <Switch
        label={t("Tidy the marks that a placed height rules out")}
        checked={tidy}
        onChange={(tidy) => changeSettings({ tidy })}
      />
      <Switch label={t("Show the timer")} checked={timer} onChange={(timer) => changeSettings({ timer })} />
      <a class="fine" href="notices.html">
        {t("Licences and notices")}
      </a>
    </Dialog>
  );
}
