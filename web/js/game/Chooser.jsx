// Choosing a kind of puzzle. Rules and styles are each a text of words, joined by "-".

/** @import { Offer } from "../bridge.js" */
import { RuleIcon } from "../board/Rules.jsx";
import { Choice, Switch } from "../ui/fields.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { levelName } from "../words/names.js";

/**
 * @typedef {object} Recipe
 * @property {number} size
 * @property {string} level Empty for a puzzle by percentages, which has no style either.
 * @property {string} rules
 * @property {string} style
 */

const LEVELS = ["easy", "medium", "hard", "expert", "master"];
const SIZES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/**
 * What can be made of a wish.
 * @param {Recipe} wish
 * @returns {{offer: Offer | undefined, recipe: Recipe | null}} The recipe is the nearest that can be made, once known.
 */
export function useOffer(wish) {
  const { value, latest } = useAnswer("offer", { ...wish, level: wish.level || null });
  return {
    offer: latest,
    recipe: value?.sizes.length ? { ...wish, size: value.size, level: value.level ?? "" } : null,
  };
}

/**
 * Size, level, rules and style. What cannot be made is barred, and a note says why a choice had to move.
 * @param {{wish: Recipe, offer: Offer | undefined, onChange: (wish: Recipe) => unknown}} props
 */
export function RecipeChooser({ wish, offer, onChange }) {
  const { latest: catalogue } = useAnswer("catalogue", {});
  const sizes = SIZES.map((size) => ({
    value: size,
    label: String(size),
    disabled: offer && !offer.sizes.includes(size),
  }));
  const levels = LEVELS.map((level) => ({
    value: level,
    label: levelName(level),
    disabled: offer && !offer.levels.includes(level),
  }));
  const { size, level } = offer ?? wish;
  const styles = catalogue?.styles ?? [];
  const chosenStyles = styles.filter(({ word }) => wish.style.split("-").includes(word));
  return (
    <div class="chooser">
      <Choice label={t("Size")} value={size} options={sizes} onChange={(size) => onChange({ ...wish, size })} />
      {wish.level && (
        <Choice
          label={t("Level")}
          value={level ?? ""}
          options={levels}
          onChange={(level) => onChange({ ...wish, size, level })}
        />
      )}
      <RulesChooser rules={wish.rules} onChange={(rules) => onChange({ ...wish, rules })} />
      {wish.level && (
        <details>
          <summary>
            {t("Style")} <b>{chosenStyles.map(({ name }) => worded(name)).join(" · ") || t("Any")}</b>
          </summary>
          {styles.map(({ word, name, sentence }) => (
            <Switch
              key={word}
              label={worded(name)}
              detail={worded(sentence)}
              checked={wish.style.split("-").includes(word)}
              onChange={(isOn) => onChange({ ...wish, style: swapped(wish.style, [word], isOn ? word : "") })}
            />
          ))}
        </details>
      )}
      <p class="fine" aria-live="polite">
        {worded(offer?.note ?? [])} {offer?.slow_sizes.includes(size) && t("Such a puzzle may take a while to make.")}
      </p>
    </div>
  );
}

/**
 * A switch for each rule. Where a rule has several forms, as parks have, a choice picks one.
 * @param {{rules: string, open?: boolean, onChange: (rules: string) => unknown}} props
 */
export function RulesChooser({ rules, open, onChange }) {
  const all = useAnswer("catalogue", {}).latest?.rules ?? [];
  const chosen = all.filter(({ word }) => rules.split("-").includes(word));
  const rows = [...new Set(all.map(({ kind }) => kind))].map((kind) => {
    const forms = all.filter((rule) => rule.kind === kind);
    const form = chosen.find((rule) => rule.kind === kind);
    const words = forms.map(({ word }) => word);
    const choose = (/** @type {string} */ word) => onChange(swapped(rules, words, word));
    const numbers = words.map((word, index) => ({ value: word, label: String(index + 1) }));
    return (
      <div key={kind}>
        <Switch
          label={worded(forms[0].name)}
          detail={worded((form ?? forms[0]).sentence)}
          picture={<RuleIcon rule={forms[0]} />}
          checked={Boolean(form)}
          onChange={(isOn) => choose(isOn ? words[0] : "")}
        />
        {form && forms.length > 1 && (
          <Choice label={t("How many in each row?")} value={form.word} options={numbers} onChange={choose} />
        )}
      </div>
    );
  });
  return (
    <details open={open}>
      <summary>
        {t("Rules")} <b>{chosen.map(({ name }) => worded(name)).join(" · ") || t("Classic")}</b>
      </summary>
      {rows}
    </details>
  );
}

/**
 * @param {string} text
 * @param {string[]} leaving
 * @param {string} coming
 */
function swapped(text, leaving, coming) {
  return [...text.split("-").filter((word) => !leaving.includes(word)), coming].filter(Boolean).join("-");
}
