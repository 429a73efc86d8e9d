"""A hint for a grid of heights, which has no marks and no history. The command and the library give these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pysky.layout import Cells
from pysky.logic.hints import next_hint
from pysky.logic.step import Step
from pysky.masks import bit
from pysky.problems import duplicates
from pysky.puzzle import Puzzle
from pysky.solver import find_solution, some_solutions
from pysky.work import Work, accepted


@dataclass(frozen=True)
class GridHint:
    """A grid cannot keep what a step has ruled out, so `steps` runs from the next `step` up to one that places.

    For a mistake, `cells` are the wrong entries, by row and column.
    """

    status: Literal["step", "mistake", "solved", "impossible"]
    steps: tuple[Step, ...] = ()
    cells: tuple[tuple[int, int], ...] = ()

    @property
    def step(self) -> Step | None:
        return self.steps[0] if self.steps else None


def hint_for_grid(puzzle: Puzzle, cells: Sequence[int]) -> Work[GridHint]:
    """`cells` include the givens. Once every tower stands, the parks need not be marked."""
    # Most grids are right, and one search shows it.
    if not (yield from _solution_with(puzzle, dict(enumerate(cells)))):
        if not (solutions := (yield from some_solutions(puzzle, 2))):
            return GridHint("impossible")
        wrong = yield from _wrong_entries(puzzle, cells, solutions)
        return GridHint("mistake", cells=tuple(divmod(cell, puzzle.size) for cell in wrong))
    cells, marks, steps = puzzle.layout.with_parks(cells), [0] * len(cells), list[Step]()
    while not (steps and steps[-1].place):
        found = yield from next_hint(puzzle, cells, marks)
        if found.step is None:
            return GridHint("solved")
        steps.append(found.step)
        for cell, (_, left) in found.changes.items():
            marks[cell] = left
    return GridHint("step", tuple(steps))


def _wrong_entries(puzzle: Puzzle, cells: Sequence[int], solutions: Sequence[Cells]) -> Work[list[int]]:
    """The entries that no solution has together with the right ones before them.

    They are judged in reading order, but those that repeat a height come last, so that a slip is not taken as right.
    """
    entered = [cell for cell, entry in enumerate(cells) if entry]
    if len(solutions) == 1:
        return [cell for cell in entered if cells[cell] != solutions[0][cell]]
    repeated = {cell for problem in duplicates(puzzle.layout, cells) for cell in problem.cells}
    in_turn = sorted(entered, key=lambda cell: cell in repeated)
    right = yield from accepted(in_turn, lambda some: _solution_with(puzzle, {cell: cells[cell] for cell in some}))
    return [cell for cell in entered if cell not in right]


def _solution_with(puzzle: Puzzle, entries: Mapping[int, int]) -> Work[Cells | None]:
    """A solution that has these entries, by cell. An entry of 0 asks for nothing."""
    masks = puzzle.layout.cell_masks(puzzle.cells)
    for cell, entry in entries.items():
        if entry:
            masks[cell] &= bit(entry)
    return (yield from find_solution(puzzle, masks)) if all(masks) else None
