"""`pysky hint`."""

from argparse import Namespace
from collections.abc import Sequence

from pysky.cli.batch import BatchTask, run_batch
from pysky.cli.check import read_grid
from pysky.cli.mends import clash_as_text, diagnosis_as_json, mends_as_text
from pysky.cli.process import DONE, FAILED
from pysky.cli.screen import Console
from pysky.cli.steps import board_as_text, step_as_json, step_as_text
from pysky.errors import PuzzleError
from pysky.languages import catalogue_for
from pysky.logic.grid_hints import GridHint
from pysky.messages import Cell, all_of, say, worded
from pysky.problems import overlaid
from pysky.workshop.diagnosis import hint


def run(args: Namespace, screen: Console) -> int:
    if args.input == args.grid == "-":
        raise PuzzleError("only one of INPUT and GRID can come from standard input")
    return run_batch(args, screen, "Thinking", _hint)


def _hint(task: BatchTask) -> int:
    puzzle, screen = task.puzzle, task.screen
    if task.args.grid is not None and task.label:
        raise PuzzleError("a GRID belongs to one puzzle, and INPUT has several")
    cells: Sequence[int] = overlaid(puzzle, task.finding.entries or puzzle.cells)
    if task.args.grid is not None:
        cells = overlaid(puzzle, sum(read_grid(task.args.grid, puzzle.layout), ()))
    catalogue = catalogue_for(task.args.language)
    found = screen.finish(hint(puzzle, cells, catalogue), task.args.timeout)
    if screen.as_json:
        task.record(status=found.status, **_details(found), **diagnosis_as_json(found))
    elif found.steps:
        steps = [step_as_text(puzzle, step, number) for number, step in enumerate(found.steps, 1)]
        board = board_as_text(puzzle, cells, catalogue)
        screen.paragraph("\n\n".join([f"{task.label}\n{board}" if task.label else board, *steps]))
    elif found.cells:
        advice = say("A mistake: take back {cells}.", cells=all_of(Cell(*cell) for cell in found.cells))
        screen.paragraph(task.label + worded(advice, catalogue))
    elif found.clash:
        screen.paragraph(task.label + worded(say("This puzzle has no solution."), catalogue))
        screen.paragraph(clash_as_text(found.clash, catalogue))
        screen.paragraph(mends_as_text(found.mends, catalogue))
    else:
        screen.paragraph(task.label + worded(say("Solved."), catalogue))
    return DONE if found.status in ("step", "solved") else FAILED


def _details(found: GridHint) -> dict[str, object]:
    if steps := [step_as_json(step) for step in found.steps]:
        return {"step": steps[0], "steps": steps}
    return {"cells": found.cells} if found.cells else {}
