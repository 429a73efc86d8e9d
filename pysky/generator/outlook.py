"""How good a puzzle a grid will make under a pattern of clues, judged at a glance and without solving it."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from pysky.layout import Cells, Layout
from pysky.masks import PARK
from pysky.puzzle import as_rows

LONG_RUN = 4
# Costs, like what clues say, are in eighths of a bit: whole numbers are the same on every platform.
_BLEMISH = 48
_RECTANGLE = 8


class Wishes(NamedTuple):
    """What is wanted of a grid's clues."""

    most_said: int  # by one line's clues. More saves givens, but makes for an easier puzzle
    runs: bool = False  # whether a clue may see a long run
    most_openings: int = 4  # clues that see only the tallest tower


class Outlook:
    def __init__(self, layout: Layout, clues: Collection[int], wishes: Wishes) -> None:
        # A grid has four openings, so with every clue there is no choice.
        self.layout = layout
        self.wishes = wishes._replace(most_openings=4) if len(clues) == len(layout.clue_cells) else wishes
        self._lines = [(cells, near in clues, far in clues) for _, cells, (near, far) in layout.lines]

    def cost(self, grid: Cells) -> int:
        """It is low where few givens will be needed, and nothing is handed over."""
        seen, says, most = self.layout.seen, _what_clues_say(self.layout), self.wishes.most_said
        views = self._views(grid)
        unsaid = sum(max(most - says[seen(near), seen(far)], 0) for near, far in views)
        return unsaid + _RECTANGLE * _rectangles(grid, self.layout.size) + _BLEMISH * self.blemishes(grid)

    def blemishes(self, grid: Cells) -> int:
        """The long runs and the openings that are not wished for."""
        views = [view for both in self._views(grid) for view in both if view]
        openings = sum(next(filter(PARK.__ne__, view)) == self.layout.tallest for view in views)
        return max(openings - self.wishes.most_openings, 0) + (0 if self.wishes.runs else sum(map(has_long_run, views)))

    def _views(self, grid: Cells) -> list[tuple[list[int], list[int]]]:
        """What each line's two clues look along; nothing, for a blank one."""
        lines = [([grid[cell] for cell in cells], has_near, has_far) for cells, has_near, has_far in self._lines]
        return [(ahead if has_near else [], ahead[::-1] if has_far else []) for ahead, has_near, has_far in lines]


def _rectangles(grid: Cells, n: int) -> int:
    """How many have one symbol at two opposite corners, and another at the other two.

    Those two can change places, so each rectangle that no clue sees into costs a given.
    """
    pairs = [set(zip(upper, lower, strict=True)) for upper, lower in combinations(as_rows(grid, n), 2)]
    return sum(over < under and (under, over) in columns for columns in pairs for over, under in columns)


def has_long_run(symbols: Sequence[int]) -> bool:
    """Whether a clue that looks along these sees neighbours such as 2 3 4 5, which it all but hands over."""
    run = tallest = 0
    for before, height in pairwise([0, *symbols]):
        if height > tallest:
            run, tallest = run + 1 if height == before + 1 else 1, height
            if run == LONG_RUN:
                return True
    return False


@cache
def _what_clues_say(layout: Layout) -> dict[tuple[int, int], int]:
    """By a line's two clues, with 0 for none: the fewer orders meet them, the more they say."""
    # Put the towers in from the tallest down. Each goes to one end, where it is seen, or hides between two others.
    top = layout.worth[layout.tallest]
    orders = Counter({(top, top): 1})
    for gaps, height in enumerate(range(layout.tallest - 1, 0, -1)):
        fewer, orders, worth = orders, Counter(), layout.worth[height]
        for (near, far), count in fewer.items():
            orders.update({(near + worth, far): count, (near, far + worth): count, (near, far): gaps * count})
    for (near, far), count in list(orders.items()):
        orders.update({(near, 0): count, (0, far): count, (0, 0): count})
    every = orders[0, 0] ** 8
    return {clues: (every // count**8).bit_length() for clues, count in orders.items() if count}
