import { useLayoutEffect, useRef } from "preact/hooks";
import { fragmentOf, go } from "./address.js";
import { perform, present } from "./commands.js";
import { Icon } from "./Icon.jsx";
import { isBusyHere } from "./tasks.js";

/**
 * A button that is disabled can still have the focus, so that a keyboard's user does not lose their place. A button
 * with `autofocus` takes the focus as soon as it appears.
 * @param {Command} command
 */
export function Button(command) {
  const { label, icon, look = "plain", children, shortcut, run, job, busy, to, ...rest } = command;
  const { dialog, content, heading, wide, disabled, hidden, ...attributes } = rest;
  const element = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLayoutEffect(() => {
    if (attributes.autofocus) element.current?.focus({ preventScroll: true });
  }, [attributes.autofocus]);
  if (hidden) return null;
  const isBarred = disabled || ((job || attributes.type === "submit") && isBusyHere());
  return (
    <button
      ref={element}
      type="button"
      class={`button ${look}`}
      title={look === "icon" ? label : undefined}
      aria-keyshortcuts={shortcut?.replaceAll("Ctrl", "Control")}
      aria-disabled={isBarred || undefined}
      onClick={(event) => (isBarred ? event.preventDefault() : perform(command))}
      {...attributes}
    >
      {icon && <Icon name={icon} />}
      {children} <span class={look === "icon" ? "unseen" : undefined}>{label}</span>
    </button>
  );
}

/**
 * A command keeps its button while its `id`, or else its shortcut or its label, stays the same.
 * @param {{of: Commands, look?: Command["look"]}} props
 */
export function Buttons({ of, look }) {
  return present(of).map((command) => (
    <Button key={command.id ?? command.shortcut ?? command.label} look={look} {...command} />
  ));
}

/** @param {{of: Commands}} props They are the buttons at the foot of a dialog or a card. */
export function Actions({ of }) {
  return (
    <div class="actions">
      <Buttons of={of} />
    </div>
  );
}

/** @param {{of: Commands, children?: Children}} props The children are its first rows. */
export function Menu({ of, children }) {
  return (
    <div class="menu">
      {children}
      <Buttons of={of} look="item" />
    </div>
  );
}

/**
 * A way to another place, which can also be opened in a new tab.
 * @param {{to: Fields, class?: string, children: Children}} props
 */
export function Link({ to, ...attributes }) {
  const follow = (/** @type {MouseEvent} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return <a href={fragmentOf(to)} onClick={follow} {...attributes} />;
}
