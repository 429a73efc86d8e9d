"""The line filter for narrow lines of any length. Its cost grows as 2^k for k unsettled cells, not as N!.

Walk along the line. A tower is seen from the left when no taller one is used yet, and from the right when
every taller one is. So all that matters of the past is which heights are used, and a tally: of the towers seen
from the left until the tallest stands, and of those seen from the right after it. One big int holds a set of
such states, a bit each: a block of bits for each tally, and in it a bit for each subset of the unsettled heights.
Placing a tower is then a mask and a shift. A forward pass finds the reachable states; a backward pass keeps the
moves that reach the goal. Under sums, a seen tower adds its height to the tally. A park changes no state: the goal
needs every height, so the number of parks comes out right by itself, and no two are told apart.

Take a left clue of 2 on three open cells. `1 3 2` walks ({}, 0), ({1}, 1), ({1, 3}, 2), ({1, 2, 3}, 2), the goal.
`1 2` reaches ({1, 2}, 2), where the 3 would be one too many. No walk to the goal starts with a 3, so that 3 goes.

It is sound, and exact, because the walks to the goal are just the arrangements that meet the clues.
"""

from collections.abc import Sequence
from functools import lru_cache

from pysky.layout import Layout
from pysky.masks import PARK, PARK_BIT, Mask, bit, every_height, symbols_in

States = int
# Where a symbol is still free; how far using it shifts a state; and where it is then seen, if the settled
# towers hide it from (both sides, the right, the left, neither).
Placing = tuple[States, int, tuple[States, States, States, States]]
# For a seen tower of some worth: how far it shifts a state, and the states whose tally has room for it.
Rise = tuple[int, States]

NARROW = 10  # a line with up to this many unsettled cells is filtered well within a millisecond
_NEVER_SEEN = (0, 0, 0, 0)


def width(cells: Sequence[Mask]) -> int:
    """The number of unsettled cells."""
    return len([mask for mask in cells if mask & (mask - 1)])


def widest(left: int, right: int) -> int:
    """The width up to which a line with these clues is narrow. Large sums have many tallies, and so more states."""
    return NARROW - ((left + right) // 48).bit_length()


def settled_heights(cells: Sequence[Mask]) -> Mask | None:
    """The heights that stand; None where one stands twice, or a cell has no candidate."""
    settled = 0
    for mask in cells:
        if not mask & (mask - 1) and mask != PARK_BIT:
            if settled | mask == settled:
                return None
            settled |= mask
    return settled


def _tile(pattern: int, width: int, total: int) -> int:
    while width < total:
        pattern |= pattern << width
        width *= 2
    return pattern & ((1 << total) - 1)


def lacking(rank: int, total: int) -> States:
    """Of `total` states, those whose subset lacks the unsettled height of this rank."""
    return _tile((1 << (1 << rank)) - 1, 2 << rank, total)


@lru_cache(maxsize=512)
def _placings(
    k: int, lefts: int, rights: int, most_worth: int
) -> tuple[list[Placing], list[Placing], Placing, list[Rise], States]:
    """`lefts` and `rights` are the numbers of tallies on each side of the tallest, 0 where there is no clue.

    It gives the placings of unsettled and of settled heights, by how many of the `k` unsettled ones are shorter;
    the placing of the tallest; the rises, by worth; and the goal.
    """
    block = 1 << k
    turn = block * (lefts or 1)
    end = turn + block * (rights or 1)
    left_starts, right_ends = _tile(1, block, block * lefts), _tile(1, block, block * rights) << (turn + block)
    none_used = [(left_starts << (1 << rank)) - left_starts for rank in range(k + 1)]
    all_used = [right_ends - (right_ends >> (1 << rank)) for rank in range(k + 1)]
    everything, before_turn = (1 << end) - 1, (1 << turn) - 1

    def placing(free: States, step: int, from_left: States, from_right: States) -> Placing:
        return free, step, (0, from_left, from_right, from_left | from_right)

    unsettled = [placing(lacking(rank, end), 1 << rank, none_used[rank], all_used[rank + 1]) for rank in range(k)]
    settled = [placing(everything, 0, none_used[rank], all_used[rank]) for rank in range(k + 1)]
    tallest = before_turn ^ before_turn >> block, block, _NEVER_SEEN
    shifts = range(0, block * most_worth + 1, block)
    rises = [(shift, before_turn >> shift | everything >> (shift + turn) << turn) for shift in shifts]
    return unsettled, settled, tallest, rises, 1 << (end - 1)


def sweep(layout: Layout, left: int, right: int, cells: Sequence[Mask]) -> tuple[Mask, ...] | None:
    """The candidates that some whole arrangement uses, or None."""
    if (settled := settled_heights(cells)) is None:
        return None
    top, worth = layout.tallest, layout.worth
    if left + right > layout.largest_clue + worth[top] or 0 < left < worth[top] or 0 < right < worth[top]:
        return None
    unsettled = ~settled
    ranked = unsettled & every_height(top - 1)  # the tallest needs no bit: the tally tells whether it stands
    unsettled_placings, settled_placings, tallest, rises, goal = _placings(
        ranked.bit_count(), left and left - worth[top] + 1, right and right - worth[top] + 1, worth[top]
    )

    placings, rank = [tallest] * (top + 2), 0
    placings[PARK] = -1, 0, _NEVER_SEEN
    for height in range(1, top):
        if ranked >> (height - 1) & 1:
            placings[height] = unsettled_placings[rank]
            rank += 1
        else:
            placings[height] = settled_placings[rank]

    states, layers, passed = 1, [], 0
    for mask in cells:
        if mask & (mask - 1):
            mask &= unsettled
        else:
            passed |= mask & settled
        left_wall, right_wall = passed.bit_length(), (settled ^ passed).bit_length()  # the tallest settled towers
        reached, taken = 0, []
        for symbol in symbols_in(mask):
            free, step, views = placings[symbol]
            if hidden := states & free:
                if seen := hidden & views[(1 if symbol >= left_wall else 0) + (2 if symbol >= right_wall else 0)]:
                    rise, room = rises[worth[symbol]]
                    hidden, seen = hidden ^ seen, seen & room
                    reached |= (hidden | seen << rise) << step
                    taken.append((symbol, step, hidden, seen, rise))
                else:
                    reached |= hidden << step
                    taken.append((symbol, step, hidden, 0, 0))
        if not reached:
            return None
        layers.append(taken)
        states = reached

    if not (states := states & goal):
        return None
    kept = []
    for taken in reversed(layers):
        useful = mask = 0
        for symbol, step, hidden, seen, rise in taken:
            before = states >> step
            if sources := hidden & before | seen & before >> rise if seen else hidden & before:
                useful |= sources
                mask |= bit(symbol)
        states = useful
        kept.append(mask)
    return tuple(kept[::-1])
