"""A hint for a grid of heights, which has no marks and no history. The command and the library give these."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pysky.logic.hints import next_hint
from pysky.logic.step import Step
from pysky.masks import bit
from pysky.puzzle import Puzzle
from pysky.solver import find_solution, some_solutions
from pysky.work import Work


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
    if not (yield from some_solutions(puzzle, 1)):
        return GridHint("impossible")
    if wrong := (yield from _wrong_entries(puzzle, cells)):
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


def _wrong_entries(puzzle: Puzzle, cells: Sequence[int]) -> Work[list[int]]:
    """The entries that no solution has together with the right ones before them, in reading order."""
    masks, wrong = puzzle.layout.cell_masks(puzzle.cells), []
    # Most grids are right, and one search shows it.
    if all(given in (0, entry) for given, entry in zip(puzzle.cells, cells, strict=True)) and (
        yield from find_solution(puzzle, puzzle.layout.cell_masks(cells))
    ):
        return []
    solutions = yield from some_solutions(puzzle, 2)
    solution = solutions[0]
    for cell, entry in enumerate(cells):
        if not entry:
            continue
        tried = [*masks[:cell], masks[cell] & bit(entry), *masks[cell + 1 :]]
        if entry != solution[cell] and len(solutions) > 1 and tried[cell]:
            solution = (yield from find_solution(puzzle, tried)) or solution
        if entry == solution[cell]:
            masks = tried
        else:
            wrong.append(cell)
    return wrong
