"""Cutting a square down to the few clues and givens from which some techniques still rebuild it."""

from collections.abc import Callable, Sequence

from pysky.generator.latin import random_square
from pysky.layout import Cells
from pysky.logic.reach import Reach, Toolkit
from pysky.puzzle import Puzzle, build_puzzle, clues_of
from pysky.rng import Rng
from pysky.work import Work


def telling_square(n: int, rng: Rng) -> Work[Cells]:
    """A random square, nudged towards large clues: they say more, so fewer givens are needed."""
    square = yield from random_square(n, rng)
    worth = _worth(square, n)
    for _ in range(2 * n * (n - 4)):
        swap = list(range(n))
        one, other = rng.below(n), rng.below(n)
        swap[one], swap[other] = other, one
        rows, columns, heights = rng.shuffled([swap, list(range(n)), list(range(n))])
        swapped = tuple([heights[square[row * n + column] - 1] + 1 for row in rows for column in columns])
        if (swapped_worth := _worth(swapped, n)) > worth:
            square, worth = swapped, swapped_worth
        yield None
    return square


def _worth(square: Cells, n: int) -> int:
    return sum(clues_of(square, n))


def carve(square: Cells, n: int, toolkit: Toolkit, rng: Rng, *, every_clue: bool) -> Work[Puzzle]:
    """A puzzle that the toolkit finishes, with no given to spare, and unless `every_clue`, no clue."""
    views = clues_of(square, n)

    def add_given(reach: Reach, cell: int) -> None:
        reach.add_given(cell, square[cell])

    def add_clue(reach: Reach, clue: int) -> None:
        reach.add_clue(clue, views[clue])

    start = Reach(toolkit, views)
    yield from start.spread()
    enough = yield from _enough_givens(start.copy(), square, rng)
    givens = yield from _fewest(start, enough, add_given)
    clues = list(range(4 * n))
    if not every_clue:
        start = yield from _extended(Reach(toolkit, [0] * (4 * n)), givens, add_given)
        clues = yield from _fewest(start, rng.shuffled(clues), add_clue)
    return build_puzzle(_only(views, clues), _only(square, givens))


def _only(values: Sequence[int], kept: list[int]) -> list[int]:
    return [value if index in kept else 0 for index, value in enumerate(values)]


def _enough_givens(reach: Reach, square: Cells, rng: Rng) -> Work[list[int]]:
    """Each time that the rules are stuck, give the least known cell. Short towers are the hardest to find."""
    order, givens = rng.shuffled(range(len(square))), []
    while not reach.solved:
        cell = max(order, key=lambda cell: (reach.masks[cell].bit_count(), -square[cell]))
        givens.append(cell)
        reach.add_given(cell, square[cell])
        yield from reach.spread()
    return givens


def _extended(reach: Reach, items: list[int], add: Callable[[Reach, int], None]) -> Work[Reach]:
    reach = reach.copy()
    for item in items:
        add(reach, item)
    yield from reach.spread()
    return reach


def _fewest(reach: Reach, items: list[int], add: Callable[[Reach, int], None]) -> Work[list[int]]:
    """Some of the items, none to spare, that finish what all of them finish (Junker's QuickXplain).

    Halving lets every trial within one half share the work of applying the other.
    """
    if reach.solved:
        return []
    if len(items) <= 1:
        return items
    first, second = items[: len(items) // 2], items[len(items) // 2 :]
    second = yield from _fewest((yield from _extended(reach, first, add)), second, add)
    first = yield from _fewest((yield from _extended(reach, second, add)), first, add)
    return first + second
