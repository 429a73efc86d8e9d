// The copy of the player's puzzle: typed, or read and shown over its picture. From here it becomes a game.

/** @import { ComponentChildren } from "preact" */
/** @import { DraftView, Writing } from "../bridge.js" */
/** @import { Said } from "../words/catalogue.js" */
/** @import { Editor } from "../workshop/editor.js" */
/** @import { StepProps } from "./reader.js" */
import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { call } from "../engine/engine.js";
import { gamePlace } from "../game/places.js";
import { openGame } from "../game/starting.js";
import { go, here, openDialog } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Menu } from "../ui/Dialog.jsx";
import { Progress } from "../ui/Screen.jsx";
import { inTurn, useAnswer, useTask } from "../ui/tasks.js";
import { say, sayCount, symbolName, t, worded } from "../words/catalogue.js";
import { DraftTable } from "../workshop/DraftTable.jsx";
import { MendDialog, mendLabel } from "../workshop/Mend.jsx";
import { ShapeDialog } from "../workshop/Setting.jsx";
import { photo, shown } from "./reader.js";

/**
 * @typedef {object} Outlook What the screen says of the copy, and offers to do about it.
 * @property {Said} status
 * @property {"plain" | "good" | "bad"} [tone]
 * @property {ComponentChildren} [offer]
 * @property {Record<string, number[]>} [flags]
 */

/** @param {StepProps & {editor: Editor}} props */
export function Copy({ editor, reader, progress, children }) {
  const view = editor.view.value;
  const source = view?.picture && shown.value?.name === view.picture ? shown.value : null;
  const isPictureHidden = useSignal(false);
  const { value: found, task } = useAnswer("stuck.verdict", view && { draft: view.draft }, { background: true });

  const starting = useTask();
  /** @param {boolean} withHint */
  const play = async (withHint) => {
    if (found?.verdict === "none") return openDialog("mend");
    if (found?.verdict === "empty" || found?.verdict === "solved") return;
    editor.finishNumber();
    const place = await starting.run((options) => gameOf(editor, withHint, options));
    if (place) go({ ...place, back: here() });
  };
  useLayoutEffect(() => {
    editor.isEntering.value = true;
  }, []);

  const doubting = useDoubts(editor, view);
  const mending = useMending(editor, found?.verdict === "none" && !doubting ? view : null);
  // What the reader had to say holds until the puzzle is changed. Its first note counts the doubts.
  const isAsRead = source !== null && source.puzzle === view?.puzzle;
  const notes = isAsRead ? source.notes.slice(source.doubts.length ? 1 : 0) : [];
  /** @type {Outlook} */
  const plain = notes.length
    ? { status: notes, offer: <Button label={t("Rules")} onClick={() => openDialog("rules")} /> }
    : {
        status: found?.status ?? say("Working it out…"),
        tone: found?.tone,
        offer: task.isRunning && <Progress task={task} label={t("Thinking…")} />,
      };
  const { status, tone, offer, flags } = doubting ?? mending ?? plain;
  const cannotPlay = found?.verdict === "empty" || found?.verdict === "solved";
  const togglePicture = () => {
    isPictureHidden.value = !isPictureHidden.value;
  };
  return (
    <DraftTable
      editor={editor}
      view={view}
      title={t("My puzzle")}
      parent={{ help: "" }}
      actions={
        <Menu
          items={[
            { label: t("Play without a hint"), icon: "play", disabled: cannotPlay, run: () => play(false) },
            { label: t("Size and rules"), icon: "boxes", dialog: "rules" },
            source !== null && {
              label: isPictureHidden.value ? t("Show the picture") : t("Hide the picture"),
              icon: "picture",
              run: togglePicture,
            },
            photo.value !== null && { label: t("Mark the corners"), icon: "zoom", run: () => go({ help: "corners" }) },
            source !== null &&
              source.image === photo.value?.image &&
              view !== null && {
                label: t("Read again by these rules"),
                icon: "turnRight",
                run: () => reader.read(source.corners, view.board.rules.map(({ word }) => word).join("-") || "classic"),
              },
            { label: t("Paste"), icon: "paste", dialog: "paste" },
            { label: t("Clear"), icon: "erase", run: () => editor.startOver({ type: "clear" }) },
          ]}
        />
      }
      findings={{ flags }}
      board={{ backdrop: isPictureHidden.value ? undefined : source?.straightened }}
      status={status}
      tone={tone}
      offer={progress || (starting.isRunning ? <Progress task={starting} label={t("Thinking…")} /> : offer)}
      tools={
        <>
          <Button label={t("Blank")} icon="erase" look="tool" onClick={() => editor.type(0)} />
          <RoleTools editor={editor} />
          <Button label={t("Hint")} icon="hint" look="primary" disabled={cannotPlay} onClick={() => play(true)} />
        </>
      }
      shortcuts={{ g: () => editor.setEntering(false), m: () => editor.setEntering(true), h: () => play(true) }}
    >
      {children}
      {view && <ShapeDialog view={view} onChange={(change) => editor.startOver(change)} />}
      {view && <MendDialog view={view} editor={editor} entering />}
    </DraftTable>
  );
}

