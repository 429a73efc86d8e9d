import { changeSettings, settings } from "../store/settings.js";
import { Choice, fieldsOf, Select, Switch } from "../ui/fields.jsx";
import { t } from "../words/catalogue.js";

export function Settings() {
  const field = fieldsOf(settings.value, changeSettings);
  const themes = Object.entries({ system: t("Automatic"), light: t("Light"), dark: t("Dark") });
  const strictness = Object.entries({ off: t("None"), rules: t("Broken rules"), solution: t("Every slip") });
  const languages = Object.entries({ "": { name: t("Automatic") }, en: { name: "English" }, ...LANGUAGES });
  return (
    <>
      <Select
        label={t("Language")}
        options={languages.map(([code, { name }]) => [code, name])}
        {...field("language")}
      />
      <Choice label={t("Theme")} options={themes} {...field("theme")} />
      <Choice label={t("Errors to show")} options={strictness} {...field("errors")} />
      <p class="fine">{t("Finding every slip takes the solver, so those games count as helped.")}</p>
      <Switch label={t("Tidy the marks that a placed height rules out")} {...field("tidy")} />
      <Switch label={t("Show the timer")} {...field("timer")} />
      <a class="fine" href="notices.html">
        {t("Licences and notices")}
      </a>
    </>
  );
}
