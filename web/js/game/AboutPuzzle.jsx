/** @import { Credit, Save } from "../bridge.js" */
import { go, here, linkTo, openDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { QrDialog } from "../ui/QrCode.jsx";
import { Progress } from "../ui/Screen.jsx";
import { CopyButton } from "../ui/sharing.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t, worded } from "../words/catalogue.js";

/** @typedef {{save: Save, heights: number[] | undefined}} AboutProps The heights are those on the board. */

/**
 * The title and the author that a setter gave a puzzle, as one line.
 * @param {Credit | null} [credit]
 */
export function creditLine(credit) {
  // The marks keep a name in a right-to-left script from reordering the words around it.
  const [title, author] = [credit?.title, credit?.author].map((text) => text && `\u2068${text}\u2069`);
  if (title && author) return t("{title}, by {author}", { title, author });
  return author ? t("By {author}", { author }) : title;
}

/**
 * A game's puzzle: its grade, and the ways to take it elsewhere.
 * @param {AboutProps} props
 */
export function AboutPuzzleDialog(props) {
  const { puzzle, mode, credit } = props.save;
  const isOpen = ["puzzle", "code"].includes(place.value.dialog ?? "");
  const fragment = useAnswer("link.write", isOpen ? { puzzle, mode, credit } : null).value;
  return (
    <>
      <Dialog name="puzzle" title={t("This puzzle")}>
        <AboutPuzzle {...props} fragment={fragment} />
      </Dialog>
      <QrDialog title={credit?.title ?? t("Skyscrapers")} fragment={fragment} />
    </>
  );
}

/** @param {AboutProps & {fragment: string | undefined}} props */
function AboutPuzzle({ save: { puzzle, mode, credit }, heights, fragment }) {
  const text = useAnswer("text.write", { puzzle }).value;
  const position = useAnswer("text.write", heights ? { puzzle, heights } : null).value;
  return (
    <>
      {credit && <h3>{creditLine(credit)}</h3>}
      <div class="menu">
        <CopyButton label={t("Copy link")} icon="share" look="item" text={fragment && linkTo(fragment)} />
        <CopyButton label={t("Copy as text")} icon="paste" look="item" text={text} />
        <CopyButton label={t("Copy the position")} icon="paste" look="item" text={position} />
        <Button label={t("QR code")} icon="code" look="item" onClick={() => openDialog("code")} />
        <Button
          label={t("Print")}
          icon="print"
          look="item"
          onClick={() => go({ print: puzzle, ...credit, back: here() })}
        />
        <Button
          label={t("Edit a copy")}
          icon="workshop"
          look="item"
          onClick={() => go({ workshop: puzzle, ...credit, back: here() })}
        />
      </div>
      {/* In Proof a grade would give away whether there is a solution. */}
      {mode === "classic" && <Grade puzzle={puzzle} />}
    </>
  );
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
      <Progress task={task} label={t("Grading…")} />
      {value && <p>{worded(value.summary)}</p>}
      {uses && <p class="fine">{uses.join(" · ")}</p>}
    </div>
  );
}
