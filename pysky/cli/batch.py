"""Takes a command through every puzzle of its input. A bad one is reported, and the rest are still done."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass

from pysky.cli.inputs import read_puzzles, with_advice
from pysky.cli.process import BAD_INPUT, DONE, OUT_OF_TIME, worst
from pysky.cli.screen import Screen
from pysky.errors import OutOfTime, PuzzleError
from pysky.formats import ORDERS, Entry, other_order
from pysky.puzzle import Puzzle
from pysky.solver import find_solution

# A note is not worth a long wait.
_NOTE_SECONDS = 2


@dataclass(frozen=True)
class Task:
    """One puzzle of a batch. `label` goes before what is said of it, and is empty where it is the only one."""

    puzzle: Puzzle
    entry: Entry
    label: str
    args: Namespace
    screen: Screen

    def out_of_time(self, known: str = "") -> str:
        return f"Out of time after {self.args.timeout:g} s{known}. Allow more with --timeout."

    def note_other_order(self) -> None:
        """For a list with no solution: say so if it has one in the other order."""
        other = other_order(self.puzzle, self.entry.format)
        try:
            if other and self.screen.finish(find_solution(other[1]), min(self.args.timeout, _NOTE_SECONDS)):
                self.note(f"Read {reading(other[0])}, these clues have a solution: try --from {other[0]}.")
        except OutOfTime:
            pass

    def note(self, text: str) -> None:
        if self.screen.as_json:
            self.screen.warn(self.label + text)
        else:
            self.screen.write(text)


def reading(order: str) -> str:
    return ORDERS[order] if order == "codewars" else f"as {ORDERS[order]}"


def run_batch(args: Namespace, screen: Screen, activity: str, do: Callable[[Task], int]) -> int:
    entries = read_puzzles(args.input, args.source_format)
    status = DONE
    for place, entry in enumerate(entries, 1):
        screen.activity = f"{activity} {place:,} of {len(entries):,}" if len(entries) > 1 else activity
        screen.draw_progress()
        status = worst((status, _run_one(entry, f"Line {entry.line}: " if len(entries) > 1 else "", args, screen, do)))
    return status


def _run_one(entry: Entry, label: str, args: Namespace, screen: Screen, do: Callable[[Task], int]) -> int:
    if not entry.puzzle:
        screen.invalid(with_advice(entry.error or PuzzleError()))
        return BAD_INPUT
    task = Task(entry.puzzle, entry, label, args, screen)
    try:
        return do(task)
    except PuzzleError as error:
        screen.invalid(f"line {entry.line}: {error}")
        return BAD_INPUT
    except OutOfTime:
        if screen.as_json:
            screen.record(status="timeout")
        else:
            screen.paragraph(label + task.out_of_time())
        return OUT_OF_TIME
