"""A puzzle's walkthrough, and the boards that it passes."""

from collections.abc import Iterable
from dataclasses import dataclass

from pysky.logic.board import PencilBoard, Snapshot
from pysky.logic.grading import Grade, grade_of
from pysky.logic.plan import route
from pysky.logic.step import Step
from pysky.logic.wording.telling import tell
from pysky.puzzle import Puzzle
from pysky.work import Work


@dataclass(frozen=True)
class Explanation(Grade):
    """A grade and its walkthrough: the steps that hold. An impossible puzzle's last step is a contradiction."""

    steps: tuple[Step, ...]


def explain(puzzle: Puzzle) -> Work[Explanation]:
    found = yield from route(puzzle)
    board = PencilBoard.of(puzzle)
    steps: list[Step] = []
    for plan in found.plans:
        steps += yield from tell(board, plan)
    return Explanation(**vars(grade_of(found)), steps=tuple(steps))


def positions(puzzle: Puzzle, steps: Iterable[Step]) -> list[Snapshot]:
    """The board before each step of a walkthrough, and after the last."""
    board = PencilBoard.of(puzzle)
    boards = [board.snapshot()]
    for step in steps:
        board.learn_all(step.facts)
        boards.append(board.snapshot())
    return boards
