"""A rough line filter for wide lines, hundreds of times faster there than the exact one.

It sees that the symbols differ, and then takes the view from each clue alone.

Take a left clue of 2 on three cells that hold {1, 2}, {1, 2} and {1, 2, 3}. The first two cells use up the 1 and the 2,
so the last is the 3. A first cell of 1 would then let all three be seen, so it is the 2.

It is sound because each of those steps is.
"""

from collections.abc import Sequence

from pysky.layout import Layout
from pysky.masks import PARK_BIT, Mask
from pysky.solver.matching import matchable
from pysky.solver.views import view


def _distinct(layout: Layout, cells: Sequence[Mask]) -> list[Mask] | None:
    """The exact filter of a unit with no clue: a matching of cells to symbols, in which each park is its own."""
    if not layout.parks:
        return matchable(cells)
    other_parks = (PARK_BIT << layout.parks) - 2 * PARK_BIT
    kept = matchable([mask | other_parks if mask & PARK_BIT else mask for mask in cells])
    return kept and [mask & ~other_parks for mask in kept]


def rough_filter(layout: Layout, left: int, right: int, cells: Sequence[Mask]) -> tuple[Mask, ...] | None:
    """It keeps all that the exact filter keeps, and often more. A second call may remove more."""
    if not (kept := _distinct(layout, cells)):
        return None
    for clue in (left, right):
        if clue:
            if not (seen := view(layout, clue, tuple(kept))):
                return None
            kept = seen.kept_in(kept)
        kept.reverse()
    return tuple(kept)
