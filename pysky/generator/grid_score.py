"""How good a puzzle a grid will make under a pattern of clues, judged at a glance and without solving it."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from pysky.layout import Cells, Layout
from pysky.masks import PARK
from pysky.puzzle import Rows, as_rows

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
        self._ends = [(near in clues, far in clues) for _, _, (near, far) in layout.lines]
        self._line = cache(self._judged)  # a small change to a grid leaves many of its lines as they were
        self._counted: dict[frozenset[Cells], int] = {}  # rectangles, by a grid's rows and by its columns

    def cost(self, grid: Cells) -> int:
        """It is low where few givens will be needed, and nothing is handed over."""
        unsaid, blemishes = self._totals(grid)
        return unsaid + _RECTANGLE * self._rectangles_of(grid) + _BLEMISH * blemishes

    def blemishes(self, grid: Cells) -> int:
        """The long runs and the openings that are not wished for."""
        return self._totals(grid)[1]

    def _rectangles_of(self, grid: Cells) -> int:
        """They are dear to count, and two rows or two columns that change places leave as many."""
        rows = as_rows(grid, self.layout.size)
        keys = frozenset(rows), frozenset(zip(*rows, strict=True))
        known = [self._counted[key] for key in keys if key in self._counted]
        count = known[0] if known else _rectangles(rows)
        self._counted.update(dict.fromkeys(keys, count))
        return count

    def _totals(self, grid: Cells) -> tuple[int, int]:
        lines = [self._line(read(grid), *ends) for read, ends in zip(self.layout.readers, self._ends, strict=False)]
        unsaid, openings, runs = map(sum, zip(*lines, strict=True))
        return unsaid, max(openings - self.wishes.most_openings, 0) + runs

    def _judged(self, line: Cells, has_near: bool, has_far: bool) -> tuple[int, int, int]:
        """What a line's clues leave unsaid, how many of them are openings, and how many see a run that is unwanted."""
        layout, wishes = self.layout, self.wishes
        ahead, back = line if has_near else (), line[::-1] if has_far else ()
        clues = layout.seen(ahead), layout.seen(back)
        runs = 0 if wishes.runs else has_long_run(ahead) + has_long_run(back)
        return max(wishes.most_said - _what_clues_say(layout)[clues], 0), clues.count(layout.smallest_clue), runs


def _rectangles(grid: Rows) -> int:
    """How many have one symbol at two opposite corners, and another at the other two.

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
    """Whether a clue that looks along these sees neighbours such as 2 3 4 5, which it all but hands over."""
    run = tallest = before = 0
    for height in symbols:
        if height > tallest:
            run, tallest = run + 1 if height == before + 1 else 1, height
            if run == LONG_RUN:
                return True
        before = height
    return False


@cache
def _what_clues_say(layout: Layout) -> dict[tuple[int, int], int]:
    """By a line's two clues, with 0 for none: the fewer orders meet them, the more they say."""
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
