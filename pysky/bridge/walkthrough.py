"""The explained solution, a step at a time."""

from typing import TypedDict

from pysky import logic
from pysky.bridge.boards import contents
from pysky.bridge.reasoning import GradeView, Reasoning, grade_view, plain_reasoning, reasoning_view, seen_position
from pysky.logic import Explanation, Snapshot
from pysky.puzzle import Puzzle
from pysky.work import Work

_ENDINGS = {
    "solved": "Every cell is filled.",
    "ambiguous": "No more steps hold: from here there are several solutions.",
    "impossible": "That contradiction shows that there is no solution.",
}

# The one walkthrough being paged through, with the board before each step and after the last.
_open: dict[Puzzle, tuple[Explanation, list[Snapshot]]] = {}


class StepView(TypedDict):
    index: int
    reasoning: Reasoning


def grade(puzzle: Puzzle) -> Work[GradeView]:
    return grade_view((yield from logic.grade(puzzle)))


def step(puzzle: Puzzle, index: int) -> Work[StepView]:
    """The step at `index`; past the last, the ending."""
    if puzzle not in _open:
        found = yield from logic.explain(puzzle)
        _open.clear()
        _open[puzzle] = found, [seen_position(puzzle.size, puzzle.cells), *logic.positions(puzzle, found.steps)]
    explanation, boards = _open[puzzle]
    steps = explanation.steps
    index = min(max(index, 0), len(steps))
    if index == len(steps):
        text = f"{_ENDINGS[explanation.status]} {grade_view(explanation)['summary']}"
        return {
            "index": index,
            "reasoning": plain_reasoning("The end", text, {"contents": contents(boards[-1].cells, None)}),
        }
    title = f"{index + 1} of {len(steps)}: {steps[index].technique}"
    return {"index": index, "reasoning": {**reasoning_view(puzzle, steps[index], boards[index]), "title": title}}
