"""A puzzle's grade, and its explained solution a step at a time."""

from collections.abc import Sequence
from typing import TypedDict

from pysky import logic
from pysky.bridge.boards import contents
from pysky.bridge.frames import Reasoning
from pysky.bridge.reasoning import plain_reasoning, reasoning_view
from pysky.logic import Explanation, Snapshot
from pysky.names import counted
from pysky.play.classic import ClassicGame
from pysky.puzzle import Puzzle
from pysky.shapes import within
from pysky.work import Work

_END = "The end"
_ENDINGS = {
    "solved": "Every cell is filled.",
    "ambiguous": "No more steps hold: from here there are several solutions.",
    "impossible": "That contradiction shows that there is no solution.",
}

# The one walkthrough being paged through, with the board before each step and after the last.
_open: dict[Puzzle, tuple[Explanation, list[Snapshot]]] = {}


class Outline(TypedDict):
    """A walkthrough's table of contents. Its last entry is the ending."""

    titles: Sequence[str]
    hard: Sequence[int]  # the steps at the puzzle's own level


class GradeView(TypedDict):
    level: str | None
    summary: str
    techniques: str


def grade(puzzle: Puzzle) -> Work[GradeView]:
    found = yield from logic.grade(puzzle)
    used = "; ".join(f"{name} ({counted(uses, 'step')})" for name, uses in found.techniques.items())
    return {"level": found.level, "summary": found.summary, "techniques": f"Techniques: {used}." if used else ""}


def outline(puzzle: Puzzle) -> Work[Outline]:
    explanation, _ = yield from _opened(puzzle)
    return {"titles": [*(step.technique for step in explanation.steps), _END], "hard": explanation.hard_steps}


def step(puzzle: Puzzle, index: int) -> Work[Reasoning]:
    explanation, boards = yield from _opened(puzzle)
    board = boards[within(range(len(boards)), index, "the step")]
    if index < len(explanation.steps):
        return reasoning_view(puzzle, explanation.steps[index], board)
    text = f"{_ENDINGS[explanation.status]} {explanation.summary}"
    return plain_reasoning(_END, text, {"contents": contents(board.cells, None)})


def moves_to(puzzle: Puzzle, index: int) -> Work[list[str]]:
    """The log of a Classic game that stands just before a step, with the marks that the steps so far have earned."""
    _, boards = yield from _opened(puzzle)
    board, game = boards[within(range(len(boards)), index, "the step")], ClassicGame(puzzle)
    game.write(dict(enumerate(zip(board.cells, board.marks(puzzle.layout), strict=True))))
    return game.moves


def _opened(puzzle: Puzzle) -> Work[tuple[Explanation, list[Snapshot]]]:
    if puzzle not in _open:
        found = yield from logic.explain(puzzle)
        _open.clear()
        _open[puzzle] = found, logic.positions(puzzle, found.steps)
    return _open[puzzle]
