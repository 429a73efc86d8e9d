// The copy of the player's puzzle: typed, or read and shown over its picture. From here it becomes a game.

/** @import { DraftView, Writing } from "../bridge.js" */
/** @import { Editor } from "../workshop/editor.js" */
/** @import { StepProps } from "./reader.js" */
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
import { photo } from "./reader.js";

/** @param {StepProps & {editor: Editor}} props */
export function Copy({ editor, reader, offer: reading, children, ...table }) {
  const view = editor.view.value;
  const taken = photo.value?.taken?.name === view?.picture ? photo.value?.taken : undefined;
  const { value: found, task } = useAnswer("stuck.verdict", view && { draft: view.draft }, { background: true });
  const cannotPlay = found?.verdict === "empty" || found?.verdict === "solved";
  const starting = useTask();
  /** @param {boolean} withHint The game has the player's entries as its moves. */
  const play = async (withHint) => {
    if (found?.verdict === "none") return openDialog("mend");
    if (cannotPlay || !view) return;
    editor.finishNumber();
    const place = await starting.run(async (options) => {
      const { draft, puzzle, credit } = /** @type {DraftView} */ (await inTurn(() => editor.view.peek()));
      const played = await call("stuck.moves", { draft }, options);
      const id = await openGame("classic", puzzle, { played, credit });
      return { ...gamePlace(id), ...(withHint && { ask: "hint", at: played.length }) };
    });
    if (place) go({ ...place, back: here() });
  };
  useLayoutEffect(() => {
    editor.isEntering.value = true;
  }, []);

  const doubting = useDoubts(editor, view);
  const { mend } = found ?? {};
  const mending = found?.verdict === "none" && [
    mend && (
      <Button label={mendLabel(mend)} aria-description={worded(mend.name)} onClick={() => editor.edit(mend.change)} />
    ),
    <Button label={t("Mend it")} icon="menu" look={mend ? "icon" : "plain"} onClick={() => openDialog("mend")} />,
  ];
  const thinking = <Progress task={starting.isRunning ? starting : task} label={t("Thinking…")} />;
  // Translators: "Given" and "Mine" say whether a cell's number came with the puzzle, or was written by the player.
  const roles = [t("Given"), t("Mine")].map((label, index) => (
    <Button
      key={index}
      label={label}
      icon={index ? "pencil" : "print"}
      look="tool"
      aria-pressed={editor.isEntering.value === index > 0}
      onClick={() => editor.setEntering(index > 0)}
    />
  ));
  const readAgain = () => taken && reader.read(taken.corners, view?.board.rules.map(({ word }) => word).join("-"));
  const openInWorkshop = () => go({ workshop: view?.puzzle, ...view?.credit, back: here() });
  return (
    <DraftTable
      {...table}
      editor={editor}
      view={view}
      actions={
        <Menu
          items={[
            { label: t("Play without a hint"), icon: "play", disabled: cannotPlay, run: () => play(false) },
            { label: t("Size and rules"), icon: "boxes", dialog: "rules" },
            photo.value !== null && { label: t("Mark the corners"), icon: "zoom", run: () => go({ help: "corners" }) },
            taken !== undefined && { label: t("Read again by these rules"), icon: "turnRight", run: readAgain },
            { label: t("Workshop"), icon: "workshop", disabled: !view, run: openInWorkshop },
            { label: t("Paste"), icon: "paste", dialog: "paste" },
            { label: t("Clear"), icon: "erase", run: () => editor.startOver({ type: "clear" }) },
          ]}
        />
      }
      findings={{ flags: doubting ? {} : found?.flags }}
      board={{ backdrop: taken?.backdrop }}
      status={doubting?.status ?? found?.status ?? say("Working it out…")}
      tone={doubting ? "plain" : found?.tone}
      offer={reading || (!starting.isRunning && (doubting?.offer ?? mending)) || thinking}
      tools={
        <>
          <Button label={t("Blank")} icon="erase" look="tool" onClick={() => editor.type(0)} />
          {roles}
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
 * The cursor goes from one doubtful spot to the next.
 * @param {Editor} editor
 * @param {DraftView | null} view
 */
function useDoubts(editor, view) {
  const doubts = view?.doubts ?? [];
  // By the time that the cursor is free to move, another puzzle may be on the board.
  const goToFirst = () => editor.finishNumber(({ doubts: [first] }) => first && editor.pointAt(first.spot));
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
