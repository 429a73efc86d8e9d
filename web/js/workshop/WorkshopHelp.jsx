/** @import { RuleView } from "../bridge.js" */
import { KeyList, RulesInForce } from "../help/Help.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { t } from "../words/catalogue.js";

/** @param {{rules: RuleView[]}} props */
export function WorkshopHelp({ rules }) {
  return (
    <Dialog name="help" title={t("Help")}>
      <ul class="tips">
        <li>{t("Typing runs along the top, bottom, left and right, and then through the cells.")}</li>
        <li>{t("Paste text or drop a file anywhere here. A filled grid is checked against the puzzle.")}</li>
        <li>{t("A lock keeps a clue or a cell as it is, blank or not, in every repair.")}</li>
      </ul>
      <details>
        <summary>{t("Rules")}</summary>
        <div class="stack">
          <RulesInForce rules={rules} />
        </div>
      </details>
      <KeyList
        keys={[
          ["← ↑ → ↓", t("Move")],
          ["1 – 9", t("Type a number. For 10 and up, type both digits")],
          ["␣, 0", t("Leave a blank, and go on")],
          ["X", t("With parks: a park")],
          ["⌫", t("Erase")],
          ["L", t("Lock or unlock")],
          ["U, R", t("Undo; redo")],
        ]}
      />
    </Dialog>
  );
}
