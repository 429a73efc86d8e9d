/** @import { Editor } from "./editor.js" */
import { useLayoutEffect } from "preact/hooks";
import { refuse } from "../engine/engine.js";
import { usePaste } from "../game/Paste.jsx";
import { openGame } from "../game/starting.js";
import { workshopDraft } from "../store/draft.js";
import { readIntoQueue } from "../store/queue.js";
import { amend, andBack, closeDialog, go, place } from "../ui/address.js";
import { Menu } from "../ui/Button.jsx";
import { refuseLink } from "../ui/notices.js";
import { started, useResult } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";
import { creditLine } from "../words/names.js";
import { Copy } from "./Copy.jsx";
import { DraftTable } from "./DraftTable.jsx";
import { useEditor } from "./editor.js";
import { mendCommand } from "./Mend.jsx";
import { Details, nextCommand, useReport } from "./Report.jsx";
import { aimCommand, CreditForm, FromSolution } from "./Setting.jsx";
import { show, stopShowing, useShowing } from "./showing.js";

/** @param {{puzzle: string}} props A `puzzle` is taken in as the draft, and then leaves the address. */
export function Workshop({ puzzle }) {
  const editor = useEditor(workshopDraft);
  const view = puzzle ? null : editor.view.value;
  const take = async (/** @type {JobOptions} */ options) => {
    const { title, author } = place.peek();
    await editor.startOver({ type: "open", puzzle, credit: title || author ? { title, author } : null });
    const remark = editor.remark.peek();
    editor.remark.value = null;
    if (remark?.isRefusal) refuse(remark.said);
    if (!options.signal?.aborted) amend({ workshop: "", title: null, author: null });
  };
  useResult(puzzle ? take : null, [puzzle], refuseLink({ workshop: "" }));
  // An edit cancels a repair, which was of the draft as it stood.
  useLayoutEffect(() => () => started.task.cancel(), [view?.draft]);

  const report = useReport(view);
  const showing = useShowing(editor, view, report);
  const paste = usePaste(t("Paste a puzzle"), { board: view?.puzzle, actions: (read) => pasteActions(read, editor) });
  const solution = report.verdict === "one" || view?.intended.length ? report.solutions.at(0) : undefined;
  const details = view && <Details view={view} report={report} />;
  const isLocked = view?.board.flags.locked.includes(editor.cursor);
  return (
    <DraftTable
      editor={editor}
      view={view}
      title={creditLine(view?.credit) || t("Workshop")}
      findings={showing?.board ?? { ...report.contents, flags: report.flags }}
      onPoint={stopShowing}
      status={showing?.says ?? report.status ?? (view ? say("Working it out…") : say("Getting the Workshop ready…"))}
      tone={(showing ?? report).tone}
      wait={showing ? showing.wait : report.verdict ? undefined : report}
      offers={showing?.offers ?? [view && !editor.remark.value?.isRefusal && nextCommand(view, report)]}
      hasRedo
      tools={[
        { label: t("Lock"), icon: "lock", shortcut: "l", "aria-pressed": isLocked, run: () => editor.toggleLock() },
        { label: t("Solve"), icon: "solve", disabled: !report.solutions.length, run: () => show("solution") },
        { label: t("Details"), icon: "queue", dialog: "details", content: details },
      ]}
      menu={[
        paste,
        view && { label: t("Copy"), icon: "share", dialog: "copy", content: <Copy view={view} solution={solution} /> },
        { label: t("From a solution"), icon: "solve", dialog: "solution", content: <FromSolution editor={editor} /> },
        view && {
          label: t("Title and author"),
          icon: "pencil",
          dialog: "credit",
          content: <CreditForm editor={editor} view={view} />,
        },
        view && { label: t("Play or print"), icon: "play", dialog: "play", content: <WaysOut {...view} /> },
      ]}
      commands={[view && mendCommand(editor, view), view && aimCommand(editor, view, report.verdict === "one")]}
      tips={[
        t("Paste text or drop a file anywhere here. A filled grid is checked against the puzzle."),
        t("A lock keeps a clue or a cell as it is, blank or not, in every repair."),
      ]}
    />
  );
}

/** @param {import("../bridge.js").DraftView} view */
function WaysOut({ puzzle, credit }) {
  /** @type {(mode: "classic" | "proof") => Command["job"]} */
  const play = (mode) => (options) => openGame(mode, puzzle, { credit }, options).then(andBack).then(go);
  /** @type {Commands} */
  const ways = [
    { label: t("Play in Classic"), icon: "play", job: play("classic") },
    { label: t("Play in Proof"), icon: "proof", job: play("proof") },
    { label: t("Print"), icon: "print", to: andBack({ print: puzzle, ...credit }) },
  ];
  return <Menu of={ways} />;
}

/** @type {(previewed: import("../game/Paste.jsx").Previewed, editor: Editor) => Commands} */
function pasteActions({ preview: { puzzles, grid }, chosen, text, choices }, editor) {
  const open = () => {
    closeDialog();
    return chosen && editor.startOver({ type: "open", puzzle: chosen.puzzle, credit: chosen.credit });
  };
  const check = async () => {
    if (!grid?.isForBoard) await editor.startOver({ type: "open", ...puzzles[0] });
    show("grid", grid?.heights);
  };
  /** @type {Command["job"]} */
  const queueAll = (options) => readIntoQueue(text, choices, options).then(() => go(andBack({ queue: "" })));
  return [
    puzzles.length > 1 && { label: t("Add all to the queue"), job: queueAll },
    grid && { label: t("Check the grid"), look: chosen ? "plain" : "primary", run: check },
    chosen && { label: t("Open"), look: "primary", run: open },
  ];
}
