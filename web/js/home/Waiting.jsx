// The screens that a visit passes through while Python reads a link or an older release's saves.

import { refusal } from "../engine/engine.js";
import { gamePlace, linkRefusal } from "../game/places.js";
import { followLink } from "../game/starting.js";
import { gameItem } from "../store/games.js";
import { keepSentTime } from "../store/sent.js";
import { fragmentOf, place, placeAt, replace } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Screen } from "../ui/Screen.jsx";
import { useResult } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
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
  const follow = async (/** @type {{signal: AbortSignal}} */ { signal }) => {
    const { id, puzzle, credit } = await followLink(fragment);
    if (id) keepSentTime(gameItem(id).peek(), placeAt(fragment).time);
    if (!signal.aborted) replace(id ? gamePlace(id) : { workshop: puzzle, ...credit });
  };
  const refused = useResult((options) => follow(options).catch(refusal), [fragment]).value;
  if (!refused) return <Waiting text={t("Opening the puzzle…")} />;
  return (
    <Waiting text={worded(linkRefusal(refused))}>
      <Button label={t("Home")} look="primary" onClick={() => replace({ home: "" })} />
    </Waiting>
  );
}
