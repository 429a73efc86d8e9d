// The copy of the player's puzzle: typed, or read and shown over its picture. From here it becomes a game.

/** @import { DraftView, Writing } from "../bridge.js" */
/** @import { Editor } from "../workshop/editor.js" */
import { useLayoutEffect } from "preact/hooks";
import { call } from "../engine/engine.js";
import { openGame } from "../game/starting.js";
import { andBack, go, openDialog } from "../ui/address.js";
import { inTurn, useAnswer } from "../ui/tasks.js";
import { say, sayCount, symbolName, t, worded } from "../words/catalogue.js";
import { DraftTable } from "../workshop/DraftTable.jsx";
import { mendCommand, mendLabel } from "../workshop/Mend.jsx";
import { photo, readBoard } from "./reader.js";

/** @param {{editor: Editor, paste: Command}} props */
export function Copy({ editor, paste }) {
  const view = editor.view.value;
  const taken = photo.value?.taken?.name === view?.picture ? photo.value?.taken : undefined;
  const { value: found, task } = useAnswer("stuck.verdict", view && { draft: view.draft }, { background: true });
  const cannotPlay = found?.verdict === "empty" || found?.verdict === "solved";
  /** @type {(withHint: boolean) => Command["job"]} The game has the player's entries as its moves. */
  const play = (withHint) => async (options) => {
    if (found?.verdict === "none") return openDialog("mend");
    if (cannotPlay || !view) return;
    editor.finishNumber();
    const { draft, puzzle, credit } = /** @type {DraftView} */ (await inTurn(() => editor.view.peek()));
    const played = await call("stuck.moves", { draft }, options);
    const game = await openGame("classic", puzzle, { played, credit }, options);
    go(andBack({ ...game, ...(withHint && { ask: "hint", at: played.length }) }));
  };
  useLayoutEffect(() => {
    editor.isEntering.value = true;
  }, []);

  const doubting = useDoubts(editor, view);
  const { mend } = found ?? {};
  const mending = view && mendCommand(editor, view, true);
  /** @type {Commands} */
  const mends = [
    mend && { label: mendLabel(mend), "aria-description": worded(mend.name), run: () => editor.edit(mend.change) },
    mending && found?.verdict === "none" && { ...mending, icon: "menu", look: mend ? "icon" : "plain" },
  ];
  const role = (/** @type {boolean} */ isMine) => ({
    "aria-pressed": editor.isEntering.value === isMine,
    run: () => editor.setEntering(isMine),
  });
  const rules = view?.board.rules.map(({ word }) => word).join("-");
  return (
    <DraftTable
      title={t("My puzzle")}
      parent={{ help: "" }}
      editor={editor}
      view={view}
      findings={{ flags: doubting ? {} : found?.flags }}
      backdrop={taken?.backdrop}
      status={doubting?.status ?? found?.status ?? say("Working it out…")}
      tone={doubting ? "plain" : found?.tone}
      wait={doubting ? undefined : { task }}
      offers={doubting?.offers ?? mends}
      tools={[
        // Translators: "Given" and "Mine" say whether a cell's number came with the puzzle, or is the player's own.
        { label: t("Given"), icon: "print", shortcut: "g", ...role(false) },
        { label: t("Mine"), icon: "pencil", shortcut: "m", ...role(true) },
        { label: t("Hint"), icon: "hint", look: "primary", shortcut: "h", disabled: cannotPlay, job: play(true) },
      ]}
      menu={[
        { label: t("Play without a hint"), icon: "play", disabled: cannotPlay, job: play(false) },
        photo.value && { label: t("Mark the corners"), icon: "zoom", to: { help: "corners" } },
        taken && {
          label: t("Read again by these rules"),
          icon: "turnRight",
          run: () => readBoard(editor, taken.corners, rules),
        },
        view && { label: t("Workshop"), icon: "workshop", to: andBack({ workshop: view.puzzle, ...view.credit }) },
        paste,
      ]}
      commands={[mending]}
    />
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
  if (!doubt) return { status, offers: [{ label: t("Next"), run: goToFirst }] };
  const label = (/** @type {Writing} */ { type, value }) => {
    if (!value) return t("Nothing");
    return type === "enter" ? t("My {height}", { height: symbolName(value) }) : symbolName(value);
  };
  const offers = doubt.choices.map((choice, index) => ({
    id: `choice-${doubt.spot}-${index}`,
    label: label(choice),
    run: () => editor.edit(choice),
  }));
  return { status: say("What is in the marked spot?"), offers };
}
