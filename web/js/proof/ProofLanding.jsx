import { Table } from "../board/Table.jsx";
import { gamePlace } from "../game/places.js";
import { games } from "../store/games.js";
import { openDialog, place, replace } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useResult } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";
import { PuzzleSettingsDialog } from "./PuzzleSettings.jsx";
import { freshProofGame, nextProofGame } from "./supply.js";

/**
 * The way into Proof. If no puzzle can be made, the settings are there to change.
 * @param {{wanted: string}} props With "" the game in hand or the queue's will do, and with "new" neither.
 */
export function ProofLanding({ wanted }) {
  const start = async (/** @type {import("../engine/engine.js").JobOptions} */ options) => {
    const inHand = games.peek().find(({ save }) => save.mode === "proof" && !save.finished);
    const id = wanted ? await freshProofGame(options) : (inHand?.id ?? (await nextProofGame(options)));
    if (!options.signal?.aborted) replace({ ...gamePlace(id), back: place.peek().back });
  };
  const { task } = useResult(place.value.dialog ? null : start, [wanted]);
  const change = <Button label={t("Puzzle settings")} icon="settings" look="tool" onClick={() => openDialog("new")} />;
  return (
    <Table
      title={t("Proof")}
      board={null}
      status={say("Solve it, or prove that it has no solution.")}
      offer={<Progress task={task} label={t("Making a puzzle…")} />}
      tools={!task.isRunning && change}
    >
      <PuzzleSettingsDialog />
    </Table>
  );
}
