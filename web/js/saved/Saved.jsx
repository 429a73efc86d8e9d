/** @import { Preview } from "../bridge.js" */
/** @import { Game } from "../store/games.js" */
import { useRef } from "preact/hooks";
import { City } from "../city/City.jsx";
import { SKYLINE } from "../city/camera.js";
import { GAME, gamePlace, isPassedOver, storedGames } from "../store/games.js";
import { ASIDE, keys, readText, writeTexts } from "../store/storage.js";
import { andBack } from "../ui/address.js";
import { Button, Link } from "../ui/Button.jsx";
import { Screen } from "../ui/Screen.jsx";
import { useAnswer } from "../ui/tasks.js";
import { catalogue, t, tn, worded } from "../words/catalogue.js";
import { creditLine, gameName } from "../words/names.js";
import { duration } from "../words/time.js";
import { Backup } from "./Backup.jsx";

/** @type {Map<string, string>} The text of each item that was deleted since the page was loaded, by its key. */
const bin = new Map();

export function Saved() {
  // What was deleted keeps its place in the list, to be restored.
  const deleted = [...bin].filter(([key]) => !keys.value.includes(key));
  const isAside = (/** @type {string} */ key) => key.startsWith(ASIDE);
  const aside = (keys.value.some(isAside) ? keys.value : deleted.map(([key]) => key)).filter(isAside);
  const asideName = tn("{count} item set aside", "{count} items set aside", aside.length);
  const gone = deleted.flatMap(([key, text]) =>
    isAside(key) ? [] : { id: key.slice(GAME.length), save: JSON.parse(text) },
  );
  const all = [...storedGames.value.filter(({ save }) => !isPassedOver(save)), ...gone];
  all.sort((a, b) => b.save.updated - a.save.updated || a.id.localeCompare(b.id));
  return (
    <Screen title={t("Saved games")} kind="page saved">
      <Backup />
      {aside.length > 0 && (
        <ul class="rows card">
          <Row name={asideName} items={aside}>
            <span class="words inset">
              <b>{asideName}</b> <small>{t("Damaged, or from a newer version. Export keeps them.")}</small>
            </span>
          </Row>
        </ul>
      )}
      {all.length === 0 && <p class="fine">{t("A game is saved here from its first move.")}</p>}
      <Games title={t("In progress")} games={all.filter(({ save }) => !save.finished)} />
      <Games title={t("Finished")} games={all.filter(({ save }) => save.finished)} />
    </Screen>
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
  const name = [gameName(save), preview?.rules && worded(preview.rules)].filter(Boolean).join(" · ");
  const date = new Date(save.updated).toLocaleDateString(catalogue.value.locale, { dateStyle: "medium" });
  const progress = save.revealed ? t("Answer shown") : !save.finished && preview && worded(preview.progress);
  return (
    <Row name={gameName(save)} items={[GAME + id]}>
      <Link class="way bar" to={andBack(gamePlace(id))}>
        {preview ? <City scene={sceneOf(preview)} /> : <div class="city" />}
        <span class="words">
          <b>{name}</b> {save.credit && <small>{creditLine(save.credit)}</small>}{" "}
          <small>{`${date} · ${duration(save.elapsed)}`}</small>{" "}
          {(save.revealed || !save.finished) && <small>{progress || "…"}</small>}
        </span>
      </Link>
      {save.finished && <Button label={t("Review")} look="quiet" to={andBack({ review: id })} />}
    </Row>
  );
}

/**
 * A row whose stored items can be deleted, and then restored.
 * @param {{name: string, items: string[], children: Children}} props The items are keys.
 */
function Row({ name, items, children }) {
  const isDeleted = !keys.value.includes(items[0]);
  // Each button is a new one, so that a double tap does not undo itself. It takes the focus that the old one had.
  const isPressed = useRef(false);
  const toggle = () => {
    isPressed.current = true;
    if (!isDeleted) for (const key of items) bin.set(key, readText(key) ?? "");
    writeTexts(Object.fromEntries(items.map((key) => [key, isDeleted ? (bin.get(key) ?? null) : null])));
    if (isDeleted) for (const key of items) bin.delete(key);
  };
  const [text, button] = [t("Deleted: {name}", { name }), { autofocus: isPressed.current, run: toggle }];
  return isDeleted ? (
    <li key="deleted" class="deleted bar">
      <span class="words inset">{text}</span>
      <Button label={t("Restore")} icon="undo" look="quiet" aria-description={text} {...button} />
    </li>
  ) : (
    <li key="kept" class="bar">
      {children}
      <Button label={t("Delete")} icon="bin" look="icon" {...button} />
    </li>
  );
}

/** @param {Preview} preview */
function sceneOf({ size, heights }) {
  const camera = { ...SKYLINE, skyline: size / 2 };
  return { rows: size, columns: size, tallest: size, heights, camera, bare: true, still: true };
}
