"""The line filter for any size. Its cost grows as 2^k for k unsettled cells, not as N!.

Walk along the line. A tower is seen from the left when no taller one is used yet, and from the right when
every taller one is. So all that matters of the past is which heights are used, and a tally: of the towers seen
from the left until the tallest stands, and of those seen from the right after it. One big int holds a set of
such states, a bit each: a block of bits for each tally, and in it a bit for each subset of the unsettled heights.
Placing a tower is then a mask and a shift. A forward pass finds the reachable states; a backward pass keeps the
moves that reach the goal.

Take a left clue of 2 on three open cells. `1 3 2` walks ({}, 0), ({1}, 1), ({1, 3}, 2), ({1, 2, 3}, 2), the goal.
`1 2` reaches ({1, 2}, 2), where the 3 would be one too many. No walk to the goal starts with a 3, so that 3 goes.

It is sound, and exact, because the walks to the goal are just the arrangements that meet the clues.
"""

from collections.abc import Sequence
from functools import lru_cache

from pysky.masks import Mask, every_height, heights_in
from pysky.solver.effort import QuietWork

States = int
# Where a height is still free; how far using it shifts a state; and where it is then seen, if the settled
# towers hide it from (both sides, the right, the left, neither).
Placing = tuple[States, int, tuple[States, States, States, States]]

NARROW = 10  # a line with up to this many unsettled cells is filtered well within a millisecond


def width(cells: Sequence[Mask]) -> int:
    """The number of unsettled cells."""
    return len([mask for mask in cells if mask & (mask - 1)])


def _tile(pattern: int, width: int, total: int) -> int:
    while width < total:
        pattern |= pattern << width
        width *= 2
    return pattern & ((1 << total) - 1)


def _moves(k: int, left: int, right: int) -> tuple[list[Placing], list[Placing], Placing, States]:
    """The moves of unsettled and of settled heights, by how many of the `k` unsettled ones are shorter;
    the move of the tallest; and the states whose tally may still rise."""
    block = 1 << k
    turn = block * (left or 1)
    end = turn + block * (right or 1)
    left_starts, right_ends = _tile(1, block, block * left), _tile(1, block, block * right) << (turn + block)
    none_used = [(left_starts << (1 << rank)) - left_starts for rank in range(k + 1)]
    all_used = [right_ends - (right_ends >> (1 << rank)) for rank in range(k + 1)]
    everything, last_left = (1 << end) - 1, (1 << turn) - (1 << (turn - block))

    def move(free: States, step: int, from_left: States, from_right: States) -> Placing:
        return free, step, (0, from_left, from_right, from_left | from_right)

    unsettled = [
        move(_tile((1 << (1 << rank)) - 1, 2 << rank, end), 1 << rank, none_used[rank], all_used[rank + 1])
        for rank in range(k)
    ]
    settled = [move(everything, 0, none_used[rank], all_used[rank]) for rank in range(k + 1)]
    return unsettled, settled, (last_left, block, (0, 0, 0, 0)), (everything >> block) ^ last_left


_narrow_moves = lru_cache(maxsize=512)(_moves)


def sweep(left: int, right: int, cells: Sequence[Mask]) -> QuietWork[tuple[Mask, ...] | None]:
    """The candidates that some whole arrangement uses, or None. It yields only on a wide line."""
    n = len(cells)
    settled = 0
    for mask in cells:
        if not mask & (mask - 1):
            if settled | mask == settled:
                return None
            settled |= mask
    if left + right > n + 1:
        return None
    unsettled = ~settled
    ranked = unsettled & every_height(n - 1)  # the tallest needs no bit: the tally tells whether it stands
    k = ranked.bit_count()
    block, wide = 1 << k, n - settled.bit_count() > NARROW
    unsettled_moves, settled_moves, tallest, may_rise = (_moves if wide else _narrow_moves)(k, left, right)

    moves, rank = [tallest] * (n + 1), 0
    for height in range(1, n):
        if ranked >> (height - 1) & 1:
            moves[height] = unsettled_moves[rank]
            rank += 1
        else:
            moves[height] = settled_moves[rank]

    states, layers, passed = 1, [], 0
    for mask in cells:
        if mask & (mask - 1):
            mask &= unsettled
        else:
            passed |= mask
        left_wall, right_wall = passed.bit_length(), (settled ^ passed).bit_length()  # the tallest settled towers
        reached, taken = 0, []
        for height in heights_in(mask):
            free, step, views = moves[height]
            if hidden := states & free:
                if seen := hidden & views[(height >= left_wall) + 2 * (height >= right_wall)]:
                    hidden ^= seen
                    seen &= may_rise
                    reached |= (hidden | seen << block) << step
                else:
                    reached |= hidden << step
                taken.append((height, step, hidden, seen))
        if not reached:
            return None
        states = reached
        layers.append(taken)
        if wide:
            yield None

    states &= 1 << (block * ((left or 1) + (right or 1)) - 1)
    if not states:
        return None
    kept = []
    for taken in reversed(layers):
        useful = mask = 0
        for height, step, hidden, seen in taken:
            before = states >> step
            if sources := (hidden & before | seen & before >> block) if seen else hidden & before:
                useful |= sources
                mask |= 1 << height
        states = useful
        kept.append(mask >> 1)
        if wide:
            yield None
    return tuple(kept[::-1])
