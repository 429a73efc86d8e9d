// Help with my puzzle. The address's `help` names the step: none for the ways in, then for a picture "boards" or
// "corners", and last "copy", where the player looks the numbers over.

/** @import { Editor } from "../workshop/editor.js" */
import { useLayoutEffect } from "preact/hooks";
import { usePaste } from "../game/Paste.jsx";
import { broughtDraft } from "../store/draft.js";
import { go } from "../ui/address.js";
import { Button, Link } from "../ui/Button.jsx";
import { chooseFile, takePicture, waitingPicture } from "../ui/files.js";
import { Progress } from "../ui/Progress.jsx";
import { Screen } from "../ui/Screen.jsx";
import { started, useAnswer } from "../ui/tasks.js";
import { t } from "../words/catalogue.js";
import { sizeName } from "../words/names.js";
import { useEditor } from "../workshop/editor.js";
import { shapeCommand } from "../workshop/Setting.jsx";
import { Copy } from "./Copy.jsx";
import { Picking } from "./Picking.jsx";
import { photo, readPicture } from "./reader.js";

/** @param {{step: string}} props */
export function Stuck({ step }) {
  const editor = useEditor(broughtDraft);
  const [file, inHand] = [waitingPicture.value, photo.value];
  useLayoutEffect(() => {
    waitingPicture.value = null;
    if (file) readPicture(editor, file);
  }, [file]);
  const board = editor.view.value?.puzzle;
  const paste = usePaste(t("Paste a puzzle"), { board, actions: (read) => pasteActions(read, editor) });
  if (step === "copy") return <Copy editor={editor} paste={paste} />;
  if (!step || !inHand) return <WaysIn editor={editor} paste={paste} />;
  return <Picking key={inHand.image} editor={editor} paste={paste} photo={inHand} isMarking={step === "corners"} />;
}

/** @param {{editor: Editor, paste: Command}} props */
function WaysIn({ editor, paste }) {
  const view = editor.view.value;
  const kept = view && [...view.board.clues, ...view.board.heights].some(Boolean) ? view : null;
  // A puzzle in hand stays until the size of the next one is applied, so closing that dialog loses nothing.
  const blank = useAnswer("workshop.edit", view && { draft: view.draft, change: { type: "clear" } }).value;
  const startShaped = (/** @type {import("../workshop/editor.js").Edit} */ shape) => {
    // Another size clears the board by itself, and one Undo then brings the old puzzle back.
    if (shape.type === "shape" && shape.size === view?.board.size) editor.startOver({ type: "clear" });
    editor.startOver(shape);
    go({ help: "copy" });
  };
  const choose = (camera = {}) => chooseFile(takePicture, { accept: "image/*", ...camera });
  return (
    <Screen title={t("Help with my puzzle")} commands={[paste, blank && shapeCommand(blank, startShaped)]}>
      <p>{t("Stuck on paper, or in another app? Bring the puzzle here, and get a hint from where you are.")}</p>
      <div class="ways-in halves">
        <Button label={t("Take a photo")} icon="camera" look="card" run={() => choose({ capture: "environment" })} />
        <Button label={t("Choose a picture")} icon="picture" look="card" run={choose} />
        <Button {...paste} look="card" />
        <Button label={t("Type it")} icon="pencil" look="card" dialog="shape" />
      </div>
      {kept && (
        <Link class="button plain" to={{ help: "copy" }}>
          {t("Back to my {size} puzzle", { size: sizeName(kept.board.size) })}
        </Link>
      )}
      <Progress {...started} />
      {!started.task.isRunning && <small>{t("A picture is read on this device. It is never stored or sent.")}</small>}
    </Screen>
  );
}

/** @type {(previewed: import("../game/Paste.jsx").Previewed, editor: Editor) => Commands} */
function pasteActions({ preview: { puzzles, grid }, chosen }, editor) {
  const bring = (/** @type {Omit<import("../bridge.js").Bringing, "type">} */ found) => () => {
    editor.startOver({ type: "bring", ...found });
    go({ help: "copy" });
  };
  const credit = (grid?.isForBoard ? editor.view.value : puzzles[0])?.credit;
  const enter = grid && bring({ puzzle: grid.puzzle, credit, entries: grid.heights });
  return [
    enter && { label: t("The grid is my entries"), look: chosen ? "plain" : "primary", run: enter },
    chosen && { label: t("Open"), look: "primary", run: bring(chosen) },
  ];
}
