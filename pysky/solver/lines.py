"""The exact filter for one line, with a memory of recent answers."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from pysky.layout import Layout
from pysky.masks import Mask
from pysky.solver import subsets, tables
from pysky.work import finish

LineFilter = Callable[[int, int, Sequence[Mask]], tuple[Mask, ...] | None]


def line_filter(layout: Layout) -> LineFilter:
    """The exact filter for the layout's units."""
    return filter_line


def filter_line(left: int, right: int, cells: Sequence[Mask]) -> tuple[Mask, ...] | None:
    """Keep just the candidates that some whole arrangement uses; None if there is none. Clue 0: no clue."""
    return _filter(left, right, tuple(cells))


@lru_cache(maxsize=1 << 14)
def _filter(left: int, right: int, cells: tuple[Mask, ...]) -> tuple[Mask, ...] | None:
    if table := tables.table_for(len(cells), left, right):
        survivors = tables.narrow(table, None, cells)
        return survivors and tuple(survivors[0])
    return finish(subsets.sweep(left, right, cells))
