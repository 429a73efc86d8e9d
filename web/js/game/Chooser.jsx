// Choosing a kind of puzzle. Rules and styles are each a text of words, joined by "-".

/** @import { Offer, RuleView, StyleView } from "../bridge.js" */
import { RuleIcon } from "../board/Rules.jsx";
import { Choice, fieldsOf, Switch } from "../ui/fields.jsx";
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
  const styles = useAnswer("catalogue", {}).latest?.styles ?? [];
  const { sizes: openSizes = SIZES, levels: openLevels = LEVELS } = offer ?? {};
  const sizes = SIZES.map((value) => ({ value, label: String(value), disabled: !openSizes.includes(value) }));
  const levels = LEVELS.map((value) => ({ value, label: levelName(value), disabled: !openLevels.includes(value) }));
  const [size, level] = [offer?.size ?? wish.size, offer?.level ?? wish.level];
  // A level is chosen among those of the size that is shown, which so becomes the wish.
  const change = (/** @type {Partial<Recipe>} */ to) => onChange({ ...wish, ...(to.level && { size }), ...to });
  const field = fieldsOf({ ...wish, size, level }, change);
  return (
    <div class="chooser">
      <Choice label={t("Size")} options={sizes} {...field("size")} />
      {level && <Choice label={t("Level")} options={levels} {...field("level")} />}
      <RulesChooser rules={wish.rules} onChange={field("rules").onChange} />
      {level && <WordsChooser title={t("Style")} none={t("Any")} all={styles} {...field("style")} />}
      <p class="fine" aria-live="polite">
        {worded(offer?.note ?? [])} {offer?.isSlow && t("Such a puzzle may take a while to make.")}
      </p>
    </div>
  );
}

/** @param {{rules: string, open?: boolean, onChange: (rules: string) => unknown}} props */
export function RulesChooser({ rules, ...props }) {
  const all = useAnswer("catalogue", {}).latest?.rules ?? [];
  return <WordsChooser title={t("Rules")} none={t("Classic")} all={all} value={rules} {...props} />;
}

/**
 * A switch for each rule or style. Where a rule has several forms, as parks have, a choice picks one.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.none What it says while no word is chosen.
 * @param {readonly (RuleView | StyleView)[]} props.all
 * @param {string} props.value
 * @param {(value: string) => unknown} props.onChange
 * @param {boolean} [props.open]
 */
function WordsChooser({ title, none, all, value, onChange, open }) {
  const chosen = all.filter(({ word }) => value.split("-").includes(word));
  const kindOf = (/** @type {RuleView | StyleView} */ one) => ("kind" in one ? one.kind : one.word);
  const rows = [...new Set(all.map(kindOf))].map((kind) => {
    const forms = all.filter((one) => kindOf(one) === kind);
    const [first, form] = [forms[0], forms.find((one) => chosen.includes(one))];
    const others = chosen.filter((one) => one !== form).map(({ word }) => word);
    const choose = (/** @type {string[]} */ ...words) => onChange([...others, ...words].join("-"));
    const numbers = forms.map(({ word }, index) => ({ value: word, label: String(index + 1) }));
    return (
      <div key={kind}>
        <Switch
          label={worded(first.name)}
          detail={worded((form ?? first).sentence)}
          picture={"kind" in first && <RuleIcon rule={first} />}
          checked={Boolean(form)}
          onChange={(isOn) => (isOn ? choose(first.word) : choose())}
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
        {title} <b>{chosen.map(({ name }) => worded(name)).join(" · ") || none}</b>
      </summary>
      {rows}
    </details>
  );
}
