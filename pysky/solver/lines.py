"""The exact line filter. Its cost grows as 2^N, not N!.

Put the towers of a line down from the tallest to the shortest. A tower is seen from the left
exactly when it lands left of all those already down, and likewise from the right. So all that
matters of the past is (occupied cells, seen from the left, seen from the right). One big int
holds a set of such states, a bit each, and putting a tower in a cell is a mask and a shift.
A forward pass finds the reachable states; a backward pass keeps the moves that reach the goal.
"""

from collections.abc import Sequence
from functools import lru_cache

from pysky.puzzle import Mask, heights_in

States = int


def _repeat(pattern: int, width: int, times: int) -> int:
    return sum(pattern << (width * i) for i in range(times))


def _tile(pattern: int, width: int, total: int) -> int:
    while width < total:
        pattern |= pattern << width
        width *= 2
    return pattern


@lru_cache(maxsize=256)
def _moves(n: int, left: int, right: int) -> tuple[list[list[tuple[States, int]]], States]:
    """For each cell, the (states it applies to, shift) of each way to land there; and the goal."""
    subsets, lefts, rights = 1 << n, left or 1, right or 1
    moves = []
    for cell in range(n):
        step = 1 << cell
        free = _tile((1 << step) - 1, 2 * step, subsets)
        leftmost = _tile(1, 2 * step, subsets) ^ 1 if left else 0
        rightmost = (1 << step) - 2 if right else 0
        hidden = free ^ leftmost ^ rightmost ^ 1
        ways = [
            (_repeat(hidden, subsets, lefts * rights) | 1, step),  # bit 0: the tallest, uncounted
            (_repeat(_repeat(leftmost, subsets, lefts - 1), subsets * lefts, rights), step + subsets),
            (_repeat(rightmost, subsets, lefts * (rights - 1)), step + subsets * lefts),
        ]
        moves.append([way for way in ways if way[0]])
    return moves, 1 << (subsets * lefts * rights - 1)


def filter_line(left: int, right: int, cells: Sequence[Mask]) -> tuple[Mask, ...] | None:
    """Keep just the candidates that some whole arrangement uses; None if there is none. Clue 0: no clue."""
    return _filter(left, right, tuple(cells))


@lru_cache(maxsize=1 << 15)
def _filter(left: int, right: int, cells: tuple[Mask, ...]) -> tuple[Mask, ...] | None:
    n = len(cells)
    moves, goal = _moves(n, left, right)
    homes: list[list[int]] = [[] for _ in cells]
    for cell, mask in enumerate(cells):
        for height in heights_in(mask):
            homes[height - 1].append(cell)

    states, layers = 1, []
    for height in reversed(range(n)):
        reached, taken = 0, []
        for cell in homes[height]:
            for applies, shift in moves[cell]:
                if sources := states & applies:
                    reached |= sources << shift
                    taken.append((cell, sources, shift))
        if not reached:
            return None
        states = reached
        layers.append(taken)
    states &= goal
    if not states:
        return None

    kept = [0] * n
    for height, taken in enumerate(reversed(layers)):
        useful = 0
        for cell, sources, shift in taken:
            if leads_on := sources & (states >> shift):
                useful |= leads_on
                kept[cell] |= 1 << height
        states = useful
    return tuple(kept)
