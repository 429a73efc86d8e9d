"""`pysky explain`."""

from argparse import Namespace
from collections.abc import Iterator
from shutil import get_terminal_size
from textwrap import fill

from pysky import logic
from pysky.cli.batch import Task, run_batch
from pysky.cli.process import DONE, FAILED
from pysky.cli.screen import Screen
from pysky.formats import grid
from pysky.logic.scene import written
from pysky.logic.step import Explanation, Step
from pysky.logic.techniques.lists import SHORT
from pysky.names import capitalised, counted
from pysky.puzzle import Puzzle

_WIDEST = 100
_MARGIN = " " * 5


def run(args: Namespace, screen: Screen) -> int:
    return run_batch(args, screen, "Explaining", _explain)


def _explain(task: Task) -> int:
    explanation = task.screen.finish(logic.explain(task.puzzle), task.args.timeout)
    if task.screen.as_json:
        level = {"level": explanation.level} if explanation.level else {}
        steps = [
            {"technique": step.technique, "text": step.text, "place": step.place, "remove": step.remove}
            for step in explanation.steps
        ]
        task.screen.record(status=explanation.status, **level, steps=steps)
    else:
        task.screen.paragraph("\n\n".join(_walkthrough(task.label, task.puzzle, explanation)))
    if explanation.status != "impossible":
        return DONE
    task.note_other_order()
    return FAILED


def _walkthrough(label: str, puzzle: Puzzle, explanation: Explanation) -> Iterator[str]:
    """The paragraphs. The board is drawn again after each row's worth of heights, so that the reader can keep up."""
    yield label + _summary(explanation)
    yield grid.write(puzzle)
    board = [list(row) for row in puzzle.givens]
    placed = 0
    for place, step in enumerate(explanation.steps, 1):
        yield "\n".join(_step(place, step))
        for row, column, height in step.place:
            board[row][column] = height
            placed += 1
        if placed >= puzzle.size or (placed and place == len(explanation.steps)):
            placed = 0
            yield grid.write(puzzle, tuple(map(tuple, board)))
    endings = {"solved": "Solved.", "ambiguous": "From here it can be finished in more than one way."}
    yield endings.get(explanation.status, "No solution.")


def _summary(explanation: Explanation) -> str:
    steps = counted(len(explanation.steps), "step")
    if explanation.level:
        heading = (
            f"{capitalised(explanation.level)}: {steps}, {counted(explanation.sticking_points, 'sticking point')}."
        )
    elif explanation.status == "ambiguous":
        heading = "This puzzle has several solutions, and so no level. Any step below holds in all of them."
    else:
        heading = f"This puzzle has no solution. The proof takes {steps}."
    return "\n".join([heading, *(f"{uses:>5} × {name}" for name, uses in explanation.techniques.items())])


def _step(place: int, step: Step) -> Iterator[str]:
    yield f"{place:>3}. {step.technique}"
    yield _wrapped(step.text, _MARGIN, _MARGIN)
    yield from _long_list(step, _MARGIN)
    for link in step.chain:
        margin = _MARGIN + "  " * link.depth
        yield _wrapped(link.text, f"{margin}- ", f"{margin}  ")
        yield from _long_list(link, f"{margin}  ")


def _long_list(step: Step, margin: str) -> list[str]:
    """The orders that are too many for the step's own text."""
    orders = step.orders.shown if step.orders else ()
    return [f"{margin}  {written(order)}" for order in orders] if len(orders) > SHORT else []


def _wrapped(text: str, first: str, rest: str) -> str:
    width = max(min(get_terminal_size().columns, _WIDEST) - 1, len(rest) + 20)
    return fill(text, width, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
