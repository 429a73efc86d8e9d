"""Four strategies for a backtracking search. Each adds one idea to the one before it.

A strategy answers two questions about a grid, in which 0 is an empty cell. `choose` says which cell to fill next, and
with which numbers. `check` says what is wrong, if anything, now that a cell is filled. The search itself is the same
for all of them, and is in `backtracking.py`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.layout import Cells
from pysky.masks import Mask, symbols_in
from pysky.messages import Cell, Height, Message, any_of, say
from pysky.problems import Problem, broken_clues, dead_end_problem, failing_clue, lost_clue, no_room, outlasting_checks
from pysky.puzzle import Puzzle


class Choice(NamedTuple):
    cell: int
    symbols: Sequence[int]  # in the order in which they are tried
    why: Message


class InOrder:
    """This is the plain search of the school exercise."""

    # Translators: This and the next three names are of ways to search. Each has a narrow button.
    name = say("In order")
    idea = say("It fills the cells in order, smallest number first, and checks a clue once its line is full.")

    def max_tries(self, size: int) -> int:
        return 100_000

    def candidates(self, puzzle: Puzzle, cells: Cells) -> Sequence[Mask] | None:
        return None

    def choose(self, puzzle: Puzzle, cells: Cells) -> Choice:
        cell = cells.index(0)
        why = say("{cell} is the next empty cell.", cell=Cell(*divmod(cell, puzzle.size)))
        return Choice(cell, puzzle.layout.symbols, why)

    def check(self, puzzle: Puzzle, cells: Cells, cell: int) -> Problem | None:
        return _repeat(puzzle, cells, cell) or next(broken_clues(puzzle, cells, self.due(puzzle, cells, cell)), None)

    def due(self, puzzle: Puzzle, cells: Cells, cell: int) -> list[int]:
        """The clues to check."""
        lines = (puzzle.layout.units[unit] for unit in puzzle.layout.units_of[cell])
        return [clue for line in lines if all(cells[other] for other in line.cells) for clue in line.clues]


class CheckEarly(InOrder):
    """A line that can no longer meet its clue is given up before it is full."""

    name = say("Check early")
    idea = say("It goes in the same order, but undoes a number as soon as a clue can no longer be met.")

    def due(self, puzzle: Puzzle, cells: Cells, cell: int) -> list[int]:
        return [clue for unit in puzzle.layout.units_of[cell] for clue in puzzle.layout.units[unit].clues]


class FewestFirst:
    """Each empty cell has candidates, and the cell with the fewest is filled first. Its dead ends are Proof's."""

    name = say("Fewest first")
    idea = say("It also lists the numbers that each cell can still take, and fills the cell with the fewest.")

    def max_tries(self, size: int) -> int:
        """A check costs far more on the largest boards."""
        return 10_000 if size <= 9 else 1000

    def candidates(self, puzzle: Puzzle, cells: Cells) -> Sequence[Mask]:
        return puzzle.layout.free_masks(cells)

    def choose(self, puzzle: Puzzle, cells: Cells) -> Choice:
        masks = self.candidates(puzzle, cells)
        cell = min((cell for cell, symbol in enumerate(cells) if not symbol), key=lambda cell: masks[cell].bit_count())
        symbols, name = symbols_in(masks[cell]), Cell(*divmod(cell, puzzle.size))
        if len(symbols) == 1:
            return Choice(cell, symbols, say("Only one number is left for {cell}.", cell=name))
        heights = any_of(map(Height, symbols))
        return Choice(
            cell, symbols, say("No cell has fewer choices than {cell}: {heights}.", cell=name, heights=heights)
        )

    def check(self, puzzle: Puzzle, cells: Cells, cell: int) -> Problem | None:
        masks = self.candidates(puzzle, cells)
        if problem := dead_end_problem(puzzle.layout, masks):
            return problem
        clue = failing_clue(puzzle, masks)
        return None if clue is None else lost_clue(puzzle, clue)


class LookAhead(FewestFirst):
    """A candidate that some clue rules out is dropped without being tried. That may rule out others in turn."""

    name = say("Look ahead")
    idea = say("Before each try it also drops every number that a clue rules out, until no more can go.")

    def max_tries(self, size: int) -> int:
        return 1000

    def candidates(self, puzzle: Puzzle, cells: Cells) -> Sequence[Mask]:
        masks = puzzle.layout.free_masks(cells)
        while 0 not in masks and (fewer := outlasting_checks(puzzle, masks)) != masks:
            masks = fewer
        return masks


Strategy = InOrder | FewestFirst
STRATEGIES: dict[str, Strategy] = {
    "in-order": InOrder(),
    "check-early": CheckEarly(),
    "fewest-first": FewestFirst(),
    "look-ahead": LookAhead(),
}


def _repeat(puzzle: Puzzle, cells: Cells, cell: int) -> Problem | None:
    """Find a unit of this cell that had its symbol already."""
    layout, symbol = puzzle.layout, cells[cell]
    for unit in layout.units_of[cell]:
        if layout.readers[unit](cells).count(symbol) > layout.quota(symbol):
            places = tuple(other for other in layout.units[unit].cells if cells[other] == symbol)
            return Problem(no_room(layout, unit, symbol), places)
    return None
