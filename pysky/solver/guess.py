"""A quick way to the solutions of an open board. It can never prove that there is none.

It places all towers of one height at a time, from the tallest down. All that matters to a clue is then its gap, the
cells in front of the nearest tower so far, and its need, the towers that it has yet to see. Each height goes where it
leaves the clues the most ways to come true: a cheapest matching of rows to columns. Most boards fall to one pass.

Take a clue of 3 on `. . . 5 .`: its gap is 3 and its need 2. A 4 in the first cell would close the gap with a need of
1, which is hopeless. The second cell leaves 6 ways to finish the line, the third 3, and the last, hidden, 3.

The ways only steer. It is sound because a full grid must pass the layout's own test before it is called a solution.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pysky.layout import Cells
from pysky.masks import Mask, bit, every_height, settled_symbol
from pysky.puzzle import Puzzle, as_rows
from pysky.rng import Rng
from pysky.solver.effort import QuietWork, Solutions
from pysky.solver.matching import cheapest_matching
from pysky.solver.propagation import Propagator
from pysky.solver.subsets import NARROW
from pysky.solver.tree import walk

# Costs are in eighths of a bit, and whole numbers, so that they are the same on every platform.
_NOISE = 6
_HOPELESS = 1 << 16
_FORBIDDEN = 1 << 26

# The cost of a clue's state, by the tallest height not yet placed, the need, and the gap.
Outlook = list[list[list[int]]]


def _cost(ways: int) -> int:
    return -(ways**8).bit_length() if ways else _HOPELESS


@lru_cache(maxsize=128)
def _outlook(clue: int, givens: Cells) -> Outlook:
    """`givens` are those of the clue's line, nearest first. An extra last need, read as -1, is always hopeless."""
    n = len(givens)
    no_ways = [0] * (n + 1)
    ways, free_cells, outlook = [[1, *no_ways[1:]]] + [no_ways] * clue, 0, []
    for height in range(1, n + 1):
        outlook.append([list(map(_cost, by_gap)) for by_gap in (*ways, no_ways)])
        # This height is either hidden, which leaves the need, or seen, which takes one from it and shortens the gap.
        by_need = zip(ways, [no_ways, *ways], strict=False)
        if height in givens:
            place = givens.index(height)
            ways = [hidden[: place + 1] + [seen[place]] * (n - place) for hidden, seen in by_need]
            continue
        ways, free_cells = [], free_cells + 1
        for hidden, seen in by_need:
            by_gap, in_front, cells_behind = [], 0, free_cells
            for gap, given in enumerate((*givens, 0)):
                by_gap.append(in_front + cells_behind * hidden[gap])
                if not given:
                    in_front, cells_behind = in_front + seen[gap], max(cells_behind - 1, 0)
            ways.append(by_gap)
    return outlook


@dataclass(slots=True)
class _Sightline:
    cells: tuple[int, ...]
    outlook: Outlook
    need: int
    gap: int


def _place(height: int, grid: list[int], masks: Sequence[Mask], sightlines: list[_Sightline], n: int, rng: Rng) -> bool:
    """Put a height in every row and column; False where that breaks a rule."""
    candidate, shorter = bit(height), every_height(height - 1)
    # A cell that is passed over is the worse off, the fewer candidates it has left.
    urgency = [-_cost(others) for others in range(n)]
    costs = [
        _FORBIDDEN if placed or not mask & candidate else urgency[(mask & shorter).bit_count()] + rng.below(_NOISE)
        for placed, mask in zip(grid, masks, strict=True)
    ]
    for sightline in sightlines:
        outlook = sightline.outlook[height - 1]
        if_hidden = outlook[sightline.need][sightline.gap]
        for cell, if_seen in zip(sightline.cells[: sightline.gap], outlook[sightline.need - 1], strict=False):
            costs[cell] += if_seen - if_hidden

    for column, row in enumerate(cheapest_matching(as_rows(costs, n))):
        cell = row * n + column
        if grid[cell] or not masks[cell] & candidate:
            return False
        grid[cell] = height
    for sightline in sightlines:
        for gap in range(sightline.gap):
            if grid[sightline.cells[gap]]:
                sightline.need, sightline.gap = sightline.need - 1, gap
                break
    return all(sightline.outlook[height - 1][sightline.need][sightline.gap] != _HOPELESS for sightline in sightlines)


def _sightlines(puzzle: Puzzle, propagator: Propagator, masks: Sequence[Mask]) -> QuietWork[list[_Sightline]]:
    n, sightlines = propagator.layout.size, []
    settled = list(map(settled_symbol, masks))
    for clue, value in enumerate(puzzle.clues):
        if value:
            cells = puzzle.layout.clue_cells[clue]
            givens = tuple(settled[cell] for cell in cells)
            sightlines.append(_Sightline(cells, _outlook(value, givens), value, n))
            if propagator.effort.spend(n * n * value // 2 if any(givens) else n * n // 2):
                yield None
    return sightlines


def guesses(puzzle: Puzzle, propagator: Propagator, masks: Sequence[Mask]) -> Solutions:
    """Solutions within `masks` for ever, with repeats. `masks` may be narrowed meanwhile."""
    n, rng = propagator.layout.size, Rng(0)
    first = yield from _sightlines(puzzle, propagator, masks)
    while True:
        grid = [0] * (n * n)
        sightlines = [
            _Sightline(sightline.cells, sightline.outlook, sightline.need, sightline.gap) for sightline in first
        ]
        for height in range(n, 0, -1):
            placed = _place(height, grid, masks, sightlines, n, rng)
            if propagator.effort.spend(2 * n * n):
                yield None
            if not placed:
                break
        if placed and puzzle.layout.is_solved(grid, puzzle.clues):
            yield tuple(grid)
        elif (redone := min(height + 1 + rng.below(3), n)) <= NARROW:
            # A near miss: keep the tall towers, and search briefly among the short ones.
            short = every_height(redone)
            kept = [mask & (bit(h) if h > redone else short) for h, mask in zip(grid, masks, strict=True)]
            for solution in walk(propagator, propagator.node(kept), give_up=True):
                yield solution
                if solution:
                    break
