"""A quick way to the solutions of an open board. It can never prove that there is none.

It places all towers of one height at a time, from the tallest down. Each height goes where it leaves the clues the
best `odds`: a cheapest matching of rows to columns. Most boards fall to one pass. Where a clue is left hopeless, the
states that led it there are made to cost more, so that later passes treat it better.

Take a 4×4 whose first row has a left clue of 3. That clue is hopeless with the 4 in column 1 or 2, and has 3 ways with
it in column 3 or 4. The other clues price their cells alike, and the matching takes the four cheapest that fit.

The costs only steer. It is sound because a full grid must pass the layout's own test before it is called a solution.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import and_

from pysky.layout import Cells, Layout
from pysky.masks import PARK, PARK_BIT, Mask, bit, every_height, settled_symbol
from pysky.puzzle import Puzzle, as_rows
from pysky.rng import Rng
from pysky.solver.effort import QuietWork, Solutions
from pysky.solver.matching import cheapest_matching
from pysky.solver.odds import HOPELESS, NOISE, Odds, cost, odds_for
from pysky.solver.propagation import Propagator
from pysky.solver.subsets import NARROW
from pysky.solver.tree import walk

_FORBIDDEN = 1 << 26
_EARLY = 3  # a miss among this many tallest heights is an early one
_LESSON = 3  # what a state costs more, each time that it leads to a miss


@dataclass(slots=True)
class _Sightline:
    """A clue in the course of a pass."""

    clue: int
    cells: Cells
    odds: Odds
    need: int = 0
    gap: int = 0

    def regret(self, layout: Layout, grid: Sequence[int], missed: int) -> None:
        """Raise the cost of each state that it took before the height `missed`, or of a tighter one."""
        self.odds = odds = self.odds[:]  # the first is shared
        need, gap, line = self.clue, layout.size, [grid[cell] for cell in self.cells]
        for height in range(layout.tallest, missed, -1):
            if (place := line.index(height)) < gap:
                need, gap = need - layout.worth[height], place
            by_need = odds[height - 1] = odds[height - 1][:]
            by_gap = by_need[need] = by_need[need][:]
            for tighter in range(0 if 2 * need > gap else gap, gap + 1):
                by_gap[tighter] += _LESSON


def _place(
    layout: Layout, height: int, grid: list[int], masks: Sequence[Mask], sightlines: list[_Sightline], rng: Rng
) -> list[_Sightline] | None:
    """Put a height in every row and column. Where that breaks a rule, it gives the clues at fault."""
    n, candidate, shorter, worth = layout.size, bit(height), every_height(height - 1) | PARK_BIT, layout.worth[height]
    # A cell that is passed over is the worse off, the fewer candidates it has left.
    urgency = [-cost(others) for others in range(n)]
    costs = [
        _FORBIDDEN if placed or not mask & candidate else urgency[(mask & shorter).bit_count()] + rng.below(NOISE)
        for placed, mask in zip(grid, masks, strict=True)
    ]
    for sightline in sightlines:
        if gap := sightline.gap:
            odds = sightline.odds[height - 1]
            if_hidden = odds[sightline.need][gap]
            for cell, if_seen in zip(sightline.cells[:gap], odds[sightline.need - worth], strict=False):
                costs[cell] += if_seen - if_hidden

    for column, row in enumerate(cheapest_matching(as_rows(costs, n))):
        if costs[cell := row * n + column] > _FORBIDDEN // 2:
            return [sightline for sightline in sightlines if cell in sightline.cells]
        grid[cell] = height
    at_fault = []
    for sightline in sightlines:
        for gap in range(sightline.gap):
            if grid[sightline.cells[gap]]:
                sightline.need, sightline.gap = sightline.need - worth, gap
                break
        if sightline.odds[height - 1][sightline.need][sightline.gap] >= HOPELESS:
            at_fault.append(sightline)
    return at_fault or None


def _sightlines(puzzle: Puzzle, propagator: Propagator, masks: Sequence[Mask]) -> QuietWork[list[_Sightline]]:
    layout, n, sightlines = puzzle.layout, puzzle.size, []
    towers = [max(settled_symbol(mask), 0) for mask in masks]
    for cells, value in zip(layout.clue_cells, puzzle.clues, strict=True):
        if value:
            givens = tuple([towers[cell] for cell in cells])
            most = value if any(givens) else layout.largest_clue  # all open lines share their odds
            sightlines.append(_Sightline(value, cells, odds_for(layout, most, givens)))
            if propagator.effort.spend(n * n * value // 2 if any(givens) else n * n // 2):
                yield None
    return sightlines


def guesses(puzzle: Puzzle, propagator: Propagator, masks: Sequence[Mask]) -> Solutions:
    """Solutions within `masks` for ever, with repeats. `masks` may be narrowed meanwhile."""
    layout, n, rng = puzzle.layout, puzzle.size, Rng(0)
    sightlines = yield from _sightlines(puzzle, propagator, masks)
    while True:
        grid = [0] * (n * n)
        for sightline in sightlines:
            sightline.need, sightline.gap = sightline.clue, n
        for height in range(layout.tallest, 0, -1):
            at_fault = _place(layout, height, grid, masks, sightlines, rng)
            if propagator.effort.spend(2 * n * n):
                yield None
            if at_fault is not None:
                break
        else:
            full = tuple([symbol or PARK for symbol in grid])
            if all(map(and_, map(bit, full), masks)) and layout.is_solved(full, puzzle.clues):
                yield full
                continue
        for sightline in at_fault or ():
            sightline.regret(layout, grid, height)
        if n <= NARROW and height > layout.tallest - _EARLY:
            propagator.effort.spend(_EARLY * 2 * n**3)  # there may well be no solution: let the complete search look
            yield None
        elif (redone := min(height + 1 + rng.below(3), n)) <= NARROW:
            # A near miss: keep the tall towers, and search briefly among the short ones.
            short = every_height(redone) | PARK_BIT
            kept = [mask & (bit(h) if h > redone else short) for h, mask in zip(grid, masks, strict=True)]
            for solution in walk(propagator, propagator.node(kept), give_up=True):
                yield solution
                if solution:
                    break
