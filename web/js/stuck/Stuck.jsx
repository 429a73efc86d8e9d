// Help with my puzzle. The address's `help` names the step: none for the ways in, then for a picture "boards" or
// "corners", and last "copy", where the player looks the numbers over.

/** @import { Bringing } from "../bridge.js" */
/** @import { Previewed } from "../game/Paste.jsx" */
/** @import { Edit, Editor } from "../workshop/editor.js" */
import { PasteDialog } from "../game/Paste.jsx";
import { broughtDraft } from "../store/draft.js";
import { go, openDialog } from "../ui/address.js";
import { Button, Link } from "../ui/Button.jsx";
import { FileButton, takePicture } from "../ui/files.jsx";
import { Progress, Screen } from "../ui/Screen.jsx";
import { useAnswer } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { useEditor } from "../workshop/editor.js";
import { ShapeDialog } from "../workshop/Setting.jsx";
import { Copy } from "./Copy.jsx";
import { Picking } from "./Picking.jsx";
import { photo, useReader } from "./reader.js";

/** @param {{step: string}} props */
export function Stuck({ step }) {
  const editor = useEditor(broughtDraft);
  const reader = useReader(editor);
  const inHand = photo.value;
  const progress = reader.task.isRunning && <Progress task={reader.task} label={t("Reading the picture…")} />;
  const paste = (
    <PasteDialog
      title={t("Paste a puzzle")}
      board={editor.view.value?.puzzle}
      actions={(previewed) => <PasteActions {...previewed} editor={editor} />}
    />
  );
  const shared = { reader, title: t("My puzzle"), parent: { help: "" }, offer: progress, children: paste };
  if (step === "copy") return <Copy {...shared} editor={editor} />;
  if (step && inHand) return <Picking key={inHand.image} {...shared} photo={inHand} isMarking={step === "corners"} />;
  return (
    <Screen title={t("Help with my puzzle")} kind="page stuck">
      <p>{t("Stuck on paper, or in another app? Bring the puzzle here, and get a hint from where you are.")}</p>
      <WaysIn editor={editor} />
      <div class="reading">
        {progress || <p class="fine">{t("A picture is read on this device. It is never stored or sent.")}</p>}
      </div>
      {paste}
    </Screen>
  );
}

/** @param {{editor: Editor}} props */
function WaysIn({ editor }) {
  const view = editor.view.value;
  const kept = view && [...view.board.clues, ...view.board.heights].some(Boolean) ? view : null;
  // A puzzle in hand stays until the size of the next one is applied, so closing that dialog loses nothing.
  const blank = useAnswer("workshop.edit", view && { draft: view.draft, change: { type: "clear" } }).value;
  const startShaped = (/** @type {Edit} */ shape) => {
    // Another size clears the board by itself, and one Undo then brings the old puzzle back.
    if (shape.type === "shape" && shape.size === view?.board.size) editor.startOver({ type: "clear" });
    editor.startOver(shape);
    go({ help: "copy" });
  };
  return (
    <>
      <div class="ways-in">
        <FileButton label={t("Take a photo")} icon="camera" accept="image/*" capture onFile={takePicture} />
        <FileButton label={t("Choose a picture")} icon="picture" accept="image/*" onFile={takePicture} />
        <Button label={t("Paste")} icon="paste" onClick={() => openDialog("paste")} />
        <Button label={t("Type it")} icon="pencil" onClick={() => openDialog("rules")} />
      </div>
      {kept && (
        <Link class="button plain" to={{ help: "copy" }}>
          {t("Back to my {size} puzzle", { size: sizeName(kept.board.size) })}
        </Link>
      )}
      {blank && <ShapeDialog view={blank} onChange={startShaped} />}
    </>
  );
}

/** @param {Previewed & {editor: Editor}} props */
function PasteActions({ preview: { puzzles, grid }, chosen, editor }) {
  const bring = (/** @type {Omit<Bringing, "type">} */ found) => {
    editor.startOver({ type: "bring", ...found });
    go({ help: "copy" });
  };
  const credit = (grid?.isForBoard ? editor.view.value : puzzles[0])?.credit;
  return (
    <>
      {grid && (
        <Button
          label={t("The grid is my entries")}
          look={chosen ? "plain" : "primary"}
          onClick={() => bring({ puzzle: grid.puzzle, credit, entries: grid.heights })}
        />
      )}
      {chosen && <Button label={t("Open")} look="primary" onClick={() => bring(chosen)} />}
    </>
  );
}
