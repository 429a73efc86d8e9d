// Watching a backtracking search. In the address, `watch` is the puzzle, and `strategy` the way that it is searched.

/** @import { SearchView, StrategyView } from "../bridge.js" */
import { useLayoutEffect } from "preact/hooks";
import { Table } from "../board/Table.jsx";
import { PasteDialog } from "../game/Paste.jsx";
import { linkRefusal } from "../game/places.js";
import { KeyList, RulesDialog } from "../help/Help.jsx";
import { noteAnswerShown } from "../store/seen.js";
import { go, openDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog, Menu } from "../ui/Dialog.jsx";
import { useShortcuts } from "../ui/keys.js";
import { Progress } from "../ui/Screen.jsx";
import { PARK, say, t, worded } from "../words/catalogue.js";
import { usePlayback } from "./playback.js";
import { Strategies } from "./Strategies.jsx";

/** The school exercise's own example, "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2". */
const EXERCISE = "4:4/3/2/1/1/2/2/2/4/3/2/1/1/2/2/2";

/** @param {{puzzle: string}} props With none, it is the exercise's. */
export function Watch(props) {
  const puzzle = props.puzzle || EXERCISE;
  const strategy = place.value.strategy || "in-order";
  const playback = usePlayback({ puzzle, strategy });
  const { view, refused, isPlaying } = playback;
  const hasBegun = Boolean(view?.step);
  useLayoutEffect(() => {
    if (hasBegun) noteAnswerShown(puzzle);
  }, [hasBegun]);
  useShortcuts({
    ArrowLeft: playback.back,
    ArrowRight: playback.forward,
    Home: () => playback.pauseAt(0),
    End: playback.toEnd,
    p: playback.toggle,
    u: playback.toUndo,
    s: playback.changeSpeed,
    "?": () => openDialog("about"),
  });

  const isOver = !view || view.is_last;
  return (
    <Table
      title={t("Watch a search")}
      subtitle={view?.tally.map(worded).join(" · ")}
      actions={
        <Menu
          items={[
            { label: t("Start again"), icon: "turnLeft", run: () => playback.pauseAt(0) },
            { label: t("Skip to the end"), icon: "flag", run: playback.toEnd },
            { label: t("Another puzzle"), icon: "paste", dialog: "paste" },
            { label: t("About the search"), icon: "proof", dialog: "about" },
            { label: t("How to play"), icon: "learn", dialog: "rules" },
          ]}
        />
      }
      board={view ? { view: view.board } : null}
      status={view?.says ?? (refused ? linkRefusal(refused) : say("Getting the puzzle ready…"))}
      tone={view?.tone ?? (refused ? "bad" : "plain")}
      offer={
        view && <Progress task={playback.task} label={t("Searching…")} onCancel={() => playback.pauseAt(view.step)} />
      }
      tools={
        <>
          <Button label={t("Previous")} icon="back" look="tool" disabled={!hasBegun} onClick={playback.back} />
          <Button label={t("Forward")} icon="next" look="tool" disabled={isOver} onClick={playback.forward} />
          <Button label={t("Next undo")} icon="undo" look="tool" disabled={isOver} onClick={playback.toUndo} />
          <Button
            label={isPlaying ? t("Pause") : t("Run")}
            icon={isPlaying ? "pause" : "play"}
            look="tool"
            disabled={!view}
            onClick={playback.toggle}
          />
          <button type="button" class="button tool speed" onClick={playback.changeSpeed}>
            <b class="figure">{playback.speed}×</b> {t("Speed")}
          </button>
        </>
      }
      keys={
        view && (
          <div class="search">
            <div class="tree-card">
              <Tree search={view} />
              {!hasBegun && <p>{t("The search tree grows here.")}</p>}
              {view.tree.is_cut && <small>{t("Latest tries only")}</small>}
              <Button label={t("Enlarge the tree")} icon="zoom" look="icon" onClick={() => openDialog("tree")} />
            </div>
            <Strategies puzzle={puzzle} all={view.strategies} chosen={strategy} onChoose={playback.restartBy} />
          </div>
        )
      }
    >
      <Dialog name="tree" title={t("The search tree")} wide>
        {view && <Tree search={view} />}
        <p class="fine">
          {t("Each try hangs under the one before it. The heavy line is on the board, and red is a dead end.")}
        </p>
      </Dialog>
      <AboutDialog strategies={view?.strategies ?? []} />
      <RulesDialog rules={view?.board.rules ?? []} />
      <PasteDialog
        title={t("Another puzzle")}
        actions={({ chosen }) => (
          <Button
            label={t("Watch")}
            look="primary"
            disabled={!chosen}
            onClick={() => go({ watch: chosen?.puzzle, strategy, back: place.peek().back })}
          />
        )}
      />
    </Table>
  );
}

/**
 * The search tree. CSS fits it to its box.
 * @param {{search: SearchView}} props
 */
function Tree({ search: { tree, tone } }) {
  const grid = { "--columns": tree.columns, "--rows": tree.rows };
  return (
    <div class="tree" role="img" aria-label={t("The search tree")} data-tone={tone} style={grid}>
      <svg viewBox={`-0.5 -0.5 ${tree.columns} ${tree.rows}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={tree.lines} />
        <path class="dead-ends" d={tree.dead_ends} />
        <path class="trunk" d={tree.trunk} />
      </svg>
      {tree.numbered.map(({ symbol, column, depth, state }) => (
        <b key={`${column} ${depth}`} data-state={state} style={{ "--column": column, "--depth": depth }}>
          {symbol === PARK ? "♣" : symbol}
        </b>
      ))}
    </div>
  );
}

/** @param {{strategies: StrategyView[]}} props */
function AboutDialog({ strategies }) {
  return (
    <Dialog name="about" title={t("About the search")}>
      <p>{t("A backtracking search tries a number, checks it, and undoes it if it leads nowhere.")}</p>
      <ul class="tips">
        {strategies.map(({ id, name, idea }) => (
          <li key={id}>
            <b>{worded(name)}</b>
            <p>{worded(idea)}</p>
          </li>
        ))}
      </ul>
      <p>{t("Each strategy shows its tries on this puzzle. Those that need fewer work harder on each one.")}</p>
      <KeyList
        keys={[
          ["← →", t("Previous; step")],
          ["U", t("Next undo")],
          ["P, S", t("Play or pause; speed")],
          ["Home, End", t("Start again; skip to the end")],
        ]}
      />
    </Dialog>
  );
}
