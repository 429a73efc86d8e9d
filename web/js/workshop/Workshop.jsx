/** @import { Rework } from "./Setting.jsx" */
import { useLayoutEffect } from "preact/hooks";
import { call } from "../engine/engine.js";
import { creditLine } from "../game/AboutPuzzle.jsx";
import { PasteDialog } from "../game/Paste.jsx";
import { linkRefusal } from "../game/places.js";
import { workshopDraft } from "../store/draft.js";
import { amend, closeDialog, openDialog, place } from "../ui/address.js";
import { Button } from "../ui/Button.jsx";
import { Dialog, Menu } from "../ui/Dialog.jsx";
import { Progress } from "../ui/Screen.jsx";
import { useTask } from "../ui/tasks.js";
import { say, t } from "../words/catalogue.js";
import { Copy } from "./Copy.jsx";
import { DraftTable } from "./DraftTable.jsx";
import { useEditor } from "./editor.js";
import { MendDialog } from "./Mend.jsx";
import { Details, NextAction, useReport } from "./Report.jsx";
import { AimDialog, CreditForm, ShapeDialog, SolutionDialog } from "./Setting.jsx";
import { show, stopShowing, useShowing } from "./showing.jsx";
import { WorkshopHelp } from "./WorkshopHelp.jsx";
import { PasteActions, PlayDialog } from "./ways.jsx";

/** @param {{puzzle: string}} props A `puzzle` is taken in as the draft, and then leaves the address. */
export function Workshop({ puzzle }) {
  const editor = useEditor(workshopDraft);
  const view = puzzle ? null : editor.view.value;
  const report = useReport(view);
  useLayoutEffect(() => {
    if (!puzzle) return;
    const { title, author } = place.value;
    editor.startOver({ type: "open", puzzle, credit: title || author ? { title, author } : null }).then(() => {
      const remark = editor.remark.peek();
      if (remark?.isRefusal) editor.remark.value = { ...remark, said: linkRefusal(remark.said) };
      if (place.peek().workshop === puzzle) amend({ workshop: "", title: null, author: null });
    });
  }, [puzzle]);

  // An edit cancels a repair, which was of the draft as it stood.
  const repair = useTask(view?.draft);
  /** @type {Rework} */
  const rework = async (name, request) => {
    closeDialog();
    editor.remark.value = null;
    const outcome = await repair.run(
      (options) => call(name, request, options),
      (error) => editor.refuse(error),
    );
    if (outcome) editor.adopt(request.draft, outcome);
  };

  const showing = useShowing(view, report, () => view && rework("workshop.minimise", { draft: view.draft }));
  // What is shown lasts until the draft changes or the cursor moves, and it ends any remark.
  useLayoutEffect(() => () => view && editor.view.peek() !== view && stopShowing(), [view]);
  useLayoutEffect(() => {
    if (place.value.show) editor.remark.value = null;
  }, [place.value.show]);
  const onSelect = (/** @type {number[]} */ spots) => {
    if (!spots.length) return;
    editor.pointAt(spots[0]);
    stopShowing();
  };

  const close = <Button label={t("Close")} icon="close" look="icon" onClick={stopShowing} />;
  const next = view && !editor.remark.value?.isRefusal && <NextAction view={view} report={report} />;
  const offer = showing ? [showing.offer, close] : next;
  const canRedo = workshopDraft.item.value?.future.length;
  const isLocked = view?.board.flags.locked.includes(editor.cursor);
  /** @type {Parameters<typeof Button>[0][]} */
  const tools = [
    { label: t("Redo"), icon: "redo", disabled: !canRedo, onClick: () => editor.travel("future") },
    { label: t("Blank"), icon: "erase", onClick: () => editor.type(0) },
    { label: t("Lock"), icon: "lock", "aria-pressed": isLocked, onClick: () => editor.toggleLock() },
    { label: t("Solve"), icon: "solve", disabled: !report.solutions.length, onClick: () => show("solution") },
    { label: t("Details"), icon: "queue", onClick: () => openDialog("details") },
  ];
  const solution = report.verdict === "one" || view?.intended.length ? report.solutions[0] : undefined;
  return (
    <DraftTable
      editor={editor}
      view={view}
      title={creditLine(view?.credit) || t("Workshop")}
      actions={
        <Menu
          items={[
            { label: t("Paste"), icon: "paste", dialog: "paste" },
            { label: t("Copy"), icon: "share", dialog: "copy" },
            { label: t("Size and rules"), icon: "boxes", dialog: "rules" },
            { label: t("From a solution"), icon: "solve", dialog: "solution" },
            { label: t("Title and author"), icon: "pencil", dialog: "credit" },
            { label: t("Play or print"), icon: "play", dialog: "play" },
            { label: t("Clear"), icon: "erase", run: () => editor.startOver({ type: "clear" }) },
            { label: t("Help"), icon: "help", dialog: "help" },
          ]}
        />
      }
      findings={showing?.board ?? { ...report.contents, flags: report.flags }}
      board={showing && { onSelect }}
      status={showing?.says ?? report.status ?? (view ? say("Working it out…") : say("Getting the Workshop ready…"))}
      tone={(showing ?? report).tone}
      offer={repair.isRunning ? <Progress task={repair} label={t("Thinking…")} /> : offer}
      tools={tools.map((tool) => <Button key={tool.icon} look="tool" {...tool} />)}
      shortcuts={{ l: () => editor.toggleLock(), Escape: stopShowing, "?": () => openDialog("help") }}
    >
      <PasteDialog
        title={t("Paste a puzzle")}
        board={view?.puzzle}
        actions={(read) => <PasteActions {...read} editor={editor} />}
      />
      <WorkshopHelp rules={view?.board.rules ?? []} />
      {view && (
        <>
          <Dialog name="details" title={t("Details")}>
            <Details view={view} report={report} />
          </Dialog>
          <Dialog name="copy" title={t("Copy")}>
            <Copy view={view} solution={solution} />
          </Dialog>
          <MendDialog view={view} editor={editor} />
          <PlayDialog view={view} />
          <ShapeDialog view={view} onChange={(change) => editor.startOver(change)} />
          <Dialog name="credit" title={t("Title and author")}>
            <CreditForm view={view} onChange={(change) => editor.edit(change)} />
          </Dialog>
          <SolutionDialog view={view} rework={rework} />
          <AimDialog view={view} isUnique={report.verdict === "one"} rework={rework} />
        </>
      )}
    </DraftTable>
  );
}
