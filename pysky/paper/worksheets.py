"""A first lesson for young children: streets to look along, streets to build, and then the smallest puzzles."""

from collections.abc import Sequence
from itertools import chain, permutations
from typing import NamedTuple

from pysky.generator.availability import Style
from pysky.generator.recipe import Recipe
from pysky.layout import Cells, layout_for
from pysky.logic.levels import EASY
from pysky.paper.pack import make_pack
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import CLASSIC
from pysky.solver import some_solutions
from pysky.work import Work

# For each size, how many towers stand already in each of its puzzles, at the least. The help fades as a child goes on.
_GIVENS = {3: (4, 3, 1, 0), 4: (8, 6, 4, 2)}


class Street(NamedTuple):
    heights: Cells
    left: int  # how many towers are seen from that end
    right: int | None  # None where no one looks from there


class Worksheets(NamedTuple):
    to_count: list[Street]
    to_build: list[Street]  # each is one answer, and there may be others
    puzzles: list[Puzzle]


def make_worksheets(rng: Rng) -> Work[Worksheets]:
    """Each sheet starts with three towers, and goes on to four. No street comes twice."""
    short, long = (rng.shuffled(_streets(size)) for size in (3, 4))
    # The first is the example, so it hides a tower and looks different from each end.
    example = _take(short, 2, right=1)
    one_ended = [_take(short, 3), _take(short, 2), *(_take(long, seen) for seen in (1, 3, 2, 4))]
    to_build = [street._replace(right=None) for street in one_ended] + [_take(long, 2), _take(long, 3)]
    to_count = [example, _take(short, 1), _take(short, 2), *(_take(long, seen) for seen in (2, 3, 1, 3, 2))]
    kinds = [(Recipe(size, EASY, style=Style(every_clue=True)), len(givens)) for size, givens in _GIVENS.items()]
    pack = yield from make_pack(kinds, rng)
    puzzles = []
    for (puzzle, _), givens in zip(pack.puzzles, chain(*_GIVENS.values()), strict=True):
        puzzles.append((yield from _eased(puzzle, givens, rng)))
    return Worksheets(to_count, to_build, puzzles)


def _eased(puzzle: Puzzle, givens: int, rng: Rng) -> Work[Puzzle]:
    """Fill in cells until the puzzle has so many givens."""
    [solution] = yield from some_solutions(puzzle, 1)
    empty = rng.shuffled([cell for cell, given in enumerate(puzzle.cells) if not given])
    left_open = len(solution) - givens
    return puzzle.with_spots({cell: solution[cell] for cell in empty[left_open:]})


def _streets(size: int) -> Sequence[Street]:
    seen = layout_for(size, CLASSIC).seen
    return [Street(heights, seen(heights), seen(heights[::-1])) for heights in permutations(range(1, size + 1))]


def _take(streets: list[Street], left: int, right: int | None = None) -> Street:
    """Remove the first street that shows so many towers from the left, and from the right if that is asked."""
    street = next(street for street in streets if street.left == left and right in (None, street.right))
    streets.remove(street)
    return street
