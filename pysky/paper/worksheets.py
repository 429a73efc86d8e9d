"""A first lesson for young children: streets to look along, streets to build, and then the smallest puzzles."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from pysky.generator.availability import Style
from pysky.generator.recipe import Recipe
from pysky.layout import Cells, layout_for
from pysky.logic.levels import EASY
from pysky.paper.pack import make_pack
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.rules import CLASSIC
from pysky.work import Work

PUZZLES_A_SIZE = 4


class Street(NamedTuple):
    heights: Cells
    left: int  # how many towers are seen from that end
    right: int | None  # None where no one looks from there


class Worksheets(NamedTuple):
    to_count: list[Street]
    to_build: list[Street]  # each is one answer, and there may be others
    puzzles: list[Puzzle]


def make_worksheets(rng: Rng) -> Work[Worksheets]:
    """Each sheet starts with three towers, and goes on to four. No street to count is the answer to one to build."""
    short, long = (rng.shuffled(_streets(size)) for size in (3, 4))
    one_ended = [_take(short, 3), _take(short, 2), *(_take(long, seen) for seen in (1, 3, 2, 4))]
    to_build = [street._replace(right=None) for street in one_ended] + [_take(long, 2), _take(long, 3)]
    to_count = [_take(short, 2), _take(short, 1), _take(short, 2), *(_take(long, seen) for seen in (2, 3, 1, 3, 2))]
    kinds = [(Recipe(size, EASY, style=Style(every_clue=True)), PUZZLES_A_SIZE) for size in (3, 4)]
    pack = yield from make_pack(kinds, rng)
    return Worksheets(to_count, to_build, [puzzle for puzzle, _ in pack.puzzles])


def _streets(size: int) -> Sequence[Street]:
    seen = layout_for(size, CLASSIC).seen
    return [Street(heights, seen(heights), seen(heights[::-1])) for heights in permutations(range(1, size + 1))]


def _take(streets: list[Street], seen: int) -> Street:
    """Remove the first street that shows so many towers from the left."""
    street = next(street for street in streets if street.left == seen)
    streets.remove(street)
    return street
