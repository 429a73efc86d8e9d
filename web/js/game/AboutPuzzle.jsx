/** @import { Save } from "../bridge.js" */
import { andBack, linkTo } from "../ui/address.js";
import { Menu } from "../ui/Button.jsx";
import { Progress } from "../ui/Progress.jsx";
import { QrShow } from "../ui/QrCode.jsx";
import { CopyButton } from "../ui/sharing.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";
import { creditLine } from "../words/names.js";

/**
 * A game's puzzle: its grade, and the ways to take it elsewhere.
 * @param {{save: Save, heights: number[] | undefined}} props The heights are those on the board.
 */
export function AboutPuzzle({ save: { puzzle, mode, credit }, heights }) {
  const fragment = useAnswer("link.write", { puzzle, mode, credit }).value;
  const text = useAnswer("text.write", { puzzle }).value;
  const position = useAnswer("text.write", heights ? { puzzle, heights } : null).value;
  return (
    <>
      {credit && <h3>{creditLine(credit)}</h3>}
      <Menu
        of={[
          { label: t("QR code"), icon: "code", dialog: "code" },
          { label: t("Print"), icon: "print", to: andBack({ print: puzzle, ...credit }) },
          { label: t("Edit a copy"), icon: "workshop", to: andBack({ workshop: puzzle, ...credit }) },
        ]}
      >
        <CopyButton label={t("Copy link")} icon="share" look="item" what={fragment && linkTo(fragment)} />
        <CopyButton label={t("Copy as text")} icon="paste" look="item" what={text} />
        <CopyButton label={t("Copy the position")} icon="paste" look="item" what={position} />
      </Menu>
      {/* In Proof a grade would give away whether there is a solution. */}
      {mode === "classic" && <Grade puzzle={puzzle} />}
    </>
  );
}

/** @param {{save: Save}} props */
export function PuzzleCode({ save: { puzzle, mode, credit } }) {
  const fragment = useAnswer("link.write", { puzzle, mode, credit }).value;
  return <QrShow title={credit?.title ?? t("Skyscrapers")} fragment={fragment} />;
}

/**
 * A puzzle's hardest idea, and how often it needs each technique.
 * @param {{puzzle: string}} props
 */
export function Grade({ puzzle }) {
  const { value, task } = useAnswer("grade", { puzzle });
  const uses = value?.techniques.map(({ title, steps }) => `${worded(title)}\u00a0×${steps}`);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: A long list scrolls, and must do so by keyboard too.
    <div class="grade" tabIndex={0}>
      <Progress task={task} busy={t("Grading…")} />
      {value && <p>{worded(value.summary)}</p>}
      {uses && <p class="fine">{uses.join(" · ")}</p>}
    </div>
  );
}
