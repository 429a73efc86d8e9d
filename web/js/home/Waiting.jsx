// The screens that a visit passes through while Python reads a link or an older release's saves.

import { refusal } from "../engine/engine.js";
import { followLink } from "../game/starting.js";
import { fragmentOf, place, replace } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Screen } from "../ui/Screen.jsx";
import { useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { linkRefusal } from "../words/names.js";
import { Skyline } from "./Skyline.jsx";

/** @param {{text: string, children?: import("preact").ComponentChildren}} props */
export function Waiting({ text, children }) {
  return (
    <Screen title={t("Skyscrapers")} parent={null} kind="waiting dusk">
      <Skyline />
      <div class="stack">
        <p role="status">{text}</p>
        {children}
      </div>
    </Screen>
  );
}

/** A link's place gives way to the game's own, so that a reload does not open the link over the game. */
export function LinkScreen() {
  const fragment = fragmentOf({ ...place.value, game: null });
  const { refused } = useResult((options) => followLink(fragment, options).then(replace), [fragment], refusal);
  if (!refused) return <Waiting text={t("Opening the puzzle…")} />;
  return (
    <Waiting text={worded(linkRefusal(refused))}>
      <Button label={t("Home")} look="primary" run={() => replace({ home: "" })} />
    </Waiting>
  );
}
