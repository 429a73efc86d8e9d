"""Which filter suits a unit; and the exact filter for any unit, with a memory of recent answers."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import compress, count
from typing import NamedTuple

from pysky.layout import Layout
from pysky.masks import Mask, bit
from pysky.solver import subsets, tables
from pysky.solver.halves import join_halves
from pysky.solver.rough import rough_filter
from pysky.work import finish

LineFilter = Callable[[int, int, Sequence[Mask]], tuple[Mask, ...] | None]


class FilterPlan(NamedTuple):
    """How to filter a unit with some clues."""

    # Its table, which is empty unless it has few arrangements, and the candidates that the table uses.
    table: tables.LineTable
    possible: tuple[Mask, ...]
    # Without one: the width past which a search makes do with the rough filter; -1 with no clue, where that is exact.
    widest: int
    # How well a visit repays its cost. Small tables are quick, and a unit with no clue tells little.
    promise: int


@lru_cache(maxsize=4096)
def plan_for(layout: Layout, left: int, right: int) -> FilterPlan:
    anything = (layout.all_symbols,) * layout.size
    if table := tables.table_for(layout, left, right):
        size = table[0][0].bit_length()
        possible = tuple([sum(map(bit, compress(count(), by_height))) for by_height in table]) if size else anything
        return FilterPlan(table, possible, 0, 240_000 // (12_000 + size) + 1)
    if left or right:
        return FilterPlan([], anything, subsets.widest(left, right), 3)
    return FilterPlan([], anything, -1, 1)


@cache
def line_filter(layout: Layout) -> LineFilter:
    """The exact filter for the layout's units. It takes the clues at both ends, 0 for none, and the candidates.

    It keeps just the candidates that some whole arrangement uses, and gives None if there is none.
    """
    return lambda left, right, cells: remembered(layout, left, right, tuple(cells))


@lru_cache(maxsize=4096)
def remembered(layout: Layout, left: int, right: int, cells: tuple[Mask, ...]) -> tuple[Mask, ...] | None:
    table, possible, widest, _ = plan_for(layout, left, right)
    if table:
        return tables.narrow(table, possible, cells)
    if widest < 0:
        return rough_filter(layout, 0, 0, cells)
    if subsets.width(cells) <= widest:
        return subsets.sweep(layout, left, right, cells)
    return finish(join_halves(layout, left, right, cells))
