/** @import { Preview } from "../bridge.js" */
/** @import { Game } from "../store/games.js" */
import { signal } from "@preact/signals";
import { City } from "../city/City.jsx";
import { SKYLINE } from "../city/camera.js";
import { creditLine } from "../game/AboutPuzzle.jsx";
import { gameName, gamePlace } from "../game/places.js";
import { addGame, deleteGame, gameItem, isPassedOver, storedGames } from "../store/games.js";
import { go, here } from "../ui/address.js";
import { Button, Link } from "../ui/Button.jsx";
import { Screen } from "../ui/Screen.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { dayName, duration, moment } from "../words/time.js";
import { Backup } from "./Backup.jsx";
import { Deleted } from "./Deleted.jsx";

/** The games that were deleted since the page was loaded. Each keeps its place in the list, to be brought back. */
const deleted = signal(/** @type {Game[]} */ ([]));

/** @param {Game} game */
function bringBack({ id, save }) {
  addGame(save, id);
  deleted.value = deleted.value.filter((game) => game.id !== id);
}

export function Saved() {
  const kept = storedGames.value.filter(({ save }) => !isPassedOver(save));
  const gone = deleted.value.filter(({ id }) => !gameItem(id).value);
  const all = [...kept, ...gone].sort((a, b) => b.save.updated - a.save.updated || a.id.localeCompare(b.id));
  return (
    <Screen title={t("Saved games")} kind="page saved">
      <Backup />
      {all.length === 0 && <p class="fine">{t("A game is saved here from its first move.")}</p>}
      <Games title={t("In progress")} games={all.filter(({ save }) => !save.finished)} gone={gone} />
      <Games title={t("Finished")} games={all.filter(({ save }) => save.finished)} gone={gone} />
    </Screen>
  );
}

/** @param {{title: string, games: Game[], gone: Game[]}} props */
function Games({ title, games, gone }) {
  if (!games.length) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="rows card" aria-label={title}>
        {games.map((game) =>
          gone.includes(game) ? (
            <Deleted key={game.id} name={gameName(game.save)} onUndo={() => bringBack(game)} />
          ) : (
            <GameRow key={game.id} {...game} />
          ),
        )}
      </ul>
    </>
  );
}

/** @param {Game} props */
function GameRow({ id, save }) {
  // A damaged game is reported where it is opened.
  const preview = useAnswer("save.preview", { save }, { background: true, onError: () => {} }).latest;
  const remove = () => {
    deleted.value = [...deleted.value.filter((game) => game.id !== id), { id, save }];
    deleteGame(id);
  };
  const name = [gameName(save), preview?.rules && worded(preview.rules)].filter(Boolean).join(" · ");
  const date = dayName(moment(save.updated).day, { dateStyle: "medium" });
  const progress = save.revealed ? t("Answer shown") : !save.finished && preview && worded(preview.progress);
  return (
    <li>
      <Link class="way" to={{ ...gamePlace(id), back: here() }}>
        {preview ? <City scene={sceneOf(preview)} /> : <div class="city" />}
        <span>
          <b>{name}</b> {save.credit && <small>{creditLine(save.credit)}</small>}{" "}
          <small>{`${date} · ${duration(save.elapsed)}`}</small>{" "}
          {(save.revealed || !save.finished) && <small>{progress || "…"}</small>}
        </span>
      </Link>
      {save.finished && <Button label={t("Review")} look="quiet" onClick={() => go({ review: id, back: here() })} />}
      <Button label={t("Delete")} icon="bin" look="icon" onClick={remove} />
    </li>
  );
}

/** @param {Preview} preview */
function sceneOf({ size, heights }) {
  const camera = { ...SKYLINE, skyline: size / 2 };
  return { rows: size, columns: size, tallest: size, heights, camera, bare: true, still: true };
}
