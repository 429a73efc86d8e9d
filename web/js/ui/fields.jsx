// The controls of forms. Each is the platform's own, with a label.

/** @import { ComponentChildren } from "preact" */
import { useId } from "preact/hooks";

/**
 * One of a few values, side by side.
 * @template {string | number} T
 * @param {{label: string, value: T, options: {value: T, label: string, disabled?: boolean}[], onChange: (value: T) => unknown}} props
 */
export function Choice({ label, value, options, onChange }) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/**
 * One of many values, in a menu.
 * @template {string | number} T
 * @param {{label: string, value: T, options: {value: T, label: string}[], onChange: (value: T) => unknown}} props
 */
export function Select({ label, value, options, onChange }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(options[event.currentTarget.selectedIndex].value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** @param {{label: string, detail?: string, picture?: ComponentChildren, checked: boolean, onChange: (checked: boolean) => unknown}} props */
export function Switch({ label, detail, picture, checked, onChange }) {
  return (
    <label class="switch">
      {picture}
      <span class="switch-text">
        {label}
        {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        aria-label={label}
        aria-description={detail}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
