/** @import { Preview } from "../bridge.js" */
/** @import { Game } from "../store/games.js" */
import { City } from "../city/City.jsx";
import { SKYLINE } from "../city/camera.js";
import { creditLine } from "../game/AboutPuzzle.jsx";
import { gameName, gamePlace } from "../game/places.js";
import { GAME, isPassedOver, storedGames } from "../store/games.js";
import { ASIDE, keys } from "../store/storage.js";
import { go, here } from "../ui/address.js";
import { Button, Link } from "../ui/Button.jsx";
import { Screen } from "../ui/Screen.jsx";
import { useAnswer } from "../ui/tasks.js";
import { catalogue, t, tn, worded } from "../words/catalogue.js";
import { duration } from "../words/time.js";
import { Backup } from "./Backup.jsx";
import { Deleted, deleted, deleteItems } from "./Deleted.jsx";

export function Saved() {
  // A game that was deleted keeps its place in the list.
  const gone = deleted.value.flatMap(([key, text]) =>
    key.startsWith(GAME) && text ? { id: key.slice(GAME.length), save: JSON.parse(text) } : [],
  );
  const all = [...storedGames.value.filter(({ save }) => !isPassedOver(save)), ...gone];
  all.sort((a, b) => b.save.updated - a.save.updated || a.id.localeCompare(b.id));
  return (
    <Screen title={t("Saved games")} kind="page saved">
      <Backup />
      <SetAside />
      {all.length === 0 && <p class="fine">{t("A game is saved here from its first move.")}</p>}
      <Games title={t("In progress")} games={all.filter(({ save }) => !save.finished)} />
      <Games title={t("Finished")} games={all.filter(({ save }) => save.finished)} />
    </Screen>
  );
}

function SetAside() {
  const here = keys.value.filter((key) => key.startsWith(ASIDE));
  const gone = deleted.value.filter(([key]) => key.startsWith(ASIDE));
  if (!here.length && !gone.length) return null;
  const name = (/** @type {number} */ count) => tn("{count} item set aside", "{count} items set aside", count);
  return (
    <ul class="rows card">
      {here.length > 0 && (
        <li class="aside">
          <span>
            <b>{name(here.length)}</b> <small>{t("Damaged, or from a newer version. Export keeps them.")}</small>
          </span>
          <Button label={t("Delete")} icon="bin" look="icon" onClick={() => deleteItems(here)} />
        </li>
      )}
      {gone.length > 0 && <Deleted name={name(gone.length)} items={gone} />}
    </ul>
  );
}

/** @param {{title: string, games: Game[]}} props */
function Games({ title, games }) {
  if (!games.length) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul class="rows card" aria-label={title}>
        {games.map((game) => (
          <GameRow key={game.id} {...game} />
        ))}
      </ul>
    </>
  );
}

/** @param {Game} props */
function GameRow({ id, save }) {
  // A damaged game is reported where it is opened.
  const preview = useAnswer("save.preview", { save }, { background: true, onError: () => {} }).latest;
  const gone = deleted.value.filter(([key]) => key === GAME + id);
  if (gone.length) return <Deleted name={gameName(save)} items={gone} />;
  const name = [gameName(save), preview?.rules && worded(preview.rules)].filter(Boolean).join(" · ");
  const date = new Date(save.updated).toLocaleDateString(catalogue.value.locale, { dateStyle: "medium" });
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
      <Button label={t("Delete")} icon="bin" look="icon" onClick={() => deleteItems([GAME + id])} />
    </li>
  );
}

/** @param {Preview} preview */
function sceneOf({ size, heights }) {
  const camera = { ...SKYLINE, skyline: size / 2 };
  return { rows: size, columns: size, tallest: size, heights, camera, bare: true, still: true };
}
