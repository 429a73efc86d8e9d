"""A rough line filter for wide lines, hundreds of times faster there than the exact one.

It takes each clue alone, and lets heights repeat. All that matters of the past is then the tally of what is seen and
the tallest so far. One int holds a set of such states: a field for each tally, and in it a bit for each height.

Take a clue of 3 on four open cells. The goal is (3 seen, tallest 4). A first cell of 3 gives (1, 3), and from there
only one more tower can be seen, so that 3 goes. `2 1 1 4` would pass for a clue of 2: that is what it misses.

It is sound because every true arrangement is among the walks that it allows, so it never drops a candidate of one.
"""

from collections.abc import Sequence
from functools import lru_cache

from pysky.layout import Layout
from pysky.masks import MAX_SIZE, PARK_BIT, Mask, every_height

_FIELD = 2 * MAX_SIZE + 2  # room for shifts to spill into


def _singles(layout: Layout, cells: Sequence[Mask]) -> list[Mask] | None:
    """A symbol that has settled leaves the other cells, and one with no home to spare settles."""
    settled = somewhere = twice = 0
    for mask in cells:
        twice |= somewhere & mask
        somewhere |= mask
        if not mask & (mask - 1):
            settled |= mask
    if somewhere != layout.all_symbols:
        return None
    if parks := layout.parks:
        sure, homes = cells.count(PARK_BIT), sum(mask >= PARK_BIT for mask in cells)
        if not sure <= parks <= homes:
            return None
        settled = settled & ~PARK_BIT | PARK_BIT * (sure == parks)
        twice = twice & ~PARK_BIT | PARK_BIT * (homes > parks)
    return [mask & ~twice or mask & ~settled if mask & (mask - 1) else mask for mask in cells]


@lru_cache(maxsize=512)
def _fields(layout: Layout, clue: int) -> tuple[int, list[tuple[int, int]], list[int]]:
    """The lowest bit of each field; the leaps of towers worth over 1; and the shifts that fold the fields into one.

    A leap is the states that move on, and how far. A tower takes one for each binary digit of its extra worth.
    """
    each = sum(1 << (_FIELD * tally) for tally in range(clue + 1))
    leaps = []
    for fields in (1, 2, 4, 8):
        if heights := sum(1 << height for height, worth in enumerate(layout.worth) if worth and (worth - 1) & fields):
            leaps.append((heights * each, _FIELD * fields))
    return each, leaps, [_FIELD << power for power in reversed(range(clue.bit_length()))]


def _look(layout: Layout, clue: int, cells: Sequence[Mask]) -> list[Mask] | None:
    """The candidates that could meet `clue` from the first cell's side."""
    top, all_heights = layout.tallest, layout.all_heights
    each, leaps, folds = _fields(layout, clue)
    guards, in_field = each << (top + 1), every_height(top + 1)
    states, layers = 1, []
    for mask in cells:
        heights = (mask & all_heights) << 1
        # Taking 1 from a field flips its lowest set bit and those below, which leaves the taller heights.
        guarded = states | guards
        risen = rising = heights * each & ~(guarded ^ (guarded - each))
        hiding = states & (in_field if mask >= PARK_BIT else in_field & -(heights & -heights) << 1) * each
        layers.append((mask, states, rising, hiding))
        for leaping, shift in leaps:
            risen = risen & ~leaping | (risen & leaping) << shift
        states = hiding | risen << _FIELD

    states, kept = states & 1 << (_FIELD * clue + top), []
    if not states:
        return None
    for mask, before, rising, hiding in reversed(layers):
        risen = states >> _FIELD
        for leaping, shift in leaps:
            risen = risen & ~leaping | (risen & leaping) >> shift
        seen = rising = rising & risen
        walls = hiding = hiding & states
        for shift in folds:
            seen |= seen >> shift
            walls |= walls >> shift
        hidden = (1 << (walls & in_field).bit_length()) - 1 >> 2 | PARK_BIT if hiding else 0
        kept.append(mask & ((seen & in_field) >> 1 | hidden))
        shorter = rising >> 1
        for shift in (1, 2, 4, 8):
            shorter |= shorter >> shift
        states = hiding | before & shorter
    return kept[::-1]


def rough_filter(layout: Layout, left: int, right: int, cells: Sequence[Mask]) -> tuple[Mask, ...] | None:
    """It keeps all that the exact filter keeps, and often more. A second call may remove more."""
    kept = _singles(layout, cells)
    for clue in (left, right):
        if kept and clue:
            kept = _look(layout, clue, kept)
        kept = kept and kept[::-1]
    return tuple(kept) if kept and all(kept) else None
