"""The line filter for short lines. It is a few times faster than the subset filter, but costs N! bits.

A set of arrangements of a line is one big int, a bit each. No arrangement is ever listed: the shortest tower is
seen only when it stands at an end, so the table for n is tables for n - 1 laid side by side.
"""

from functools import cache
from itertools import compress
from operator import ne

from pysky.layout import Layout
from pysky.masks import Mask, every_height

Arrangements = int
# For each cell and height, the arrangements with that height there. Height 0 holds them all.
LineTable = list[list[Arrangements]]
# Candidates, and the arrangements that fit them.
Survivors = tuple[tuple[Mask, ...], Arrangements]

MAX_SIZE = 9
MAX_ARRANGEMENTS = 70_000  # the subset filter is faster past this

_PLACES = range(MAX_SIZE)
# `heights_in` as a list, which is faster to read.
_HEIGHTS: list[tuple[int, ...]] = [()]
for _height in range(1, MAX_SIZE + 1):
    _HEIGHTS += [(*shorter, _height) for shorter in _HEIGHTS]


@cache
def _parts(n: int, left: int, right: int) -> tuple[int, list[tuple[int, int, int]]]:
    """The number of arrangements; and for each place of the shortest tower, the clues left to the others."""
    if n == 1:
        return int(left <= 1 and right <= 1), []
    total, parts = 0, []
    for place in range(left == 1, n - (right == 1)):
        rest = left - (left > 0 and place == 0), right - (right > 0 and place == n - 1)
        if size := _parts(n - 1, *rest)[0]:
            total += size
            parts.append((place, *rest))
    return total, parts


@cache
def _build(n: int, left: int, right: int) -> LineTable:
    if left > right:
        return _build(n, right, left)[::-1]
    total, parts = _parts(n, left, right)
    everything = (1 << total) - 1
    table, offset = [[everything] + [everything * (n == 1)] * n for _ in range(n)], 0
    for place, *clues in parts:
        rest = _build(n - 1, *clues)
        table[place][1] = rest[0][0] << offset
        for cell, by_height in enumerate(rest):
            row = table[cell + (cell >= place)]
            row[2:] = [old | new << offset if new else old for old, new in zip(row[2:], by_height[1:], strict=True)]
        offset += rest[0][0].bit_length()
    return table


def table_for(layout: Layout, left: int, right: int) -> LineTable | None:
    """None where a table would not pay. That also bounds the caches, at about 7 MB."""
    if (n := layout.size) > MAX_SIZE or layout.parks or layout.rules.sums:
        return None
    return _build(n, left, right) if _parts(n, left, right)[0] <= MAX_ARRANGEMENTS else None


def narrow(table: LineTable, survivors: Survivors | None, cells: tuple[Mask, ...]) -> Survivors | None:
    """What is left of `survivors` within the candidates `cells`, or of all where it is None."""
    known, alive = survivors or ((every_height(len(cells)),) * len(cells), table[0][0])
    for place in compress(_PLACES, map(ne, known, cells)):
        # Gather the arrangements of the heights that stay or of those that go, whichever are fewer.
        mask, by_height = cells[place], table[place]
        if not mask & (mask - 1):
            alive &= mask and by_height[mask.bit_length()]
            continue
        staying, going = _HEIGHTS[mask], _HEIGHTS[known[place] & ~mask]
        fewer, gathered = staying if len(staying) <= len(going) else going, 0
        for height in fewer:
            gathered = gathered | by_height[height] if gathered else by_height[height]
        alive = alive & gathered if fewer is staying else alive ^ alive & gathered
    if not alive:
        return None
    kept = []
    for mask, by_height in zip(cells, table):  # noqa: B905
        if mask & (mask - 1):
            for height in _HEIGHTS[mask]:
                if not alive & by_height[height]:
                    mask ^= 1 << (height - 1)
        kept.append(mask)
    return tuple(kept), alive
