"""Takes a command through every puzzle of its input. A bad one is reported, and the rest are still done."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from pysky.cli.inputs import read_puzzles, with_advice
from pysky.cli.process import BAD_INPUT, DONE, FAILED, OUT_OF_TIME
from pysky.cli.screen import Console
from pysky.errors import OutOfTime, PuzzleError
from pysky.formats.lists import ORDERS, other_orders
from pysky.names import listed
from pysky.puzzle import Puzzle
from pysky.reading.finding import Finding

# A note is not worth a long wait.
_NOTE_SECONDS = 2
_GRAVITY = (DONE, FAILED, OUT_OF_TIME, BAD_INPUT)


class BatchTask(NamedTuple):
    """One puzzle of a batch. `label` goes before what is said of it, and is empty where it is the only one."""

    puzzle: Puzzle
    finding: Finding
    label: str
    args: Namespace
    screen: Console

    def out_of_time(self, known: str = "") -> str:
        return f"Out of time after {self.args.timeout:g} s{known}. Allow more with --timeout."

    def note_other_order(self) -> None:
        """For a list with no solution: say in which other orders it has one."""
        from pysky.solver import find_solution  # slow to import, and `convert` has no use for it

        fitting = []
        others = list(other_orders(self.puzzle, self.finding.format))
        for order, other in others:
            with suppress(OutOfTime):
                if self.screen.finish(find_solution(other), min(self.args.timeout, _NOTE_SECONDS) / len(others)):
                    fitting.append(order)
        if fitting:
            self.note(f"Read {reading(fitting[0])}, these clues have a solution: {trying(fitting)}")

    def note(self, text: str) -> None:
        if self.screen.as_json:
            self.screen.warn(self.label + text)
        else:
            self.screen.write(text)


def reading(order: str) -> str:
    return ORDERS[order] if order == "codewars" else f"as {ORDERS[order]}"


def trying(orders: Sequence[str]) -> str:
    first, *others = (f"--from {order}" for order in orders)
    return f"try {first}." + (f" Also fitting: {listed(others)}." if others else "")


def run_batch(args: Namespace, screen: Console, activity: str, do: Callable[[BatchTask], int]) -> int:
    findings = read_puzzles(args)
    status = DONE
    for place, finding in enumerate(findings, 1):
        screen.activity = f"{activity} {place:,} of {len(findings):,}" if len(findings) > 1 else activity
        screen.draw_progress()
        label = f"Line {finding.line}: " if len(findings) > 1 else ""
        if finding.puzzle:
            status = max(
                status, _run_one(BatchTask(finding.puzzle, finding, label, args, screen), do), key=_GRAVITY.index
            )
        elif finding.error:
            screen.invalid(with_advice(finding.error))
            status = BAD_INPUT
    return status


def _run_one(task: BatchTask, do: Callable[[BatchTask], int]) -> int:
    screen = task.screen
    try:
        return do(task)
    except PuzzleError as error:
        screen.invalid(f"line {task.finding.line}: {error}")
        return BAD_INPUT
    except OutOfTime:
        if screen.as_json:
            screen.record(status="timeout")
        else:
            screen.paragraph(task.label + task.out_of_time())
        return OUT_OF_TIME
