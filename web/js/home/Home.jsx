/** @import { IconName } from "../ui/Icon.jsx" */
import { newPuzzleCommand } from "../classic/NewGame.jsx";
import { TodayCard } from "../daily/TodayCard.jsx";
import { showPaste } from "../game/Paste.jsx";
import { NextLesson } from "../learn/Course.jsx";
import { gamePlace, games } from "../store/games.js";
import { go } from "../ui/address.js";
import { Button, Link } from "../ui/Button.jsx";
import { useArrivals } from "../ui/files.js";
import { Icon } from "../ui/Icon.jsx";
import { Screen } from "../ui/Screen.jsx";
import { t } from "../words/catalogue.js";
import { creditLine, gameName } from "../words/names.js";
import { duration } from "../words/time.js";
import { Settings } from "./Settings.jsx";
import { Skyline } from "./Skyline.jsx";

/** @param {string} text */
function helpWith(text) {
  go({ help: "" });
  showPaste(text);
}

export function Home() {
  useArrivals(helpWith);
  const inHand = games.value.find(({ save }) => !save.finished);
  return (
    <Screen
      title={t("Skyscrapers")}
      parent={null}
      kind="page home"
      actions={[{ label: t("Settings"), icon: "settings", dialog: "settings", content: <Settings /> }]}
      commands={[newPuzzleCommand()]}
    >
      <section class="hero dusk card">
        <Skyline />
        <div class="row">
          {inHand && (
            <Link class="button primary" to={gamePlace(inHand.id)}>
              <span>{t("Continue")}</span>
              <small class="tiny on-colour cut">
                {creditLine(inHand.save.credit) ?? gameName(inHand.save)} · {duration(inHand.save.elapsed)}
              </small>
            </Link>
          )}
          <Button label={t("New puzzle")} look={inHand ? "plain" : "primary"} dialog="new" />
        </div>
      </section>
      <TodayCard />
      <NextLesson />
      <nav class="halves" aria-label={t("More to do")}>
        <Door to={{ help: "" }} icon="camera" name={t("Help with my puzzle")} line={t("A hint, from a photo")} />
        <Door to={{ proof: "" }} icon="proof" name={t("Proof")} line={t("Solve it, or prove that no one can")} />
        <Door to={{ workshop: "" }} icon="workshop" name={t("Workshop")} line={t("Set and check your own puzzles")} />
        <Door to={{ print: "" }} icon="print" name={t("Print")} line={t("Puzzles and worksheets on paper")} />
      </nav>
      <nav class="home-links row wrap fine" aria-label={t("Your games")}>
        <Link class="button quiet" to={{ saved: "" }}>
          {t("Saved games")}
        </Link>
        <Link class="button quiet" to={{ records: "" }}>
          {t("Records")}
        </Link>
        <Link class="button quiet" to={{ queue: "" }}>
          {t("Puzzle queue")}
        </Link>
      </nav>
    </Screen>
  );
}

/** @param {{to: Fields, icon: IconName, name: string, line: string}} props */
function Door({ to, icon, name, line }) {
  return (
    <Link class="door card" to={to}>
      <b class="row">
        <Icon name={icon} />
        {name}
      </b>
      <small class="tiny">{line}</small>
    </Link>
  );
}
