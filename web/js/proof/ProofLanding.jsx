import { Table } from "../board/Table.jsx";
import { nextGame } from "../game/supply.js";
import { gamePlace, games } from "../store/games.js";
import { moveOn, place } from "../ui/address.js";
import { useResult } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";
import { puzzleSettingsCommand } from "./PuzzleSettings.jsx";

/** The way to the Proof game in hand, or else to the next. If no puzzle can be made, it offers the settings. */
export function ProofLanding() {
  const start = async (/** @type {JobOptions} */ options) => {
    const inHand = games.peek().find(({ save }) => save.mode === "proof" && !save.finished);
    moveOn(inHand ? gamePlace(inHand.id) : await nextGame("proof", options));
  };
  const { task } = useResult(place.value.dialog ? null : start, []);
  return (
    <Table
      title={t("Proof")}
      board={null}
      status={say("Solve it, or prove that it has no solution.")}
      wait={{ task, busy: t("Making a puzzle…") }}
      tools={[!task.isRunning && puzzleSettingsCommand()]}
    />
  );
}
