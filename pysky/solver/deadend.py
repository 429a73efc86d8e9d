"""The test for a plain dead end: one that shows in the candidates, with no clue and no search."""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.puzzle import Mask, every_height, heights_in, line_cells


class EmptyCell(NamedTuple):
    """No height fits this cell."""

    cell: int


class HomelessHeight(NamedTuple):
    """This height fits no cell of the line."""

    line: int
    height: int


def plain_dead_end(n: int, masks: Sequence[Mask]) -> EmptyCell | HomelessHeight | None:
    if 0 in masks:
        return EmptyCell(masks.index(0))
    for line in range(2 * n):
        homeless = every_height(n)
        for cell in line_cells(n, line):
            homeless &= ~masks[cell]
        if homeless:
            return HomelessHeight(line, heights_in(homeless)[0])
    return None
