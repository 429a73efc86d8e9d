"""Cutting a square down to the few clues and givens from which some techniques still rebuild it."""

from pysky.generator.latin import random_square
from pysky.layout import Cells, Layout
from pysky.logic.reach import Reach, Toolkit
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rng import Rng
from pysky.work import Work


def telling_square(layout: Layout, rng: Rng) -> Work[Cells]:
    """A random square, nudged towards large clues: they say more, so fewer givens are needed."""
    n = layout.size
    square = yield from random_square(n, rng)
    worth = sum(layout.clues_of(square))
    for _ in range(2 * n * (n - 4)):
        swap = list(range(n))
        one, other = rng.below(n), rng.below(n)
        swap[one], swap[other] = other, one
        rows, columns, heights = rng.shuffled([swap, list(range(n)), list(range(n))])
        swapped = tuple([heights[square[row * n + column] - 1] + 1 for row in rows for column in columns])
        if (swapped_worth := sum(layout.clues_of(swapped))) > worth:
            square, worth = swapped, swapped_worth
        yield None
    return square


def carve(square: Cells, toolkit: Toolkit, rng: Rng, *, every_clue: bool) -> Work[Puzzle]:
    """A puzzle that the toolkit finishes, with no given to spare, and unless `every_clue`, no clue."""
    layout = toolkit.layout
    full = build_puzzle(layout.clues_of(square), square, layout.rules)
    start = yield from _extended(Reach(toolkit, full.clues), full, [])
    givens = yield from _fewest(start, full, (yield from _enough_givens(start.copy(), square, rng)))
    clues = list(range(layout.area, len(full.spots)))
    if not every_clue:
        start = yield from _extended(Reach(toolkit, [0] * len(clues)), full, givens)
        clues = yield from _fewest(start, full, rng.shuffled(clues))
    return full.with_spots({spot: 0 for spot in range(len(full.spots)) if spot not in givens + clues})


def _enough_givens(reach: Reach, square: Cells, rng: Rng) -> Work[list[int]]:
    """Each time that the rules are stuck, give the least known cell. Short towers are the hardest to find."""
    order, givens = rng.shuffled(range(len(square))), []
    while not reach.solved:
        cell = max(order, key=lambda cell: (reach.masks[cell].bit_count(), -square[cell]))
        givens.append(cell)
        reach.add_given(cell, square[cell])
        yield from reach.spread()
    return givens


def _extended(reach: Reach, full: Puzzle, spots: list[int]) -> Work[Reach]:
    reach, values, area = reach.copy(), full.spots, full.layout.area
    for spot in spots:
        if spot < area:
            reach.add_given(spot, values[spot])
        else:
            reach.add_clue(spot - area, values[spot])
    yield from reach.spread()
    return reach


def _fewest(reach: Reach, full: Puzzle, spots: list[int]) -> Work[list[int]]:
    """Some of the spots, none to spare, that finish what all of them finish (Junker's QuickXplain).

    Halving lets every trial within one half share the work of applying the other.
    """
    if reach.solved:
        return []
    if len(spots) <= 1:
        return spots
    first, second = spots[: len(spots) // 2], spots[len(spots) // 2 :]
    second = yield from _fewest((yield from _extended(reach, full, first)), full, second)
    first = yield from _fewest((yield from _extended(reach, full, second)), full, first)
    return first + second
