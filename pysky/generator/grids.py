"""Random full grids under any rules.

A grid is made from a square, which has the heights 1 to N in each unit. Those above the tallest become parks.
"""

from collections.abc import Callable

from pysky.generator.square_search import filled_square
from pysky.generator.square_walk import random_square
from pysky.layout import Cells, Layout
from pysky.masks import PARK
from pysky.rng import Rng
from pysky.work import Work


def random_grid(layout: Layout, rng: Rng) -> Work[Cells]:
    return as_grid(layout, (yield from square_for(layout, rng)))


def square_for(layout: Layout, rng: Rng) -> Work[Cells]:
    return random_square(layout.size, rng) if layout.units == layout.lines else filled_square(layout, rng)


def as_grid(layout: Layout, square: Cells) -> Cells:
    return tuple([height if height <= layout.tallest else PARK for height in square])


def improved(
    layout: Layout, square: Cells, fault: Callable[[Cells], Work[int]], moves: int, rng: Rng, tolerance: int = 0
) -> Work[Cells]:
    """Try small changes, and keep each that does no harm, until the fault is 0 or the moves are used up.

    With a `tolerance`, a change may add up to that much to the fault at first, and less as the moves run out. That
    takes longer, but leads out of dead ends (simulated annealing).
    """
    current = yield from fault(square)
    for moves_left in range(moves, 0, -1):
        if not current:
            break
        allowed = current + (rng.below(1 + tolerance * moves_left // moves) if tolerance else 0)
        changed = _changed(layout, square, rng)
        if changed != square and (changed_fault := (yield from fault(changed))) <= allowed:
            square, current = changed, changed_fault
    return square


def _changed(layout: Layout, square: Cells, rng: Rng) -> Cells:
    """Swap two rows, two columns or two heights, unless that would break a diagonal or a box."""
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
