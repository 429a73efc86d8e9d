"""The line filter for short lines. It is a few times faster than the subset filter, but costs N! bits.

A set of arrangements of a line is one big int, a bit each. No arrangement is ever listed: the shortest tower is
seen only when it stands at an end, so the table for n is tables for n - 1 laid side by side.

Take a left clue of 2 on three cells: A = `1 3 2`, B = `2 1 3` and C = `2 3 1`. A first cell settled at 2 leaves {B, C}.
A 2 in the last cell has {A}, which shares nothing with that, so it goes. It is exact: every arrangement has its bit.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import comb

from pysky.layout import Layout
from pysky.masks import PARK_BIT, Mask

Arrangements = int
# For each cell and height, the arrangements with that height there. Height 0 holds them all.
LineTable = list[list[Arrangements]]
# What each tower adds to a clue that sees it, shortest first.
Worths = tuple[int, ...]

MAX_SIZE = 9
MAX_ARRANGEMENTS = 70_000  # the subset filter is faster past this

_PARK_HEIGHT = PARK_BIT.bit_length()  # where a table keeps the parks
# The heights of each mask; and the same, but none for a settled cell.
HEIGHTS: dict[Mask, tuple[int, ...]] = {0: ()}
for _height in (*range(1, MAX_SIZE + 1), _PARK_HEIGHT):
    HEIGHTS |= {mask | 1 << (_height - 1): (*shorter, _height) for mask, shorter in HEIGHTS.items()}
CHOICES = HEIGHTS | {1 << shift: () for shift in range(_PARK_HEIGHT)}


@cache
def _parts(worths: Worths, left: int, right: int) -> tuple[int, list[tuple[int, int, int]]]:
    """The number of arrangements; and for each place of the shortest tower, the clues left to the others."""
    n, worth = len(worths), worths[0]
    if n == 1:
        return int(left in (0, worth) and right in (0, worth)), []
    total, parts = 0, []
    for place in range(0 < left <= worth, n - (0 < right <= worth)):
        rest = left - worth * (left > 0 and place == 0), right - worth * (right > 0 and place == n - 1)
        if size := _parts(worths[1:], *rest)[0]:
            total += size
            parts.append((place, *rest))
    return total, parts


@cache
def _build(worths: Worths, left: int, right: int) -> LineTable:
    if left > right:
        return _build(worths, right, left)[::-1]
    n, (total, parts) = len(worths), _parts(worths, left, right)
    everything = (1 << total) - 1
    table, offset = [[everything] + [everything * (n == 1)] * n for _ in range(n)], 0
    for place, *clues in parts:
        rest = _build(worths[1:], *clues)
        table[place][1] = rest[0][0] << offset
        for cell, by_height in enumerate(rest):
            row = table[cell + (cell >= place)]
            for height in range(1, n):
                if some := by_height[height]:
                    row[height + 1] |= some << offset
        offset += rest[0][0].bit_length()
    return table


@cache
def _build_with_parks(worths: Worths, parks: int, left: int, right: int) -> LineTable:
    """Parks change no view, so this is the towers' table once for each choice of their cells."""
    if left > right:
        return _build_with_parks(worths, parks, right, left)[::-1]
    towers, n = _build(worths, left, right), len(worths) + parks
    table, offset = [[0] * (_PARK_HEIGHT + 1) for _ in range(n)], 0
    for built in combinations(range(n), len(worths)):
        for cell, by_height in zip(built, towers, strict=True):
            row = table[cell]
            row[: len(by_height)] = [old | new << offset for old, new in zip(row, by_height, strict=False)]
        offset += towers[0][0].bit_length()
    everything = (1 << offset) - 1
    for row in table:
        row[0], row[_PARK_HEIGHT] = everything, everything ^ row[0]
    return table


def table_for(layout: Layout, left: int, right: int) -> LineTable | None:
    """None where a table would not pay. That also bounds the caches: at about 7 MB for the classic rules."""
    n, worths, parks = layout.size, layout.worth[1:], layout.parks
    if n > MAX_SIZE or _parts(worths, left, right)[0] * comb(n, parks) > MAX_ARRANGEMENTS:
        return None
    return _build_with_parks(worths, parks, left, right) if parks else _build(worths, left, right)


def fitting(table: LineTable, possible: Sequence[Mask], cells: Sequence[Mask]) -> Arrangements:
    """The arrangements that keep within the candidates `cells`. All of the table's keep within `possible`."""
    alive, settled, thinned = table[0][0], 0, []
    for place, mask in enumerate(cells):
        if not mask & (mask - 1):
            settled |= mask
            if mask != possible[place]:
                alive &= mask and table[place][mask.bit_length()]
        elif mask != possible[place]:
            thinned.append(place)
    # No arrangement that is left has a settled height elsewhere, so those heights need no look at the table.
    free, dead = ~settled | PARK_BIT, 0
    for place in thinned:
        by_height = table[place]
        for height in HEIGHTS[possible[place] & ~cells[place] & free]:
            dead = dead | by_height[height] if dead else by_height[height]
    return alive ^ alive & dead if dead else alive


def narrow(table: LineTable, possible: Sequence[Mask], cells: Sequence[Mask]) -> tuple[Mask, ...] | None:
    """The candidates that some arrangement uses, or None."""
    if not (alive := fitting(table, possible, cells)):
        return None
    kept = list(cells)
    for place, by_height in enumerate(table):
        for height in CHOICES[cells[place]]:
            if not alive & by_height[height]:
                kept[place] ^= 1 << (height - 1)
    return tuple(kept)
