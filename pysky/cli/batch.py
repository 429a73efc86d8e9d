"""Takes a command through every puzzle of its input. A bad one is reported, and the rest are still done."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import NamedTuple

from pysky.cli.console import Console
from pysky.cli.inputs import read_puzzles, with_advice
from pysky.cli.process import BAD_INPUT, DONE, FAILED, OUT_OF_TIME
from pysky.cli.workers import core_count, in_order
from pysky.errors import OutOfTime, PuzzleError
from pysky.formats import towers
from pysky.formats.lists import ORDERS, other_orders
from pysky.names import listed
from pysky.puzzle import Puzzle
from pysky.reading.finding import Finding

# A note is not worth a long wait.
_NOTE_SECONDS = 2
# The exit statuses, from the least grave to the gravest.
_GRAVITY = (DONE, FAILED, OUT_OF_TIME, BAD_INPUT)


class BatchTask(NamedTuple):
    """One puzzle of a batch. `label` goes before what is said of it, and is empty where it is the only one."""

    puzzle: Puzzle
    finding: Finding
    label: str
    args: Namespace
    console: Console

    def record(self, **fields: object) -> None:
        """Write a line of JSON that names the puzzle."""
        self.console.record(puzzle=towers.write(self.puzzle), **fields)

    def out_of_time(self, known: str = "") -> str:
        return f"Out of time after {self.args.timeout:g} s{known}. Allow more with --timeout."

    def note_other_order(self) -> None:
        """For a list with no solution: say in which other orders it has one."""
        from pysky.solver import find_solution  # slow to import, and `convert` has no use for it

        fitting = []
        others = list(other_orders(self.puzzle, self.finding.format))
        for order, other in others:
            with suppress(OutOfTime):
                if self.console.finish(find_solution(other), min(self.args.timeout, _NOTE_SECONDS) / len(others)):
                    fitting.append(order)
        if fitting:
            self.note(f"Read {order_name(fitting[0])}, these clues have a solution: {order_advice(fitting)}")

    def note(self, text: str) -> None:
        if self.console.as_json:
            self.console.warn(self.label + text)
        else:
            self.console.write(text)


def order_name(order: str) -> str:
    """The words that follow "read", for an order of sides."""
    return ORDERS[order] if order == "codewars" else f"as {ORDERS[order]}"


def order_advice(orders: Sequence[str]) -> str:
    first, *others = (f"--from {order}" for order in orders)
    return f"try {first}." + (f" Also fitting: {listed(others)}." if others else "")


def run_batch(args: Namespace, console: Console, activity: str, do: Callable[[BatchTask], int]) -> int:
    """Call `do` for each puzzle, and return the gravest exit status. It may be called in another process."""
    findings = read_puzzles(args)
    total, status = len(findings), DONE
    jobs = (args.jobs or core_count()) if "jobs" in args else 1
    console.activity = f"{activity} 1 of {total:,}" if total > 1 else activity
    run_one = partial(_run_one, do, args, total > 1)
    with closing(in_order(run_one, findings, console, min(jobs, total - 1))) as statuses:
        for place, outcome in enumerate(statuses, 2):
            status = max(status, outcome, key=_GRAVITY.index)
            if place <= total:
                console.activity = f"{activity} {place:,} of {total:,}"
                console.draw_progress()
    return status


def _run_one(
    do: Callable[[BatchTask], int], args: Namespace, is_labelled: bool, finding: Finding, console: Console
) -> int:
    if not finding.puzzle:
        console.invalid(with_advice(finding.error or PuzzleError("there is no puzzle")))
        return BAD_INPUT
    place = f"{'board' if finding.format == 'picture' else 'line'} {finding.line}"
    task = BatchTask(finding.puzzle, finding, f"{place.capitalize()}: " if is_labelled else "", args, console)
    try:
        return do(task)
    except PuzzleError as error:
        console.invalid(f"{place}: {error}")
        return BAD_INPUT
    except OutOfTime:
        if console.as_json:
            task.record(status="timeout")
        else:
            console.paragraph(task.label + task.out_of_time())
        return OUT_OF_TIME
