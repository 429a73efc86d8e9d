"""A puzzle's grade, and its explained solution a step at a time."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from pysky.bridge.boards import contents
from pysky.bridge.frames import BeatView, Overlay, Reasoning
from pysky.bridge.reasoning import reasoning_view
from pysky.logic import grading
from pysky.logic.board import Snapshot
from pysky.logic.explaining import Explanation, positions
from pysky.logic.wording.titles import technique_title
from pysky.messages import Message, say
from pysky.play.advice import advice_for
from pysky.play.classic import ClassicGame
from pysky.puzzle import Puzzle
from pysky.shapes import within
from pysky.work import Work
from pysky.workshop import diagnosis

_END = say("The end")
_ENDINGS = {
    "solved": say("Every cell is filled."),
    "ambiguous": say("The sure steps end here: there are several solutions."),
    "impossible": say("That contradiction shows that there is no solution."),
}


class _Walkthrough(NamedTuple):
    argued: Puzzle  # Where the puzzle has no solution, this may be only its clash.
    explanation: Explanation
    boards: list[Snapshot]  # before each step, and after the last


# The walkthrough that is being paged through, which is kept so that it is not worked out for each step.
_open: dict[Puzzle, _Walkthrough] = {}


class Outline(TypedDict):
    """A walkthrough's table of contents. Its last entry is the ending."""

    puzzle: Puzzle  # the numbers from which it argues
    titles: Sequence[Message]
    hard: Sequence[int]  # the steps at the puzzle's own level


class NumberedStep(TypedDict):
    index: int
    reasoning: Reasoning


class TechniqueUse(TypedDict):
    lesson: str
    title: Message
    steps: int


class GradeView(TypedDict):
    level: str | None
    rating: float | None
    summary: Message
    techniques: Sequence[TechniqueUse]  # easiest first


def grade(puzzle: Puzzle) -> Work[GradeView]:
    found = yield from grading.grade(puzzle)
    uses = [
        TechniqueUse(lesson=technique, title=technique_title(technique), steps=steps)
        for technique, steps in found.techniques.items()
    ]
    return {"level": found.level, "rating": found.rating, "summary": found.summary, "techniques": uses}


def outline(puzzle: Puzzle) -> Work[Outline]:
    argued, explanation, _ = yield from _opened(puzzle)
    titles = [*(step.title for step in explanation.steps), _END]
    return {"puzzle": argued, "titles": titles, "hard": explanation.hard_steps}


def step(puzzle: Puzzle, index: int) -> Work[Reasoning]:
    _, explanation, boards = yield from _opened(puzzle)
    board = boards[within(range(len(boards)), index, "the step")]
    if index < len(explanation.steps):
        return reasoning_view(puzzle.layout, advice_for(explanation.steps[index]))
    overlay = Overlay(contents=contents(board.cells, None))
    beats = [BeatView(says=says, overlay=overlay) for says in (_ENDINGS[explanation.status], explanation.summary)]
    return {"title": _END, "lesson": None, "beats": beats}


def near(puzzle: Puzzle, index: int) -> Work[list[NumberedStep]]:
    """Give a step, and then those on either side of it."""
    indices = range(len((yield from _opened(puzzle)).boards))
    found = [NumberedStep(index=index, reasoning=(yield from step(puzzle, index)))]
    for other in (index + 1, index - 1):
        if other in indices:
            found.append(NumberedStep(index=other, reasoning=(yield from step(puzzle, other))))
    return found


def moves_to(puzzle: Puzzle, index: int) -> Work[list[str]]:
    """The log of a Classic game that stands just before a step, with the marks that the steps so far have earned."""
    boards = (yield from _opened(puzzle)).boards
    board, game = boards[within(range(len(boards)), index, "the step")], ClassicGame(puzzle)
    known = enumerate(zip(board.cells, board.marks(puzzle.layout), strict=True))
    game.write({cell: content for cell, content in known if not puzzle.cells[cell]})
    return game.moves


def _opened(puzzle: Puzzle) -> Work[_Walkthrough]:
    if puzzle not in _open:
        found = yield from diagnosis.explain(puzzle)
        argued = found.argued(puzzle)
        _open.clear()
        _open[puzzle] = _Walkthrough(argued, found, positions(argued, found.steps))
    return _open[puzzle]
