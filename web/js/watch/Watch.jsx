// Watching a backtracking search. In the address, `watch` is the puzzle, and `strategy` the way that it is searched.

/** @import { SearchView } from "../bridge.js" */
import { Table } from "../board/Table.jsx";
import { usePaste } from "../game/Paste.jsx";
import { useAnswerShown } from "../store/seen.js";
import { place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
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
  const { view, isPlaying } = playback;
  const hasBegun = Boolean(view?.step);
  useAnswerShown(hasBegun && puzzle);
  const paste = usePaste(t("Another puzzle"), {
    actions: ({ chosen }) => {
      const to = { watch: chosen?.puzzle, strategy, back: place.value.back };
      return [{ label: t("Watch"), look: "primary", disabled: !chosen, to }];
    },
  });
  const legend = t("Each try hangs under the one before it. The heavy line is on the board, and red is a dead end.");
  const content = view && [<Tree search={view} />, <p class="fine">{legend}</p>];
  const enlarge = { label: t("Enlarge the tree"), dialog: "tree", heading: t("The search tree"), wide: true, content };
  const isOver = !view || view.is_last;
  const speed = <b class="speed">{playback.speed}×</b>;
  return (
    <Table
      title={t("Watch a search")}
      kind="watch"
      subtitle={view?.tally.map(worded).join(" · ")}
      board={view ? { view: view.board } : null}
      status={view?.says ?? say("Getting the puzzle ready…")}
      tone={view?.tone}
      wait={view && { task: playback.task, busy: t("Searching…"), onCancel: () => playback.pauseAt(view.step) }}
      tools={[
        { label: t("Previous"), icon: "back", shortcut: "ArrowLeft", disabled: !hasBegun, run: playback.back },
        { label: t("Forward"), icon: "next", shortcut: "ArrowRight", disabled: isOver, run: playback.forward },
        { label: t("Next undo"), icon: "undo", shortcut: "u", disabled: isOver, run: playback.toUndo },
        {
          label: isPlaying ? t("Pause") : t("Run"),
          icon: isPlaying ? "pause" : "play",
          shortcut: "p",
          disabled: !view,
          run: playback.toggle,
        },
        { label: t("Speed"), children: speed, shortcut: "s", run: playback.changeSpeed },
      ]}
      menu={[
        { label: t("Start again"), icon: "turnLeft", shortcut: "Home", run: () => playback.pauseAt(0) },
        { label: t("Skip to the end"), icon: "flag", shortcut: "End", run: playback.toEnd },
        { ...paste, label: t("Another puzzle") },
        view && { label: t("About the search"), icon: "proof", dialog: "about", content: <About {...view} /> },
      ]}
      commands={[enlarge]}
      keys={
        view && (
          <>
            <div class="tree-card card fine">
              <Tree search={view} />
              {!hasBegun && <p>{t("The search tree grows here.")}</p>}
              {view.tree.is_cut && <small>{t("Latest tries only")}</small>}
              <Button {...enlarge} icon="zoom" look="icon" />
            </div>
            <Strategies puzzle={puzzle} all={view.strategies} chosen={strategy} onChoose={playback.restartBy} />
          </>
        )
      }
    />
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

/** @param {SearchView} view */
function About({ strategies }) {
  return (
    <>
      <p>{t("A backtracking search tries a number, checks it, and undoes it if it leads nowhere.")}</p>
      <ul class="tips stack near">
        {strategies.map(({ id, name, idea }) => (
          <li key={id}>
            <b>{worded(name)}</b>
            <p>{worded(idea)}</p>
          </li>
        ))}
      </ul>
      <p>{t("Each strategy shows its tries on this puzzle. Those that need fewer work harder on each one.")}</p>
    </>
  );
}
