"""The exact filter for one line, with a memory of recent answers."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from pysky.layout import Layout
from pysky.masks import Mask
from pysky.solver import subsets, tables
from pysky.work import finish

LineFilter = Callable[[int, int, Sequence[Mask]], tuple[Mask, ...] | None]


@cache
def line_filter(layout: Layout) -> LineFilter:
    """The exact filter for the layout's units. It takes the clues at both ends, 0 for none, and the candidates.

    It keeps just the candidates that some whole arrangement uses, and gives None if there is none.
    """
    return lambda left, right, cells: remembered(layout, left, right, tuple(cells))


@lru_cache(maxsize=1 << 14)
def remembered(layout: Layout, left: int, right: int, cells: tuple[Mask, ...]) -> tuple[Mask, ...] | None:
    if table := tables.table_for(layout, left, right):
        survivors = tables.narrow(table, None, cells)
        return survivors and survivors[0]
    return finish(subsets.sweep(layout, left, right, cells))
