"""An explanation that draws itself in a notebook."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape

from pysky.drawing import puzzle_svg
from pysky.literals import LevelName
from pysky.logic.step import Step
from pysky.messages import Catalogue, worded
from pysky.puzzle import Puzzle
from pysky.workshop.diagnosis import DiagnosedExplanation


@dataclass(frozen=True)
class DrawnExplanation(DiagnosedExplanation):
    """An explanation with its puzzle, as `pysky.explain` returns it."""

    level: LevelName | None
    puzzle: Puzzle = field(repr=False)
    catalogue: Catalogue = field(repr=False, compare=False)

    def _repr_html_(self) -> str:
        """Draw the puzzle beside the board that the steps lead to, and list the steps below."""
        argued = self.argued(self.puzzle)
        cells = list(argued.cells)
        for step in self.steps:
            for row, column, height in step.place:
                cells[row * self.puzzle.size + column] = height
        boards = puzzle_svg(self.puzzle) + puzzle_svg(argued, answer=cells)
        return f"<p>{escape(worded(self.summary, self.catalogue))}</p><div>{boards}</div>{_listed(self.steps)}"


def _listed(steps: Iterable[Step]) -> str:
    items = (f"<li><b>{escape(step.technique)}</b>: {escape(step.text)}</li>" for step in steps)
    return f"<ol>{''.join(items)}</ol>"
