// How to play: the rules in force, a screen's tips, and its keys.

/** @import { RuleView } from "../bridge.js" */
import { City } from "../city/City.jsx";
import { streetPicture } from "../city/street.js";
import { present } from "../ui/commands.js";
import { Icon } from "../ui/Icon.jsx";
import { t, worded } from "../words/catalogue.js";

/**
 * @typedef {object} ScreenHelp
 * @property {string} [label]
 * @property {string[]} [tips]
 * @property {[keys: string, effect: string][]} [keys] Those that are no command's shortcut.
 */

/** @type {import("../bridge.js").Sighting["sights"]} The example is fixed, since the rules show before Python is up. */
const SIGHTS = ["seen", "hidden", "seen", "hidden", "seen"];
const EXAMPLE = { heights: [2, 1, 4, 3, 5], sights: SIGHTS, clue: 3, isMirrored: false };

/** @type {Record<string, string>} */
const KEY_SIGNS = { Backspace: "⌫", Space: "␣", ArrowLeft: "←", ArrowRight: "→" };

/**
 * @param {import("./Board.jsx").BoardProps} board
 * @param {ScreenHelp | undefined} help
 * @param {Commands} commands
 * @returns {Command}
 */
export function helpCommand({ view, onSelect }, { label = t("How to play"), ...help } = {}, commands) {
  const content = <Help rules={view.rules} isTyped={Boolean(onSelect)} commands={commands} {...help} />;
  return { label, icon: "learn", shortcut: "?", dialog: "rules", content };
}

/** @param {ScreenHelp & {rules: RuleView[], isTyped: boolean, commands: Commands}} props */
function Help({ rules, isTyped, commands, tips, keys = [] }) {
  const has = (/** @type {string} */ kind) => rules.some((rule) => rule.kind === kind);
  const typing = [
    ["← ↑ → ↓", t("Move")],
    ["1 – 9", t("Type a number. For 10 and up, type both digits")],
    ...(has("parks") ? [["X", t("Park")]] : []),
  ];
  const shortcuts = present(commands).flatMap(({ shortcut, label, title = label }) => {
    const [key] = shortcut?.split(" ") ?? [];
    return key ? [[KEY_SIGNS[key] ?? t("{Name}", { name: key }), title]] : [];
  });
  const rows = [...(isTyped ? typing : []), ...keys, ...shortcuts];
  return (
    <>
      <p>
        {has("parks")
          ? t("Each row and each column has every height exactly once.")
          : t("Build a tower in every cell. Each row and each column has every height exactly once.")}{" "}
        {t("A taller tower hides the shorter ones behind it.")}
      </p>
      {/* Under sums, the classic rule for clues would be untrue. */}
      {!has("sums") && (
        <figure class="example-street stack close">
          <City scene={{ ...streetPicture(EXAMPLE).scene, camera: { turn: -16, tilt: 68, skyline: 2 } }} />
          <figcaption>{t("A clue counts the towers that it sees. This 3 sees the 2, the 4 and the 5.")}</figcaption>
        </figure>
      )}
      {rules.length > 0 && <ul class="rule-list stack near">{rules.map(ruleItem)}</ul>}
      {tips && <Tips of={tips} />}
      <details>
        <summary>{t("Keys")}</summary>
        <table class="key-list">
          {rows
            .filter((row) => row === rows.find(([name]) => name === row[0]))
            .map(([name, effect]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{effect}</td>
              </tr>
            ))}
        </table>
      </details>
    </>
  );
}

/** @param {{rule: RuleView}} props */
export function RuleIcon({ rule }) {
  return <Icon name={/** @type {import("../ui/Icon.jsx").IconName} */ (rule.kind)} />;
}

/** @param {RuleView} rule */
function ruleItem(rule) {
  return (
    <li>
      <RuleIcon rule={rule} />
      <span>
        <b>{worded(rule.name)}</b> {worded(rule.sentence)}
      </span>
    </li>
  );
}

/** @param {{of: string[], list?: "ul" | "ol"}} props */
export function Tips({ of, list: List = "ul" }) {
  return (
    <List class="tips stack near">
      {of.map((tip) => (
        <li key={tip}>{tip}</li>
      ))}
    </List>
  );
}
