// The controls of forms. Each is the platform's own, with a label.

/** @import { ComponentChildren, ComponentProps } from "preact" */
import { useId } from "preact/hooks";

/**
 * It is sent only once the browser finds its fields valid. `onSubmit` is given those that have a `name`.
 * @param {{onSubmit: (values: Record<string, string>) => unknown, children: ComponentChildren}} props
 */
export function Form({ onSubmit, children }) {
  const submit = (/** @type {SubmitEvent & {currentTarget: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const values = new FormData(event.currentTarget, event.submitter);
    onSubmit(/** @type {Record<string, string>} */ (Object.fromEntries(values)));
  };
  return <form onSubmit={submit}>{children}</form>;
}

/**
 * Ties controls to the values of a record, as in `<Switch label={…} {...field("symmetric")} />`.
 * @template {object} T
 * @param {T} values
 * @param {(changes: Partial<T>) => unknown} change
 * @returns {<Name extends keyof T>(name: Name) => {value: T[Name], checked: boolean, onChange: (value: T[Name]) => unknown}}
 */
export function fieldsOf(values, change) {
  return (name) => ({
    value: values[name],
    checked: Boolean(values[name]),
    onChange: (value) => change(/** @type {any} */ ({ [name]: value })),
  });
}

/** @param {{label: string} & ComponentProps<"input">} props A text or a number, to be typed. */
export function Field({ label, ...attributes }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input {...attributes} />
    </label>
  );
}

/**
 * One of a few values, side by side.
 * @template {string | number} T
 * @param {{label: string, value: T, options: {value: T, label: ComponentChildren, disabled?: boolean}[], onChange: (value: T) => unknown}} props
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
