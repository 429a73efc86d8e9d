// The controls of forms. Each is the platform's own, with a label.

/** @import { ComponentProps } from "preact" */
import { useId } from "preact/hooks";
import { begin } from "./tasks.js";

/**
 * @template T
 * @typedef {{value: T, onChange: (value: T) => unknown}} Bound What ties a control to a value.
 */

/**
 * Its job begins only once the browser finds its fields valid, and is given those that have a `name`.
 * @param {object} props
 * @param {(values: Record<string, string>, options: JobOptions) => Promise<unknown>} props.job
 * @param {string} [props.busy]
 * @param {Children} props.children
 */
export function Form({ job, busy, children }) {
  const submit = (/** @type {SubmitEvent & {currentTarget: HTMLFormElement}} */ event) => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget, event.submitter));
    begin((options) => job(/** @type {Record<string, string>} */ (values), options), busy);
  };
  return <form onSubmit={submit}>{children}</form>;
}

/**
 * Ties a control to a signal, as in `<Switch label={…} {...bound(isOn)} />`.
 * @template T
 * @param {import("@preact/signals").Signal<T>} signal
 * @returns {Bound<T>}
 */
export function bound(signal) {
  return { value: signal.value, onChange: (value) => (signal.value = value) };
}

/**
 * Ties controls to the values of a record, as in `<Switch label={…} {...field("symmetric")} />`.
 * @template {object} T
 * @param {T} values
 * @param {(changes: Partial<T>) => unknown} change
 * @returns {<Name extends keyof T>(name: Name) => Bound<T[Name]>}
 */
export function fieldsOf(values, change) {
  return (name) => ({ value: values[name], onChange: (value) => change(/** @type {any} */ ({ [name]: value })) });
}

/** @param {{label: string} & ComponentProps<"input">} props A text or a number, to be typed. */
export function Field({ label, ...attributes }) {
  return (
    <label class="stack close">
      <span class="fine">{label}</span>
      <input {...attributes} />
    </label>
  );
}

/**
 * One of a few values, side by side. Each option is a value and its label.
 * @template {string | number} T
 * @param {Bound<T> & {label: string, options: [string | number, Children][], allowed?: readonly unknown[]}} props
 */
export function Choice({ label, value, options, allowed, onChange }) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([one, text]) => (
          <label key={one}>
            <input
              type="radio"
              name={name}
              checked={one === value}
              disabled={allowed && !allowed.includes(one)}
              onChange={() => onChange(/** @type {T} */ (one))}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/**
 * One of many values, in a menu.
 * @template {string | number} T
 * @param {Bound<T> & {label: string, options: [string | number, string][]}} props
 */
export function Select({ label, value, options, onChange }) {
  const id = useId();
  return (
    <div class="stack close">
      <label for={id} class="fine">
        {label}
      </label>
      <select
        id={id}
        value={value}
        onChange={(event) => onChange(/** @type {T} */ (options[event.currentTarget.selectedIndex][0]))}
      >
        {options.map(([one, text]) => (
          <option key={one} value={one}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/**
 * The options of a choice among numbers.
 * @param {number[]} values
 * @returns {[number, string][]}
 */
export function numbered(values, name = (/** @type {number} */ value) => String(value)) {
  return values.map((value) => [value, name(value)]);
}

/** @param {Bound<boolean> & {label: string, detail?: string, picture?: Children}} props */
export function Switch({ label, detail, picture, value, onChange }) {
  return (
    <label class="switch bar">
      {picture}
      <span class="words">
        {label}
        {detail && <small>{detail}</small>}
      </span>
      <input
        type="checkbox"
        aria-label={label}
        aria-description={detail}
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** @param {{label: string, value?: string | number, open?: boolean, class?: string, children: Children}} props */
export function Folded({ label, value, children, ...attributes }) {
  return (
    <details {...attributes}>
      <summary>
        {label} <b>{value}</b>
      </summary>
      {children}
    </details>
  );
}
