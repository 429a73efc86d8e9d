// The first visit: the rule, by doing. The address's `welcome` counts its steps from 1.

import { useSignal } from "@preact/signals";
import { Keys } from "../board/Keys.jsx";
import { Sentence } from "../board/Sentence.jsx";
import { City } from "../city/City.jsx";
import { startDrawn } from "../game/starting.js";
import { gamePlace, games } from "../store/games.js";
import { noteDone } from "../store/learning.js";
import { changeSettings } from "../store/settings.js";
import { go, place, replace, returnTo } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { useShortcuts } from "../ui/keys.js";
import { Screen } from "../ui/Screen.jsx";
import { t } from "../words/catalogue.js";
import { STEPS } from "./first-steps.js";

/** @param {{number: string}} props */
export function Welcome({ number }) {
  const [step, steps] = [STEPS[Number(number) - 1] ? Number(number) : 1, STEPS.length];
  const taps = useSignal(/** @type {number[]} */ ([]));
  const { scene, label, says, keys, inHand, isDone } = STEPS[step - 1](taps.value);
  const tap = (/** @type {number} */ height) => {
    if (height && !isDone) taps.value = [...taps.value, height];
  };
  useShortcuts(Object.fromEntries(keys.map((height) => [height, () => tap(height)])));
  const onward = step < steps ? () => go({ welcome: step + 1 }) : playFirstGame;
  return (
    <Screen
      title={t("Skyscrapers")}
      parent={null}
      kind={scene.dusk ? "welcome dusk" : "welcome"}
      actions={[{ label: t("I know the rules"), look: "quiet", run: leave }]}
    >
      <City scene={scene} label={label} onPress={(spot) => scene.rows === 1 && tap(keys[spot])} />
      <div class="prompt card stack near">
        <progress
          aria-label={t("Step {step} of {steps}", { step, steps })}
          max={steps}
          value={isDone ? step : step - 0.7}
        />
        <p role="status">
          <Sentence said={says} view={{ size: keys.length, symbols: keys }} />
        </p>
        <div class="answer">
          {!isDone && <Keys kind="heights" values={keys} inHand={inHand} onPress={tap} />}
          {isDone && <Button autofocus label={step < steps ? t("Next") : t("Play")} look="primary" run={onward} />}
        </div>
      </div>
    </Screen>
  );
}

/** The home takes the place of all the steps in the history, so that Back does not land among them. */
function leave() {
  const reached = Math.min(Number(place.peek().welcome), STEPS.length);
  for (let step = reached - 1; step > 0; step--) returnTo({ welcome: step > 1 ? step : "" });
  changeSettings({ welcomed: true });
  replace({ home: "" });
}

/** The way leads through the home. Whoever comes through a second time goes on with the game that they began. */
function playFirstGame() {
  leave();
  // These steps teach what the first lesson does.
  noteDone(COURSE[0].lessons[0].slug);
  const begun = games.peek().find(({ save }) => save.puzzle === WELCOME.game.save.puzzle && !save.finished);
  go({ ...(begun ? gamePlace(begun.id) : startDrawn(WELCOME.game)), first: "" });
}
