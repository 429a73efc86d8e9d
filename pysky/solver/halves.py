"""The exact filter for wide lines. It walks in from each end as far as the tallest tower, and joins the halves there.

As in `subsets`, an int holds sets of used heights, a bit each. Here each need, what the clue has yet to see before the
tallest, has an int of its own. Only taller heights can meet a need, so for most needs only low ones are
used yet, and the int is short.

Take clues of 2 and 2 on four open cells, with the 4 in the third. From the left, `2 1`, `3 1` and `3 2` arrive with no
need left. From the right, any one height does. The halves join where they share out the heights: `2 1` with `3`.

It is sound, and exact, because the joined walks are just the arrangements that meet the clues.
"""

from collections.abc import Sequence

from pysky.layout import Layout
from pysky.masks import PARK, Mask, bit, every_height, symbols_in
from pysky.solver.effort import QuietWork
from pysky.solver.subsets import States, lacking, settled_heights

_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

# A symbol takes some states from one need to another, and shifts them: the symbol, need, states, next need and shift.
Stride = tuple[int, int, States, int, int]
# For each number of cells walked: the strides over the last of them, and the states that then have no need left.
Half = list[tuple[list[Stride], States]]


def _complements(states: States, k: int) -> States:
    """For each set of the `k` heights, the set of the others. That turns the int back to front."""
    length = max(1 << k >> 3, 1)
    return int.from_bytes(states.to_bytes(length, "little").translate(_BITS_REVERSED), "big") >> 8 * length - (1 << k)


def _walk_in(layout: Layout, clue: int, cells: Sequence[Mask], settled: Mask, ranked: Mask) -> QuietWork[Half]:
    top, k = layout.tallest, ranked.bit_count()
    worth = layout.worth if clue else (0,) * (top + 1)
    free = [lacking(rank, 1 << k) for rank in range(k)]
    # For each height, the needs that taller ones can meet, short of the tallest.
    needs = [{0}] * top
    for height in range(top - 1, 0, -1):
        needs[height - 1] = needs[height] | {need + worth[height] for need in needs[height]}

    by_need, wall = {clue - worth[top]: 1}, 0
    half: Half = [([], by_need.get(0, 0))]
    for mask in cells[:-1]:
        strides = []
        for symbol in symbols_in((mask & ~settled if mask & (mask - 1) else mask) & ~bit(top)):
            rank = (ranked & bit(symbol) - 1).bit_count()
            allowed, shift = (free[rank], 1 << rank) if ranked & bit(symbol) else (-1, 0)
            only_shorter = (1 << (1 << rank)) - 1 if symbol != PARK and symbol > wall else 0
            for need, states in by_need.items():
                if (seen := states & only_shorter) and need - worth[symbol] in needs[symbol]:
                    strides.append((symbol, need, seen, need - worth[symbol], shift))
                if hidden := (states ^ seen) & allowed:
                    strides.append((symbol, need, hidden, need, shift))
        by_need = {}
        for _, _, states, need, shift in strides:
            by_need[need] = by_need.get(need, 0) | states << shift
        half.append((strides, by_need.get(0, 0)))
        wall = wall if mask & (mask - 1) else max(wall, (mask & settled).bit_length())
        yield None
    return half


def _walk_out(half: Half, joined: Sequence[States]) -> QuietWork[list[Mask]]:
    """The candidates of the walks that end in a joined state."""
    kept, useful = [0] * len(half), {0: 0}
    for walked in range(len(half) - 1, 0, -1):
        onward, useful = useful | {0: useful[0] | joined[walked]}, {0: 0}
        for symbol, need, states, next_need, shift in half[walked][0]:
            if sources := onward.get(next_need, 0) >> shift & states:
                useful[need] = useful.get(need, 0) | sources
                kept[walked - 1] |= bit(symbol)
        yield None
    return kept


def join_halves(layout: Layout, left: int, right: int, cells: Sequence[Mask]) -> QuietWork[tuple[Mask, ...] | None]:
    """The candidates that some whole arrangement uses, or None."""
    if (settled := settled_heights(cells)) is None:
        return None
    tallest, ranked = bit(layout.tallest), every_height(layout.tallest - 1) & ~settled
    near = yield from _walk_in(layout, left, cells, settled, ranked)
    far = yield from _walk_in(layout, right, cells[::-1], settled, ranked)
    k = ranked.bit_count()
    joined = [
        before & _complements(after, k) if mask & tallest else 0
        for mask, (_, before), (_, after) in zip(cells, near, far[::-1], strict=True)
    ]
    if not any(joined):
        return None
    from_left = yield from _walk_out(near, joined)
    from_right = yield from _walk_out(far, [_complements(states, k) for states in reversed(joined)])
    sides = zip(from_left, from_right[::-1], joined, strict=True)
    return tuple([one | other | (tallest if states else 0) for one, other, states in sides])
