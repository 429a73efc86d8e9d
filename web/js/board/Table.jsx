import { Button, Buttons } from "../ui/Button.jsx";
import { Progress } from "../ui/Progress.jsx";
import { Screen } from "../ui/Screen.jsx";
import { started } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { Board } from "./Board.jsx";
import { helpCommand } from "./Help.jsx";
import { lettersIn, Sentence } from "./Sentence.jsx";
import { BeatButtons, beatOf, Orders } from "./telling.jsx";
import { useViewpoint } from "./viewpoint.js";

/**
 * @typedef {object} TableProps
 * @property {import("./Board.jsx").BoardProps | null} board Null until there is a view to draw.
 * @property {Children} [picture] It is shown in place of the board.
 * @property {Said} status The state of the game, or the last thing that happened.
 * @property {"plain" | "good" | "bad"} [tone]
 * @property {Commands} [offers] A button or two beside the status.
 * @property {import("../ui/Progress.jsx").Wait} [wait] While its task runs, its progress takes the offers' place.
 * @property {Commands} [tools]
 * @property {Children} [keys]
 * @property {import("./telling.jsx").Telling | null} [telling] Its card takes the place of the status and the tools.
 * @property {Children} [result] The card of a win, which raises the city at dusk and takes the keys' place too.
 * @property {boolean} [staysFlat] A win leaves the board flat, where it can be read.
 * @property {string} [stamp] It is written across the flat board.
 * @property {import("./Help.jsx").ScreenHelp} [help]
 */

/**
 * The layout of every screen that has a board. Each part has a fixed place, so nothing moves when a message appears.
 * @param {TableProps & import("../ui/Screen.jsx").ScreenProps} props
 */
export function Table(props) {
  const { board, picture, status, telling, result, stamp, kind = "", offers = [], tools = [] } = props;
  const [view, size] = [board?.view, board?.view.size ?? 0];
  const beat = telling && beatOf(telling);
  const viewpoint = useViewpoint(picture ? undefined : view, beat?.says, Boolean(result) && !props.staysFlat);
  const { camera, dusk, street, onStreet } = viewpoint.board;
  const seen = street === null ? null : view?.streets[street];

  const said = seen?.says ?? beat?.says ?? status;
  const letters = lettersIn(said, telling?.reasoning.beats.map(({ says }) => says) ?? status, size);

  const actions = [...(props.actions ?? []), ...viewpoint.actions];
  const menu = props.menu ?? [];
  const own = [...tools, ...menu, ...offers, ...(props.commands ?? [])];
  const commands = beat ? [...beat.commands, ...own] : [...own, ...actions, ...viewpoint.turning];
  const help = board && helpCommand(board, props.help, commands);
  const wait = started.task.isRunning && !started.dialog ? started : props.wait;
  const rules = view?.rules.map(({ name }) => worded(name)).join(" · ");
  const rulesButton = rules && (
    <Button label={rules} class="rules-in-force" title={t("Read the rules")} dialog="rules" />
  );
  return (
    <Screen
      {...props}
      kind={`table ${kind} ${dusk ? "dusk" : ""}`}
      subtitle={(rules || props.subtitle) && [rulesButton, props.subtitle]}
      actions={actions}
      menu={props.menu && [...menu, help]}
      commands={[...commands, help]}
    >
      <div class="stage">
        {picture}
        {board && !picture && (
          <Board
            {...board}
            {...viewpoint.board}
            overlay={seen ? undefined : (beat?.overlay ?? board.overlay)}
            selection={seen && !board.selection?.includes(size ** 2 + Number(street)) ? [] : board.selection}
            onPress={(spot) => (beat && spot >= size ** 2 ? onStreet(spot - size ** 2) : board.onPress?.(spot))}
            letters={letters}
          />
        )}
        {stamp && !camera.tilt && !seen && <p class="stamp">{stamp}</p>}
        <div class="camera-buttons">
          <Buttons of={viewpoint.turning} look="icon" />
        </div>
      </div>
      <div class="desk stack close">
        <section class={beat || result ? "talk card" : "talk"} aria-label={beat ? t("Reasoning") : undefined}>
          <div class="said row">
            <p role="status" data-tone={(!beat && !seen && props.tone) || "plain"}>
              {view ? <Sentence said={said} view={view} letters={letters} /> : worded(said)}
              {beat?.orders && view && !seen && <Orders orders={beat.orders} view={view} />}
            </p>
            {!beat && !seen && (
              <div class="offer bar">{wait?.task.isRunning ? <Progress {...wait} /> : <Buttons of={offers} />}</div>
            )}
          </div>
          {beat ? <BeatButtons {...beat} /> : result && <div class="result stack near">{result}</div>}
          {!beat && !result && (
            <div class="tools bar">
              <Buttons of={tools} look="tool" />
            </div>
          )}
        </section>
        {props.keys && !result && <div class="keypads stack close">{props.keys}</div>}
      </div>
    </Screen>
  );
}
