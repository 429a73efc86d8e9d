// Choosing a kind of puzzle. Rules and styles are each a text of words, joined by "-".

/** @import { RuleView, StyleView } from "../bridge.js" */
import { useSignal } from "@preact/signals";
import { RuleIcon } from "../board/Help.jsx";
import { call } from "../engine/engine.js";
import { Choice, Folded, fieldsOf, numbered, Switch } from "../ui/fields.jsx";
import { started, useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";

/**
 * @typedef {object} Recipe
 * @property {number} size
 * @property {string} level Empty for a puzzle by percentages, which has no style either.
 * @property {string} rules
 * @property {string} style
 */

/**
 * A chooser of size, level, rules and style. What cannot be made is barred, and a note says why a choice had to move.
 * @param {Recipe} first
 * @param {() => unknown} [onChange]
 */
export function useRecipe(first, onChange) {
  const wish = useSignal(first);
  const { value, latest: offer } = useAnswer("offer", wish.value);
  const { size, level } = offer?.recipe ?? wish.value;
  const field = fieldsOf({ ...wish.value, size, level }, (to) => {
    // A level is chosen among those of the size that is shown, which so becomes the wish.
    wish.value = { ...wish.value, ...(to.level && { size }), ...to };
    started.task.cancel();
    onChange?.();
  });
  const chooser = (
    <div class="chooser stack near">
      <Choice label={t("Size")} options={numbered(CHOICES.sizes)} allowed={offer?.sizes} {...field("size")} />
      {level && <Choice label={t("Level")} options={levelOptions()} allowed={offer?.levels} {...field("level")} />}
      <RulesChooser {...field("rules")} />
      {level && <WordsChooser title={t("Style")} none={t("Any")} all={CHOICES.styles} {...field("style")} />}
      <p class="fine" aria-live="polite">
        {worded(offer?.note ?? [])}
      </p>
    </div>
  );
  return {
    wish,
    chooser,
    isBarred: offer?.sizes.length === 0,
    /** The nearest to the wish that can be made, once Python has said. */
    recipe: value?.sizes.length ? value.recipe : null,
    /** Waits for that recipe, since a form may be sent before Python has said. */
    settled: async (/** @type {JobOptions} */ options) => (await call("offer", wish.value, options)).recipe,
  };
}

/** @returns {[string, string][]} */
export function levelOptions() {
  return Object.entries(CHOICES.levels).map(([level, name]) => [level, t("{Name}", { name })]);
}

/** @param {import("../ui/fields.jsx").Bound<string> & {open?: boolean}} props */
export function RulesChooser(props) {
  return <WordsChooser title={t("Rules")} none={t("Classic")} all={CHOICES.rules} {...props} />;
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
    /** @type {[string, number][]} */
    const numbers = forms.map(({ word }, index) => [word, index + 1]);
    return (
      <div key={kind}>
        <Switch
          label={worded(first.name)}
          detail={worded((form ?? first).sentence)}
          picture={"kind" in first && <RuleIcon rule={first} />}
          value={Boolean(form)}
          onChange={(isOn) => (isOn ? choose(first.word) : choose())}
        />
        {form && forms.length > 1 && (
          <Choice label={t("How many in each row?")} value={form.word} options={numbers} onChange={choose} />
        )}
      </div>
    );
  });
  return (
    <Folded label={title} value={chosen.map(({ name }) => worded(name)).join(" · ") || none} open={open}>
      {rows}
    </Folded>
  );
}
