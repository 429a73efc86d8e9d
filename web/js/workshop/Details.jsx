/** @import { DraftView } from "../bridge.js" */
/** @import { Report, Stage } from "./report.js" */

import { Grade } from "../game/AboutPuzzle.jsx";
import { openDialog } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Progress } from "../ui/Screen.jsx";
import { t, worded } from "../words/catalogue.js";
import { show } from "./showing.jsx";
import { explain } from "./ways.jsx";

/** @param {Stage} stage The first that the report did not reach. */
function stillUnknown(stage) {
  return {
    "workshop.verdict": t("Stopped before finding out whether there is a solution."),
    "workshop.clash": t("Stopped before finding out which numbers clash."),
    "workshop.grade": t("Stopped before finding out the level."),
    "workshop.rivals": t("Stopped before counting the solutions."),
    "workshop.reach": t("Stopped before finding out how far reasoning gets."),
    "workshop.possible": t("Stopped before finding out what each cell can hold."),
  }[stage];
}

/**
 * All that is known of the draft, and all that can be done about it.
 * @param {{view: DraftView, report: Report}} props
 */
export function DetailsDialog({ view, report }) {
  const { verdict, status = [], details = [], stoppedAt } = report;
  const aim = () => openDialog("aim");
  return (
    <Dialog name="details" title={t("Details")}>
      <div class="findings" aria-live="polite">
        <h3>{worded(status)}</h3>
        {verdict === "one" && <Grade puzzle={view.puzzle} />}
        {details.length > 0 && <p>{worded(details)}</p>}
        <Progress task={report.task} label={t("Thinking…")} />
        {stoppedAt && <p>{stillUnknown(stoppedAt)}</p>}
      </div>
      <div class="menu">
        {stoppedAt && <Button label={t("Go on")} icon="play" look="item" onClick={report.goOn} />}
        {verdict !== "empty" && <Button label={t("Explain")} icon="hint" look="item" onClick={() => explain(view)} />}
        {verdict === "one" && (
          <Button label={t("Spare numbers")} icon="erase" look="item" onClick={() => show({ show: "spare" })} />
        )}
        {verdict === "one" && <Button label={t("Set level")} icon="settings" look="item" onClick={aim} />}
        {verdict === "several" && (
          <Button label={t("Browse")} icon="solve" look="item" onClick={() => show({ show: "solution" })} />
        )}
        {(verdict === "several" || verdict === "empty") && (
          <Button label={t("Make unique")} icon="settings" look="item" onClick={aim} />
        )}
      </div>
    </Dialog>
  );
}
