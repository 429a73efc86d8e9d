"""Full grids under any rules: random ones, and ones that make a good puzzle.

They are all made from a square, which has the heights 1 to N in each unit. Those above the tallest become parks.
"""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cache
from itertools import pairwise

from pysky.generator.filling import filled_square
from pysky.generator.latin import random_square
from pysky.layout import Cells, Layout
from pysky.masks import PARK
from pysky.rng import Rng
from pysky.work import Work

LONG_RUN = 4
# What clues say is measured in eighths of a bit: whole numbers are the same on every platform.
_MOST_SAID = 56  # by one line. Beyond it, the line would fill itself in
_RUN_COST = 40


def random_grid(layout: Layout, rng: Rng) -> Work[Cells]:
    return as_grid(layout, (yield from square_for(layout, rng)))


def telling_grid(layout: Layout, rng: Rng) -> Work[Cells]:
    square = yield from square_for(layout, rng)
    return as_grid(layout, (yield from telling(layout, square, range(4 * layout.size), layout.area, rng, runs=True)))


def square_for(layout: Layout, rng: Rng) -> Work[Cells]:
    return random_square(layout.size, rng) if layout.units == layout.lines else filled_square(layout, rng)


def as_grid(layout: Layout, square: Cells) -> Cells:
    return tuple([height if height <= layout.tallest else PARK for height in square])


def has_long_run(symbols: Sequence[int]) -> bool:
    """Whether a clue that looks along these sees neighbours such as 2 3 4 5, which it all but hands over."""
    run = tallest = 0
    for before, height in pairwise([0, *symbols]):
        if height > tallest:
            run, tallest = run + 1 if height == before + 1 else 1, height
            if run == LONG_RUN:
                return True
    return False


def telling(layout: Layout, square: Cells, clues: Collection[int], moves: int, rng: Rng, *, runs: bool) -> Work[Cells]:
    """The square, changed so that these clues say more and fewer givens are needed. Unless `runs`, none sees a run."""
    says = _what_clues_say(layout)
    lines = [(cells, near in clues, far in clues) for _, cells, (near, far) in layout.lines]

    def shortfall(square: Cells) -> Work[int]:
        grid, total = as_grid(layout, square), 0
        for cells, has_near, has_far in lines:
            ahead = [grid[cell] for cell in cells]
            views = ahead if has_near else [], ahead[::-1] if has_far else []
            total += _MOST_SAID - says[layout.seen(views[0]), layout.seen(views[1])]
            total += 0 if runs else _RUN_COST * sum(map(has_long_run, views))
        yield None
        return total

    return (yield from improved(layout, square, shortfall, moves, rng))


@cache
def _what_clues_say(layout: Layout) -> dict[tuple[int, int], int]:
    """By a line's two clues, with 0 for none: the fewer orders meet them, the more they say."""
    # Put the towers in from the tallest down. Each goes to one end, where it is seen, or hides between two others.
    top = layout.worth[layout.tallest]
    orders = Counter({(top, top): 1})
    for gaps, height in enumerate(range(layout.tallest - 1, 0, -1)):
        fewer, orders, worth = orders, Counter(), layout.worth[height]
        for (near, far), count in fewer.items():
            orders.update({(near + worth, far): count, (near, far + worth): count, (near, far): gaps * count})
    for (near, far), count in list(orders.items()):
        orders.update({(near, 0): count, (0, far): count, (0, 0): count})
    every = orders[0, 0] ** 8
    return {clues: min((every // count**8).bit_length(), _MOST_SAID) for clues, count in orders.items() if count}


def improved(layout: Layout, square: Cells, fault: Callable[[Cells], Work[int]], moves: int, rng: Rng) -> Work[Cells]:
    """Try small changes, and keep each that does no harm, until the fault is 0 or the moves are used up."""
    least = yield from fault(square)
    for _ in range(moves):
        if not least:
            break
        changed = _changed(layout, square, rng)
        if changed != square and (changed_fault := (yield from fault(changed))) <= least:
            square, least = changed, changed_fault
    return square


def _changed(layout: Layout, square: Cells, rng: Rng) -> Cells:
    """Two rows, two columns or two heights swapped; the square itself, where that would break a diagonal or a box."""
    n, kind = layout.size, rng.below(3)
    if kind == 0:
        return _with_heights_swapped(layout, square, rng.below(layout.area), 1 + rng.below(n))
    swap, one, other = list(range(n)), rng.below(n), rng.below(n)
    swap[one], swap[other] = other, one
    rows, columns = (swap, range(n)) if kind == 1 else (range(n), swap)
    swapped = tuple([square[row * n + column] for row in rows for column in columns])
    holds = all(len({swapped[cell] for cell in unit.cells}) == n for unit in layout.units[len(layout.lines) :])
    return swapped if holds else square


def _with_heights_swapped(layout: Layout, square: Cells, start: int, height: int) -> Cells:
    """One cell takes a new height. The peers that had it take the old one, and so on, as far as that spreads."""
    other, cells, spreading = {square[start]: height, height: square[start]}, list(square), [start]
    for cell in spreading:
        cells[cell] = other[square[cell]]
        spreading += [peer for peer in layout.peers[cell] if square[peer] == cells[cell] and peer not in spreading]
    return tuple(cells)
