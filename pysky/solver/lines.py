"""Which filter suits a unit; and the exact filter for any unit, with a memory of recent answers."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import compress, count
from typing import NamedTuple

from pysky.layout import Layout
from pysky.masks import Mask, bit
from pysky.solver import subsets, tables
from pysky.solver.halves import join_halves
from pysky.solver.rough import rough_filter
from pysky.work import finish


class FilterPlan(NamedTuple):
    """How to filter a unit with some clues."""

    table: tables.LineTable  # empty unless it has few arrangements
    possible: tuple[Mask, ...]  # the candidates that the table uses
    promise: int  # how well a visit repays its cost. Small tables are quick, and a unit with no clue tells little


@lru_cache(maxsize=4096)
def plan_for(layout: Layout, left: int, right: int) -> FilterPlan:
    if not (table := tables.table_for(layout, left, right)):
        return FilterPlan([], (), 3 if left or right else 1)
    size = table[0][0].bit_length()
    used = tuple([sum(map(bit, compress(count(), by_height))) if size else layout.all_symbols for by_height in table])
    return FilterPlan(table, used, 240_000 // (12_000 + size) + 1)


def line_filter(layout: Layout) -> Callable[[int, int, Sequence[Mask]], tuple[Mask, ...] | None]:
    """The exact filter for the layout's units. It takes the clues at both ends, 0 for none, and the candidates.

    It keeps just the candidates that some whole arrangement uses, and gives None if there is none.
    """
    return lambda left, right, cells: remembered(layout, left, right, tuple(cells))


@lru_cache(maxsize=4096)
def remembered(layout: Layout, left: int, right: int, cells: tuple[Mask, ...]) -> tuple[Mask, ...] | None:
    table, possible, _ = plan_for(layout, left, right)
    if table:
        return tables.narrow(table, possible, cells)
    if not (left or right):
        return rough_filter(layout, 0, 0, cells)  # with no clue it is exact
    if subsets.width(cells) <= subsets.widest(left, right):
        return subsets.sweep(layout, left, right, cells)
    return finish(join_halves(layout, left, right, cells))
