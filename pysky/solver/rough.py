"""A rough line filter for wide lines, hundreds of times faster there than the exact one.

It takes each clue alone, and lets heights repeat. All that matters of the past is then how many towers are seen and
the tallest so far. One int holds a set of such states: a field for each number seen, and in it a bit for each height.

Take a clue of 3 on four open cells. The goal is (3 seen, tallest 4). A first cell of 3 gives (1, 3), and from there
only one more tower can be seen, so that 3 goes. `2 1 1 4` would pass for a clue of 2: that is what it misses.

It is sound because every true arrangement is among the walks that it allows, so it never drops a candidate of one.
"""

from collections.abc import Sequence

from pysky.masks import MAX_SIZE, Mask, every_height

_FIELD = 2 * MAX_SIZE + 2  # room for shifts to spill into


def _singles(cells: Sequence[Mask]) -> list[Mask] | None:
    """A settled height leaves the other cells, and a height with one home settles there."""
    settled = somewhere = twice = 0
    for mask in cells:
        twice |= somewhere & mask
        somewhere |= mask
        if not mask & (mask - 1):
            settled |= mask
    if somewhere != every_height(len(cells)):
        return None
    return [mask & ~twice or mask & ~settled if mask & (mask - 1) else mask for mask in cells]


def _union_of_fields(states: int) -> int:
    for fields in (16, 8, 4, 2, 1):
        states |= states >> (fields * _FIELD)
    return states & ((1 << _FIELD) - 1)


def _look(clue: int, cells: Sequence[Mask]) -> list[Mask] | None:
    """The candidates that could show `clue` towers from the first cell's side."""
    n = len(cells)
    each = sum(1 << (_FIELD * seen) for seen in range(clue + 1))
    guards = each << (n + 1)
    states, layers = 1, []
    for mask in cells:
        heights = mask << 1
        # Taking 1 from a field flips its lowest set bit and those below, which leaves the taller heights.
        guarded = states | guards
        rising = heights * each & ~(guarded ^ (guarded - each))
        hiding = states & (every_height(n + 1) & -(heights & -heights) << 1) * each
        layers.append((mask, states, rising, hiding))
        states = hiding | rising << _FIELD

    states, kept = states & 1 << (_FIELD * clue + n), []
    if not states:
        return None
    for mask, before, rising, hiding in reversed(layers):
        rising &= states >> _FIELD
        hiding &= states
        hidden = every_height(_union_of_fields(hiding).bit_length()) >> 2
        kept.append(mask & (_union_of_fields(rising) >> 1 | hidden))
        shorter = rising >> 1
        for shift in (1, 2, 4, 8):
            shorter |= shorter >> shift
        states = hiding | before & shorter
    return kept[::-1]


def rough_filter(left: int, right: int, cells: Sequence[Mask]) -> tuple[Mask, ...] | None:
    """It keeps all that `filter_line` keeps, and often more. A second call may remove more."""
    kept = _singles(cells)
    for clue in (left, right):
        if kept and clue:
            kept = _look(clue, kept)
        kept = kept and kept[::-1]
    return tuple(kept) if kept and all(kept) else None
