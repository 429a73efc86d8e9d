/** @import { Reworked } from "../bridge.js" */
/** @import { Job } from "../ui/tasks.js" */
/** @import { Report } from "./report.js" */
/** @import { Typist } from "./typist.js" */
import { useLayoutEffect } from "preact/hooks";
import { Table } from "../board/Table.jsx";
import { call } from "../engine/engine.js";
import { creditLine } from "../game/AboutPuzzle.jsx";
import { linkRefusal } from "../game/places.js";
import { workshopDraft } from "../store/draft.js";
import { amend, closeDialog, openDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Menu } from "../ui/Dialog.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";
import { CopyDialog } from "./Copy.jsx";
import { DetailsDialog } from "./Details.jsx";
import { MendDialog } from "./Mend.jsx";
import { useReport } from "./report.js";
import { AimDialog, CreditDialog, ShapeDialog, SolutionDialog } from "./Setting.jsx";
import { show, stopShowing, useShowing } from "./showing.jsx";
import { NumberKeys, SizeButton, typedBoard, UndoTool, useKeyboard, useTypist } from "./typing.jsx";
import { WorkshopHelp } from "./WorkshopHelp.jsx";
import { explain, PasteIntoWorkshop, PlayDialog } from "./ways.jsx";

/** @param {{puzzle: string}} props A `puzzle` is taken in as the draft, and then leaves the address. */
export function Workshop({ puzzle }) {
  const typist = useTypist(workshopDraft);
  const { editor } = typist;
  const view = puzzle ? null : editor.view.value;
  const remark = editor.remark.value;
  const report = useReport(view?.puzzle);
  // An edit cancels a repair, which was of the draft as it stood.
  const repair = useTask(view?.draft);

  useLayoutEffect(() => {
    if (!puzzle) return;
    const { title, author } = place.value;
    typist.startOver({ type: "open", puzzle, credit: title || author ? { title, author } : null }).then(() => {
      const remark = editor.remark.peek();
      if (remark?.isRefusal) editor.remark.value = { ...remark, said: linkRefusal(remark.said) };
      if (place.peek().workshop === puzzle) amend({ workshop: "", title: null, author: null });
    });
  }, [puzzle]);
  // What is shown on request is about the draft as it was. On arrival there is none, and so a reload keeps it.
  useLayoutEffect(() => () => view && editor.view.peek() !== view && stopShowing(), [view]);
  useKeyboard(typist, { l: () => typist.toggleLock(), Escape: stopShowing, "?": () => openDialog("help") });

  /** @param {Job<Reworked>} job */
  const rework = async (job) => {
    closeDialog();
    editor.remark.value = null;
    const reworked = await repair.run(job, (error) => editor.refuse(error));
    if (reworked) editor.afterEdits(() => editor.view.peek()?.draft === view?.draft && editor.adopt(reworked));
  };
  const minimise = () => view && rework((options) => call("workshop.minimise", { draft: view.draft }, options));
  const showing = useShowing(view, report, minimise);

  const flags = { ...view?.board.flags, ...report.flags, wrong: remark?.spots ?? [] };
  const typed = view && typedBoard(typist, { ...view.board, ...report.contents, flags });
  const board = typed && {
    ...typed,
    ...(showing && { view: showing.board ?? typed.view, selection: [] }),
    onSelect: (/** @type {number[]} */ spots) => {
      if (!spots.length) return;
      typist.pointAt(spots[0]);
      stopShowing();
    },
  };
  const verdict = report.status ?? [view ? say("Working it out…") : say("Getting the Workshop ready…")];
  const isRefused = remark?.isRefusal && !showing;
  const offer = repair.isRunning ? (
    <Progress task={repair} label={t("Thinking…")} />
  ) : (
    (showing?.offer ?? (view && !isRefused && <NextAction report={report} onExplain={() => explain(view)} />))
  );
  return (
    <Table
      title={creditLine(view?.credit) || t("Workshop")}
      subtitle={view && <SizeButton view={view} />}
      actions={
        <Menu
          items={[
            { label: t("Paste"), icon: "paste", dialog: "paste" },
            { label: t("Copy"), icon: "share", dialog: "copy" },
            { label: t("Size and rules"), icon: "boxes", dialog: "rules" },
            { label: t("From a solution"), icon: "solve", dialog: "solution" },
            { label: t("Title and author"), icon: "pencil", dialog: "credit" },
            { label: t("Play or print"), icon: "play", dialog: "play" },
            { label: t("Clear"), icon: "erase", run: () => typist.startOver({ type: "clear" }) },
            { label: t("Help"), icon: "help", dialog: "help" },
          ]}
        />
      }
      board={board}
      status={showing?.status ?? (isRefused ? remark.said : [verdict, remark?.said ?? []].flat())}
      tone={showing ? showing.tone : isRefused ? "bad" : report.tone}
      offer={offer}
      tools={<Tools typist={typist} canSolve={Boolean(report.solutions)} />}
      keys={view && <NumberKeys typist={typist} view={view} />}
    >
      <PasteIntoWorkshop typist={typist} />
      <WorkshopHelp rules={view?.board.rules ?? []} />
      {view && (
        <>
          <DetailsDialog view={view} report={report} />
          <MendDialog view={view} editor={editor} />
          <CopyDialog view={view} report={report} />
          <PlayDialog view={view} />
          <ShapeDialog view={view} onChange={(change) => typist.startOver(change)} />
          <CreditDialog view={view} onChange={(change) => editor.edit(change)} />
          <SolutionDialog view={view} rework={rework} />
          <AimDialog view={view} isUnique={report.verdict === "one"} rework={rework} />
        </>
      )}
    </Table>
  );
}

/** @param {{report: Report, onExplain: () => unknown}} props */
function NextAction({ report, onExplain }) {
  if (report.stoppedAt && !report.verdict) return <Button label={t("Go on")} onClick={report.goOn} />;
  if (!report.verdict) return <Progress task={report.task} label={t("Thinking…")} />;
  const actions = {
    empty: { label: t("Paste"), onClick: () => openDialog("paste") },
    none: { label: t("Mend it"), onClick: () => openDialog("mend") },
    one: { label: t("Explain"), onClick: onExplain },
    several: { label: t("Make unique"), onClick: () => openDialog("aim") },
  };
  return <Button key={report.verdict} look="primary" {...actions[report.verdict]} />;
}

/** @param {{typist: Typist, canSolve: boolean}} props */
function Tools({ typist, canSolve }) {
  const { future = [] } = workshopDraft.item.value ?? {};
  const isLocked = typist.editor.view.value?.board.flags.locked.includes(typist.cursor);
  const solve = () => show({ show: "solution" });
  return (
    <>
      <UndoTool typist={typist} />
      <Button
        label={t("Redo")}
        icon="redo"
        look="tool"
        disabled={!future.length}
        onClick={() => typist.travel("future")}
      />
      <Button label={t("Blank")} icon="erase" look="tool" onClick={() => typist.type(0)} />
      <Button label={t("Lock")} icon="lock" look="tool" aria-pressed={isLocked} onClick={() => typist.toggleLock()} />
      <Button label={t("Solve")} icon="solve" look="tool" disabled={!canSolve} onClick={solve} />
      <Button label={t("Details")} icon="queue" look="tool" onClick={() => openDialog("details")} />
    </>
  );
}
