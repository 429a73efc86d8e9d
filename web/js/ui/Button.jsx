/** @import { ComponentChildren, ComponentProps } from "preact" */
/** @import { Fields } from "./address.js" */
/** @import { IconName } from "./Icon.jsx" */
import { fragmentOf, go } from "./address.js";
import { Icon } from "./Icon.jsx";

/**
 * @typedef {"plain" | "primary" | "quiet" | "icon" | "tool" | "item"} Look
 * An "icon" button shows only its icon. A "tool" has its label under its icon. An "item" is a row of a menu.
 *
 * @typedef {object} Face
 * @property {string} label
 * @property {IconName} [icon]
 * @property {Look} [look]
 */

/** @param {Face} props */
function ButtonFace({ label, icon, look }) {
  return (
    <>
      {icon && <Icon name={icon} />}
      <span class={look === "icon" ? "unseen" : undefined}>{label}</span>
    </>
  );
}

/**
 * A button that cannot be used still takes the focus, so that a keyboard's user does not lose their place.
 * @param {Face & {onClick?: () => unknown, disabled?: boolean} & Omit<ComponentProps<"button">, "icon" | "onClick">} props
 */
export function Button({ label, icon, look = "plain", disabled, onClick, ...attributes }) {
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={look === "icon" ? label : undefined}
      aria-disabled={disabled || undefined}
      onClick={(event) => (disabled ? event.preventDefault() : onClick?.())}
      {...attributes}
    >
      <ButtonFace label={label} icon={icon} look={look} />
    </button>
  );
}

/**
 * A way to another place, which can also be opened in a new tab.
 * @param {{to: Fields, class?: string, children: ComponentChildren, "aria-label"?: string}} props
 */
export function Link({ to, children, ...attributes }) {
  const follow = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={fragmentOf(to)} onClick={follow} {...attributes}>
      {children}
    </a>
  );
}
