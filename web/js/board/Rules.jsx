// The rules beside the classic ones, in Python's words.

/** @import { RuleView } from "../bridge.js" */
/** @import { IconName } from "../ui/Icon.jsx" */
import { openDialog } from "../ui/address.js";
import { Icon } from "../ui/Icon.jsx";
import { t, worded } from "../words/catalogue.js";

/** @param {{rule: RuleView}} props */
export function RuleIcon({ rule }) {
  return <Icon name={/** @type {IconName} */ (rule.kind)} />;
}

/** @param {{rules: RuleView[]}} props */
export function RuleList({ rules }) {
  return (
    <ul class="rule-list">
      {rules.map((rule) => (
        <li key={rule.word}>
          <RuleIcon rule={rule} />
          <span>
            <b>{worded(rule.name)}</b> {worded(rule.sentence)}
          </span>
        </li>
      ))}
    </ul>
  );
}

/**
 * Names the rules in force, and opens the dialog that gives them. A classic puzzle has none.
 * @param {{rules: RuleView[]}} props
 */
export function RulesButton({ rules }) {
  if (!rules.length) return null;
  return (
    <button type="button" class="rules-in-force" title={t("Read the rules")} onClick={() => openDialog("rules")}>
      {rules.map(({ name }) => worded(name)).join(" · ")}
    </button>
  );
}