/**
 * The place of a game that has the player's entries as its moves.
 * @param {Editor} editor
 * @param {boolean} withHint
 * @param {{signal: AbortSignal}} options
 */
async function gameOf(editor, withHint, options) {
  const view = await inTurn(() => editor.view.peek());
  if (!view) return null;
  const played = await call("stuck.moves", { draft: view.draft }, options);
  const id = await openGame("classic", view.puzzle, { played, credit: view.credit });
  return { ...gamePlace(id), ...(withHint && { ask: "hint", at: played.length }) };
}

/** @param {{editor: Editor}} props */
function RoleTools({ editor }) {
  const tool = (/** @type {string} */ label, /** @type {boolean} */ isEntering) => (
    <Button
      label={label}
      icon={isEntering ? "pencil" : "print"}
      look="tool"
      aria-pressed={editor.isEntering.value === isEntering}
      onClick={() => editor.setEntering(isEntering)}
    />
  );
  return (
    <>
      {/* Translators: These two say whether a cell's number came with the puzzle, or was written by the player. */}
      {tool(t("Given"), false)}
      {tool(t("Mine"), true)}
    </>
  );
}

/**
 * The cursor goes from one doubtful spot to the next.
 * @param {Editor} editor
 * @param {DraftView | null} view
 * @returns {Outlook | null}
 */
function useDoubts(editor, view) {
  const doubts = view?.doubts ?? [];
  const goToFirst = () => doubts.length > 0 && editor.pointAt(doubts[0].spot);
  useLayoutEffect(() => {
    goToFirst();
  }, [doubts.length, view?.picture]);
  if (!doubts.length) return null;
  const doubt = doubts.find(({ spot }) => spot === editor.cursor);
  const status = sayCount("Check the {count} marked spot.", "Check the {count} marked spots.", doubts.length);
  if (!doubt) return { status, offer: <Button label={t("Next")} onClick={goToFirst} /> };
  const label = (/** @type {Writing} */ { type, value }) => {
    if (!value) return t("Nothing");
    return type === "enter" ? t("My {height}", { height: symbolName(value) }) : symbolName(value);
  };
  const offer = doubt.choices.map((choice, index) => (
    <Button key={`${doubt.spot} ${index}`} label={label(choice)} onClick={() => editor.edit(choice)} />
  ));
  return { status: say("What is in the marked spot?"), offer };
}

/**
 * The clash is boxed, and the likeliest mend is offered.
 * @param {Editor} editor
 * @param {DraftView | null} view Null unless the puzzle has no solution.
 * @returns {Outlook | null}
 */
function useMending(editor, view) {
  const background = { background: true };
  const mends = useAnswer("workshop.mends", view && { draft: view.draft, entering: true }, background);
  const clash = useAnswer("workshop.clash", view && { puzzle: view.puzzle }, background);
  if (!view) return null;
  const likeliest = mends.value?.[0];
  const flags = { ...clash.value?.flags, suspect: likeliest ? [likeliest.change.spot] : [] };
  const cancel = () => [mends, clash].map(({ task }) => task.cancel());
  if (!likeliest) {
    const offer = mends.task.isRunning ? (
      <Progress task={mends.task} label={t("Thinking…")} onCancel={cancel} />
    ) : (
      <Button label={t("Mend it")} onClick={() => openDialog("mend")} />
    );
    return { status: clash.value?.status ?? say("No solution."), tone: "bad", offer, flags };
  }
  const offer = (
    <>
      <Button
        label={mendLabel(likeliest)}
        aria-description={worded(likeliest.name)}
        onClick={() => editor.edit(likeliest.change)}
      />
      <Button label={t("Other mends")} icon="menu" look="icon" onClick={() => openDialog("mend")} />
    </>
  );
  return { status: [say("No solution."), say("Is the ringed number right?")], tone: "bad", offer, flags };
}
