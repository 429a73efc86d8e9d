// The screens that a visit passes through while Python reads a link or an older release's saves.

import { followLink } from "../game/starting.js";
import { fragmentOf, place, replace } from "../ui/address.js";
import { refuseLink } from "../ui/notices.js";
import { Screen } from "../ui/Screen.jsx";
import { useResult } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";
import { Skyline } from "./Skyline.jsx";

/** @param {{text: string}} props */
export function Waiting({ text }) {
  return (
    <Screen title={t("Skyscrapers")} parent={null} kind="waiting dusk">
      <Skyline />
      <p role="status">{text}</p>
    </Screen>
  );
}

/** A link's place gives way to the game's own, so that a reload does not open the link over the game. */
export function LinkScreen() {
  const fragment = fragmentOf({ ...place.value, game: null });
  useResult((options) => followLink(fragment, options).then(replace), [fragment], refuseLink());
  return <Waiting text={t("Opening the puzzle…")} />;
}
