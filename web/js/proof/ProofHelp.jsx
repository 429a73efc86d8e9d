import { KeyList } from "../help/Help.jsx";
import { go, here } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { t } from "../words/catalogue.js";

export function ProofHelpDialog() {
  return (
    <Dialog name="proof" title={t("How Proof works")}>
      <p>{t("You search as a solver does. If the puzzle has no solution, you win by proving that.")}</p>
      <ol class="tips">
        <li>{t("Insert: select a cell, and press one of the numbers that it lists.")}</li>
        <li>{t("Check: tap a ringed clue, to ask whether it can still be met.")}</li>
        <li>{t("A failed check is a dead end. So is a cell with no number, or a number with no place.")}</li>
        <li>{t("Undo from a dead end strikes your last number out.")}</li>
      </ol>
      <p>{t("A full grid with every clue checked is solved. A dead end with nothing to undo is proved impossible.")}</p>
      <KeyList
        keys={[
          ["← ↑ → ↓", t("Move")],
          ["1 – 9", t("Insert. For 10 and up, type both digits")],
          ["X", t("With parks: insert a park")],
          ["↵", t("On a clue: check it")],
          ["C", t("Check all")],
          ["U, ⌫, Esc", t("Undo")],
        ]}
      />
      <div class="actions">
        <Button label={t("Take the lesson")} onClick={() => go({ learn: "proof", back: here() })} />
      </div>
    </Dialog>
  );
}
