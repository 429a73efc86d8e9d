// How to play. Its picture is fixed, since the rules show before Python is up.

/** @import { RuleView } from "../bridge.js" */
/** @import { Scene } from "../city/scene.js" */
import { RuleList } from "../board/Rules.jsx";
import { City } from "../city/City.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { t } from "../words/catalogue.js";

/** @type {Scene} */
const EXAMPLE_STREET = {
  rows: 1,
  columns: 5,
  tallest: 5,
  heights: [2, 1, 4, 3, 5],
  tones: ["seen", "hidden", "seen", "hidden", "seen"],
  signs: [{ spot: 5, row: 0, column: -1, text: "3", tone: "lit" }],
  camera: { turn: -16, tilt: 68, skyline: 2 },
};

/**
 * The rules that hold in a puzzle. Under sums, the classic rule for clues would be untrue, and is left out.
 * @param {{rules: RuleView[]}} props
 */
export function RulesInForce({ rules }) {
  const has = (/** @type {string} */ kind) => rules.some((rule) => rule.kind === kind);
  return (
    <>
      <p>
        {has("parks")
          ? t("Each row and each column has every height exactly once.")
          : t("Build a tower in every cell. Each row and each column has every height exactly once.")}{" "}
        {t("A taller tower hides the shorter ones behind it.")}
      </p>
      {!has("sums") && (
        <figure class="example-street">
          <City scene={EXAMPLE_STREET} />
          <figcaption>{t("A clue counts the towers that it sees. This 3 sees the 2, the 4 and the 5.")}</figcaption>
        </figure>
      )}
      {rules.length > 0 && <RuleList rules={rules} />}
    </>
  );
}

/**
 * A screen's keys, folded away, since most players have no keyboard.
 * @param {{keys: [keys: string, effect: string][]}} props
 */
export function KeyList({ keys }) {
  /** @type {typeof keys} */
  const everywhere = [
    ["V", t("Raise or lower the city")],
    [", . E", t("Turn the city; look from the side")],
  ];
  return (
    <details>
      <summary>{t("Keys")}</summary>
      <table class="key-list">
        <tbody>
          {[...keys, ...everywhere].map(([name, effect]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

/**
 * The dialog that a board's rules button opens.
 * @param {{rules: RuleView[], children?: import("preact").ComponentChildren}} props The children say how to play.
 */
export function RulesDialog({ rules, children }) {
  return (
    <Dialog name="rules" title={t("How to play")}>
      <RulesInForce rules={rules} />
      {children}
    </Dialog>
  );
}
