import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/catalogue.js";
import { goBack, place } from "./address.js";
import { Button, Buttons, Menu } from "./Button.jsx";
import { perform, present } from "./commands.js";
import { Dialog } from "./Dialog.jsx";
import { useShortcuts } from "./keys.js";

/**
 * @typedef {object} ScreenProps
 * @property {string} title
 * @property {string} [kind] Its classes. A "page" scrolls.
 * @property {Children} [subtitle]
 * @property {Fields | null} [parent] Where the back button leads, unless the address has a `back`. Null for none.
 * @property {string} [backLabel] It is written beside the arrow.
 * @property {Commands} [actions] The buttons at the end of the header.
 * @property {Commands} [menu]
 * @property {Commands} [commands] Any others that have a shortcut or a dialog. The first with a given key gets it.
 */

/**
 * The frame of every screen. It hears its commands' keys, and draws the dialog that the address names.
 * @param {ScreenProps & {children: Children}} props
 */
export function Screen({ title, subtitle, parent = { home: "" }, backLabel, kind = "page", children, ...lists }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => {
    document.title = `${title} · pysky`;
  }, [title]);
  // A new screen starts a screen reader and the Tab key at its top.
  useLayoutEffect(() => heading.current?.focus(), []);

  const { actions = [], menu, commands = [] } = lists;
  /** @type {Command | undefined} */
  const menuButton = menu && { label: t("Menu"), icon: "menu", dialog: "menu", content: <Menu of={menu} /> };
  const all = present([...commands, ...actions, ...(menu ?? []), menuButton]);
  const keys = all.flatMap((command) => command.shortcut?.split(" ").map((key) => [key, () => perform(command)]) ?? []);
  useShortcuts(Object.fromEntries(keys.toReversed()));
  const open = all.find(({ dialog, content }) => content && dialog === place.value.dialog);
  const backLook = backLabel ? "quiet" : "icon";
  return (
    <div class={`screen ${kind}`}>
      <header class="bar">
        {parent && <Button label={backLabel ?? t("Back")} icon="back" look={backLook} run={() => goBack(parent)} />}
        <div class="words inset">
          <h1 ref={heading} class="cut" tabIndex={-1}>
            {title}
          </h1>
          {subtitle && <div class="tiny cut">{subtitle}</div>}
        </div>
        <Buttons of={[...actions, menuButton]} look="icon" />
      </header>
      <main>{children}</main>
      {open && <Dialog key={open.dialog} command={open} />}
    </div>
  );
}
