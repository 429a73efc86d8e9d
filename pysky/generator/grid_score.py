"""Scoring a grid by how good a puzzle it will make under a pattern of clues, without solving it.

An opening is a clue that sees only the tallest tower. A run is four neighbours such as 2 3 4 5 that one clue sees. Both
give heights away, so each one that is not wanted is a giveaway.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from pysky.layout import Cells, Layout
from pysky.masks import PARK
from pysky.puzzle import Rows, as_rows

LONG_RUN = 4
# Costs and information are in eighths of a bit, since whole numbers are the same on every platform.
_GIVEAWAY_COST = 48


class GridAims(NamedTuple):
    """What is wanted of a grid's clues."""

    information: int  # from one line's clues; more saves givens, but makes for an easier puzzle
    allows_runs: bool = False
    most_openings: int = 4
    rectangle_cost: int = 8


class GridScorer:
    """It scores one grid after another for the same pattern of clues, and keeps what they have in common."""

    def __init__(self, layout: Layout, clues: Collection[int], aims: GridAims) -> None:
        # A grid has four openings, so with every clue there is no choice.
        self.layout = layout
        self.aims = aims._replace(most_openings=4) if len(clues) == len(layout.clue_cells) else aims
        self._ends = [(near in clues, far in clues) for _, _, (near, far) in layout.lines]
        self._cached_line_score = cache(self._line_score)  # A small change leaves many lines as they were.
        self._rectangle_counts: dict[frozenset[Cells], int] = {}  # by a grid's rows, and by its columns

    def cost(self, grid: Cells) -> int:
        """Score a grid. The cost is low where few givens will be needed and nothing is given away."""
        missing, giveaways = self._totals(grid)
        return missing + self.aims.rectangle_cost * self._rectangles_of(grid) + _GIVEAWAY_COST * giveaways

    def giveaways(self, grid: Cells) -> int:
        """Count the runs and the openings that are not wanted."""
        return self._totals(grid)[1]

    def _rectangles_of(self, grid: Cells) -> int:
        """Count rectangles anew only if need be: a swap of two rows or two columns leaves as many."""
        rows = as_rows(grid, self.layout.size)
        keys = frozenset(rows), frozenset(zip(*rows, strict=True))
        known = [self._rectangle_counts[key] for key in keys if key in self._rectangle_counts]
        count = known[0] if known else _rectangles(rows)
        self._rectangle_counts.update(dict.fromkeys(keys, count))
        return count

    def _totals(self, grid: Cells) -> tuple[int, int]:
        readers = zip(self.layout.readers, self._ends, strict=False)
        lines = [self._cached_line_score(read(grid), *ends) for read, ends in readers]
        missing, openings, runs = map(sum, zip(*lines, strict=True))
        return missing, max(openings - self.aims.most_openings, 0) + runs

    def _line_score(self, line: Cells, has_near: bool, has_far: bool) -> tuple[int, int, int]:
        """Give the information that a line's clues lack, their openings, and their unwanted runs."""
        layout, aims = self.layout, self.aims
        ahead, back = line if has_near else (), line[::-1] if has_far else ()
        clues = layout.seen(ahead), layout.seen(back)
        runs = 0 if aims.allows_runs else has_long_run(ahead) + has_long_run(back)
        return max(aims.information - _information(layout)[clues], 0), clues.count(layout.smallest_clue), runs


def _rectangles(grid: Rows) -> int:
    """Count the rectangles with one symbol at two opposite corners, and another at the other two.

    Those two can change places, so each rectangle that no clue sees into costs a given.
    """
    rows = [bytes([symbol - PARK for symbol in row]) for row in grid]
    return sum(
        over < under
        for upper, lower in combinations(rows, 2)
        # The upper row has `under` too, in another column. `opposite` is what stands below it there.
        for over, under, opposite in zip(upper, lower, lower.translate(bytes.maketrans(upper, lower)), strict=True)
        if opposite == over
    )


def has_long_run(symbols: Sequence[int]) -> bool:
    """Tell whether a clue that looks along these symbols sees a run."""
    run = tallest = before = 0
    for height in symbols:
        if height > tallest:
            run, tallest = run + 1 if height == before + 1 else 1, height
            if run == LONG_RUN:
                return True
        before = height
    return False


@cache
def _information(layout: Layout) -> dict[tuple[int, int], int]:
    """Map a line's two clues, with 0 for none, to their information. The fewer orders meet them, the more it is."""
    # Put the towers in from the tallest down. Each goes to one end, where it is seen, or hides between two others.
    orders = Counter({(layout.smallest_clue, layout.smallest_clue): 1})
    for gaps, height in enumerate(range(layout.tallest - 1, 0, -1)):
        fewer, orders, worth = orders, Counter(), layout.worth[height]
        for (near, far), count in fewer.items():
            orders.update({(near + worth, far): count, (near, far + worth): count, (near, far): gaps * count})
    for (near, far), count in list(orders.items()):
        orders.update({(near, 0): count, (0, far): count, (0, 0): count})
    every = orders[0, 0] ** 8
    return {clues: (every // count**8).bit_length() for clues, count in orders.items() if count}
