"""A rough line filter for wide lines, hundreds of times faster there than the exact one.

It sees that the symbols differ, and then takes each clue alone, and lets heights repeat. All that matters of the past
is then the tally of what is seen and the tallest so far. One int holds a set of such states: a field for each tally,
and in it a bit for each height. Only the clue's gap is walked: the cells in front of the tallest settled towers.

Take a clue of 3 on four open cells. The goal is (3 seen, tallest 4). A first cell of 3 gives (1, 3), and from there
only one more tower can be seen, so that 3 goes. `3 1 1 4` would pass for a clue of 2: that is what it misses.

It is sound because every true arrangement is among the walks that it allows, so it never drops a candidate of one.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from operator import or_

from pysky.layout import Layout
from pysky.masks import MAX_SIZE, PARK_BIT, Mask, bit, every_height, union
from pysky.solver.matching import matchable

_FIELD = 2 * MAX_SIZE + 2  # room for shifts to spill into


def _distinct(layout: Layout, cells: Sequence[Mask]) -> list[Mask] | None:
    """The exact filter of a unit with no clue: a matching of cells to symbols, in which each park is its own."""
    if not layout.parks:
        return matchable(cells)
    other_parks = (PARK_BIT << layout.parks) - 2 * PARK_BIT
    kept = matchable([mask | other_parks if mask & PARK_BIT else mask for mask in cells])
    return kept and [mask & ~other_parks for mask in kept]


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


def _look(layout: Layout, need: int, cells: Sequence[Mask], behind: Mask) -> list[Mask] | None:
    """The candidates of a gap that could show `need`. `behind` holds those of the rest of the line."""
    top, all_heights = layout.tallest, layout.all_heights
    each, leaps, folds = _fields(layout, need)
    guards, in_field = each << (top + 1), every_height(top + 1)
    # The tallest so far is at least any height that has no home further on, and the k-th shortest after k towers.
    further = list(accumulate(cells[:0:-1], or_, initial=behind))
    unused, parks = union(cells) & all_heights, layout.parks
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
        floor = all_heights & ~further.pop()
        if parks and mask >= PARK_BIT:
            parks -= 1
        else:
            floor |= unused & -unused
            unused &= unused - 1
        states = (hiding | risen << _FIELD) & (in_field & -1 << floor.bit_length()) * each

    states, kept = states & -1 << (_FIELD * need), []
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
    if not (kept := _distinct(layout, cells)):
        return None
    for clue in (left, right):
        if clue:
            need, gap = clue, len(kept)
            for height in range(layout.tallest, 0, -1):
                if bit(height) not in kept:
                    break
                if (place := kept.index(bit(height))) < gap:
                    need, gap = need - layout.worth[height], place
            if need < 0 or (need and not gap):
                return None
            if gap:
                if not (front := _look(layout, need, kept[:gap], union(kept[gap:]))):
                    return None
                kept[:gap] = front
        kept.reverse()
    return tuple(kept) if all(kept) else None
