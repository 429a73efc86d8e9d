import { tintOf } from "../city/palette.js";
import { useHold } from "../ui/presses.js";
import { PARK, symbolName, t } from "../words/catalogue.js";
import { colourName } from "../words/names.js";

/** @typedef {"heights" | "marks" | "notes" | "colours" | "numbers"} KeyKind */

/** A row with more keys than this is too narrow for a finger, and wraps. */
export const KEYS_IN_A_ROW = 9;

/**
 * @param {KeyKind} kind
 * @param {number} value
 */
function keyName(kind, value) {
  const height = symbolName(value);
  if (kind === "colours") return t("Colour {colour}", { colour: colourName(value) });
  if (kind === "marks") return t("Mark {height}", { height });
  if (kind === "notes") return t("Note {height}", { height });
  if (value === PARK) return t("Park");
  return kind === "heights" ? t("Height {height}", { height }) : t("Number {number}", { number: value });
}

/**
 * A row of keys.
 * @param {object} props
 * @param {KeyKind} props.kind
 * @param {number[]} props.values
 * @param {(value: number) => unknown} props.onPress
 * @param {(value: number) => boolean} [props.onHold] Whether it meant more than a press.
 * @param {number} [props.inHand] The key that is switched on.
 * @param {number[]} [props.done] The heights that are all placed. Their keys are dimmed, and still work.
 * @param {number[]} [props.barred] The keys that do nothing now.
 * @param {Children} [props.children] One further key.
 */
export function Keys({ kind, values, onPress, onHold, inHand, done = [], barred = [], children }) {
  const hold = useHold(
    ({ target }) =>
      target instanceof HTMLButtonElement && target.value !== "" && Boolean(onHold?.(Number(target.value))),
  );
  // The focus stays on the board, so that the arrow keys carry on from there.
  const onMouseDown = (/** @type {Event} */ event) => event.preventDefault();
  const count = values.length + (children ? 1 : 0);
  const columns = count > KEYS_IN_A_ROW ? Math.ceil(count / 2) : count;
  return (
    <div class={`keys ${kind}-keys`} style={{ "--columns": columns }} {...{ ...hold, onMouseDown }}>
      {values.map((value) => (
        <button
          key={value}
          type="button"
          value={value}
          class={done.includes(value) ? "done" : undefined}
          style={{ "--tint": tintOf(Math.max(value, 1), Math.max(...values)) }}
          data-colour={kind === "colours" ? value : undefined}
          aria-label={keyName(kind, value)}
          aria-description={done.includes(value) ? t("all placed") : undefined}
          aria-pressed={value === inHand || undefined}
          aria-disabled={barred.includes(value) || undefined}
          onClick={() => onPress(value)}
        >
          {value !== PARK && kind !== "colours" && value}
        </button>
      ))}
      {children}
    </div>
  );
}
