"""`pysky hint`."""

from argparse import Namespace

from pysky.cli.batch import BatchTask, run_batch
from pysky.cli.console import Console
from pysky.cli.inputs import read_grid
from pysky.cli.mends import clash_as_text, diagnosis_as_json, mends_as_text
from pysky.cli.process import DONE, FAILED
from pysky.cli.steps import board_as_text, step_as_json, step_as_text
from pysky.errors import PuzzleError
from pysky.languages import catalogue_for
from pysky.logic.grid_hints import GridHint
from pysky.messages import Cell, all_of, say, worded
from pysky.problems import overlaid
from pysky.workshop.diagnosis import hint


def run(args: Namespace, console: Console) -> int:
    return run_batch(args, console, "Thinking", _hint)


def _hint(task: BatchTask) -> int:
    puzzle, console = task.puzzle, task.console
    cells = _position(task)
    catalogue = catalogue_for(task.args.language)
    found = console.finish(hint(puzzle, cells, catalogue), task.args.timeout)
    if console.as_json:
        task.record(status=found.status, **_details(found), **diagnosis_as_json(found))
    elif found.steps:
        steps = [step_as_text(puzzle, step, number) for number, step in enumerate(found.steps, 1)]
        board = board_as_text(puzzle, cells, catalogue)
        console.paragraph("\n\n".join([f"{task.label}\n{board}" if task.label else board, *steps]))
    elif found.cells:
        advice = say("A mistake: take back {cells}.", cells=all_of(Cell(*cell) for cell in found.cells))
        console.paragraph(task.label + worded(advice, catalogue))
    elif found.clash:
        console.paragraph(task.label + worded(say("This puzzle has no solution."), catalogue))
        console.paragraph(clash_as_text(found.clash, catalogue))
        console.paragraph(mends_as_text(found.mends, catalogue))
    else:
        console.paragraph(task.label + worded(say("Solved."), catalogue))
    return DONE if found.status in ("step", "solved") else FAILED


def _position(task: BatchTask) -> list[int]:
    """The givens, with the entries of GRID, or else those that INPUT holds."""
    if task.args.grid is None:
        return overlaid(task.puzzle, task.finding.entries or task.puzzle.cells)
    if task.label:
        raise PuzzleError("a GRID belongs to one puzzle, and INPUT has several")
    return read_grid(task.args.grid, task.puzzle)


def _details(found: GridHint) -> dict[str, object]:
    if steps := [step_as_json(step) for step in found.steps]:
        return {"step": steps[0], "steps": steps}
    return {"cells": found.cells} if found.cells else {}
