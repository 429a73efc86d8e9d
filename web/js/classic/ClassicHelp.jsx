import { KeyList } from "../help/Help.jsx";
import { t } from "../words/catalogue.js";

export function ClassicHelp() {
  return (
    <>
      <ul class="tips">
        <li>{t("Select a cell, or drag over several. The upper keys build, and the lower keys pencil.")}</li>
        <li>{t("To pick a height first, hold its key. Then tap cells.")}</li>
        <li>{t("Hold a clue to look down its street. Tap it to tick it off.")}</li>
        <li>{t("A game with Hint, Check or Why not? counts as helped.")}</li>
      </ul>
      <KeyList
        keys={[
          ["← ↑ → ↓", t("Move. With Shift, select more cells")],
          ["1 – 9", t("Build. For 10 and up, type both digits")],
          ["⇧ 1 – 9", t("Pencil. For 10 and up, Shift and A, B, C")],
          ["P, N", t("Pencil on or off; marks, notes or colours")],
          ["X, O", t("With parks: a park; built on")],
          ["M", t("Fill marks")],
          ["⌫, 0", t("Erase")],
          ["U, R", t("Undo; redo")],
          ["H, C, W", t("Hint; Check; Why not?")],
          ["S, B, D", t("Save point; back to it; drop it")],
        ]}
      />
    </>
  );
}
