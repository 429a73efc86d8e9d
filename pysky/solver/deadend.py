"""The test for a plain dead end: one that shows in the candidates, with no clue and no search."""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.layout import Layout
from pysky.masks import PARK, PARK_BIT, Mask, heights_in, union


class EmptyCell(NamedTuple):
    """Nothing fits this cell."""

    cell: int


class HomelessHeight(NamedTuple):
    """This height fits no cell of the unit; or, for PARK, too few cells are left for the unit's parks."""

    unit: int
    height: int


def plain_dead_end(layout: Layout, masks: Sequence[Mask]) -> EmptyCell | HomelessHeight | None:
    if 0 in masks:
        return EmptyCell(masks.index(0))
    for unit, read in enumerate(layout.readers):
        if homeless := layout.all_heights & ~union(held := read(masks)):
            return HomelessHeight(unit, heights_in(homeless)[0])
        if layout.parks and sum(mask >= PARK_BIT for mask in held) < layout.parks:
            return HomelessHeight(unit, PARK)
    return None
