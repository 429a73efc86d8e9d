// Draws the screen that the address names.

/** @import { VNode } from "preact" */
import { useLayoutEffect } from "preact/hooks";
import { ClassicGame } from "./classic/ClassicGame.jsx";
import { Daily } from "./daily/Daily.jsx";
import { engine } from "./engine/engine.js";
import { Home } from "./home/Home.jsx";
import { LinkScreen, Waiting } from "./home/Waiting.jsx";
import { Learn } from "./learn/Lesson.jsx";
import { Practice } from "./learn/Practice.jsx";
import { Welcome } from "./learn/Welcome.jsx";
import { Print } from "./print/Print.jsx";
import { ProofGame } from "./proof/ProofGame.jsx";
import { ProofLanding } from "./proof/ProofLanding.jsx";
import { Queue } from "./queue/Queue.jsx";
import { Records } from "./records/Records.jsx";
import { Review } from "./review/Review.jsx";
import { Saved } from "./saved/Saved.jsx";
import { gameItem, gamePlace, games, leftOpen } from "./store/games.js";
import { isMigrating } from "./store/migration.js";
import { settings } from "./store/settings.js";
import { Stuck } from "./stuck/Stuck.jsx";
import { place, replace } from "./ui/address.js";
import { NoticeList } from "./ui/NoticeList.jsx";
import { Watch } from "./watch/Watch.jsx";
import { t } from "./words/catalogue.js";
import { Explain } from "./workshop/Explain.jsx";
import { Workshop } from "./workshop/Workshop.jsx";

/**
 * Each screen, by the field of the address that names it. It is given that field's value. The first that the address
 * has, and that draws something, is the one.
 * @type {Record<string, (value: string) => VNode | null>}
 */
const SCREENS = {
  game: (id) => {
    const Game = gameItem(id).value?.mode === "proof" ? ProofGame : ClassicGame;
    return gameItem(id).value && <Game key={id} id={id} />;
  },
  p: () => <LinkScreen />,
  q: () => <LinkScreen />,
  daily: (date) => <Daily date={date} />,
  review: (id) => <Review id={id} />,
  records: () => <Records />,
  workshop: (puzzle) => <Workshop puzzle={puzzle} />,
  help: (step) => <Stuck step={step} />,
  explain: (puzzle) => <Explain key={puzzle} puzzle={puzzle} />,
  proof: () => <ProofLanding />,
  watch: (puzzle) => <Watch key={puzzle} puzzle={puzzle} />,
  print: (puzzle) => <Print puzzle={puzzle} />,
  queue: () => <Queue />,
  saved: () => <Saved />,
  learn: (slug) => <Learn slug={slug} />,
  practice: (stage) => <Practice isOver={stage === "over"} />,
  welcome: (step) => <Welcome key={step} number={step} />,
  home: () => <Home />,
};

export function App() {
  const named = Object.keys(SCREENS).filter((name) => place.value[name] !== undefined);
  const screen = named.map((name) => SCREENS[name](place.value[name] ?? "")).find(Boolean);
  return (
    <>
      <Boot />
      <NoticeList />
      {isMigrating.value ? <Waiting text={t("Bringing your saved games up to date…")} /> : (screen ?? <Landing />)}
    </>
  );
}

/** An address that names no screen leads to the game that the player left, or else home. A newcomer is welcomed. */
function Landing() {
  useLayoutEffect(() => {
    const id = leftOpen.peek();
    const save = id ? gameItem(id).peek() : null;
    if (!settings.peek().welcomed && !games.peek().length) replace({ welcome: "" });
    else replace(id && save && !save.finished ? gamePlace(id) : { home: "" });
  });
  return null;
}

function Boot() {
  const { phase, progress } = engine.value;
  useLayoutEffect(() => {
    document.documentElement.dataset.engine = phase;
  }, [phase]);
  if (phase !== "loading") return null;
  return (
    <aside>
      <progress class="boot" aria-label={t("Loading the game")} value={progress} />
    </aside>
  );
}
