"""The two tallies of what a clue sees: the least that it is sure of, and the most that it can hope for.

Take a line whose candidates, from the clue, are 34, 12, 5, 1234, 1234.

    The least   The 5 shows, and so does the tallest tower in front of it. That makes two.
    The most    The second cell is lower than the first, and the last two are behind the 5. That leaves two as well.

Both tallies rest on blockers. A blocker is evidence that a tower of at least some height stands in front of a cell,
such as the 3 above. It hides every lower tower from there on, and the tallest tower in front of any other shows.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from enum import Enum, IntEnum, auto
from functools import cache, lru_cache
from itertools import accumulate
from operator import or_
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.board import Masks, lowest
from pysky.masks import PARK_BIT, Mask, bit, every_height, heights_in, union

# Of the ways to make a sum: how many a person writes out, and how many they follow into the cells.
MOST_WAYS = 5
FEW_WAYS = 3


class Evidence(IntEnum):
    """How a blocker is known. The last is the plainest."""

    CROWD = auto()  # the cells up to `at` need that many different heights
    STUCK = auto()  # the height has no place behind `at`
    CELL = auto()  # the cell `at` has no lower candidate


class Blocker(NamedTuple):
    height: int
    evidence: Evidence
    at: int

    def hides(self, height: int) -> bool:
        return height < self.height or (height == self.height and self.evidence is not Evidence.STUCK)


class Miss(Enum):
    TOO_MANY = auto()
    TOO_FEW = auto()
    NO_WAY = auto()  # the heights that can show do not make the sum


class Tally:
    """Get one from `tally_of`. Any masks will do: what it says of a line that cannot be filled does no harm."""

    def __init__(self, layout: Layout, masks: Masks) -> None:
        self.layout, self.masks, self.worth = layout, masks, worth_of(layout)
        every, parks = layout.all_heights, layout.parks
        self.heights = heights = [mask & every for mask in masks] if parks else masks
        # By cell: the heights with a place there or in front, and those with none behind it.
        self.so_far = list(accumulate(heights, or_))
        self.stuck = [every & ~behind for behind in accumulate(heights[:0:-1], or_, initial=0)][::-1]
        # By cell: the heights that could be seen there.
        self.may_show: list[Mask] = []
        # The cells built on with nothing in front that can be taller, and the heights that nothing can hide.
        self.sure_cells: list[int] = []
        self.sure_heights: Mask = every
        # By cell, and one past the last: the tallest CELL blocker in front, its cell, and the tallest CROWD.
        self._blockers = [(0, 0, 0)]
        low = crowd = low_at = built = front = 0
        for at, mask in enumerate(masks):
            # The tallest blocker so far. This loop is the solver's hottest, and `max` would slow it.
            floor = self.stuck[at].bit_length() - 1
            floor = low if low > floor else floor
            floor = crowd if crowd > floor else floor
            self.may_show.append(heights[at] >> floor << floor)
            # A height is no longer sure to show if it may stand here, behind a taller candidate.
            self.sure_heights &= ~(mask & ((1 << front.bit_length()) - 1) >> 1)
            least = mask & -mask if mask < PARK_BIT else 0
            if 2 * least > front:
                self.sure_cells.append(at)
            if least and least.bit_length() >= low:
                low, low_at = least.bit_length(), at
            front = self.so_far[at]
            # Of k built cells, one is at least as tall as the kth lowest of their candidates.
            if mask >= PARK_BIT and parks:
                parks -= 1
            elif (built := built + 1) <= len(shared := heights_in(front)) and shared[built - 1] > crowd:
                crowd = shared[built - 1]
            self._blockers.append((low, low_at, crowd))

    def low(self, at: int) -> int:
        """The least that a cell can be; 0 if it may be a park."""
        return 0 if self.masks[at] & PARK_BIT else lowest(self.masks[at])

    def high(self, at: int) -> int:
        return self.heights[at].bit_length()

    def first_place(self, height: int) -> int:
        return next((at for at, mask in enumerate(self.heights) if mask & bit(height)), len(self.masks))

    def last_place(self, height: int) -> int:
        return bisect_left(self.stuck, bit(height), key=lambda stuck: stuck & bit(height))

    def first_above(self, height: int) -> int:
        """The first cell that can be taller than this."""
        return bisect_left(self.so_far, 1 << height)

    def room_under(self, height: int) -> int:
        """The furthest that the first tower taller than this can stand: only lower ones and parks come before it."""
        # The CELL blockers only rise, and the first that is taller is listed one past its own cell.
        forced = bisect_left(self._blockers, (height + 1,), hi=len(self.masks)) - 1
        return min(forced, height + self.layout.parks)

    def blockers(self, at: int) -> Iterator[Blocker]:
        """Every blocker in front of a cell. A STUCK height may also be in the cell itself."""
        for front in range(at):
            if low := self.low(front):
                yield Blocker(low, Evidence.CELL, front)
            if (crowd := self._blockers[front + 1][2]) > self._blockers[front][2]:
                yield Blocker(crowd, Evidence.CROWD, front)
        for height in heights_in(self.stuck[at]):
            yield Blocker(height, Evidence.STUCK, self.last_place(height))

    def earliest(self, blocker: Blocker) -> int:
        """The first cell that can hold the tower which a blocker tells of, or a taller one."""
        if blocker.evidence is Evidence.CELL:
            return min(blocker.at, self.first_above(blocker.height))
        return self.first_above(blocker.height - 1)

    def fewest(self) -> int:
        """The tallest tower shows; so does the tallest in front of it, and the tallest in front of that."""
        total, height = 0, self.layout.tallest
        at = self.first_above(height - 1)
        while height and at < len(self.masks):
            total += self.layout.worth[height]
            low, low_at, crowd = self._blockers[at]
            height = max(low, crowd, (self.stuck[at] & every_height(height - 1)).bit_length())
            at = min(low_at, self.first_above(low)) if low == height else self.first_above(height - 1)
        return total

    def ceilings(self) -> list[int]:
        """For each split, the most in sight: a tower for each cell before it, and each height from it on."""
        worth = self.layout.worth
        by_cell = accumulate([worth[mask.bit_length()] for mask in self.may_show], initial=0)
        by_height = list(accumulate(reversed(self.may_show), or_, initial=0))
        return [total + self.worth(by_height.pop()) for total in by_cell]

    def cells_that_may_show(self, split: int) -> list[int]:
        return [at for at in range(split) if self.may_show[at]]

    def heights_that_may_show(self, split: int = 0) -> Mask:
        return union(self.may_show[split:])

    def lost_heights(self) -> Mask:
        """Those that have a taller one in front, wherever they stand."""
        free = 0
        for mask, stuck in zip(self.heights, self.stuck, strict=True):
            free |= mask & ~every_height(max(stuck.bit_length() - 1, 0))
        return self.layout.all_heights & ~free

    def ways(self, total: int) -> tuple[Mask, ...]:
        """The sets of heights that may show and that make a sum, with every sure one among them."""
        sure = self.sure_heights
        return tuple(
            way | sure for way in subsets_worth(self.heights_that_may_show() & ~sure, total - self.worth(sure))
        )

    def spans(self, way: Mask) -> dict[int, range]:
        """Where each of these heights can stand, if just these are seen. Some span is empty if they cannot be."""
        rising, starts, spans = heights_in(way), [-1], {}
        for height in rising:
            later = (at for at in range(starts[-1] + 1, len(self.masks)) if self.may_show[at] & bit(height))
            starts.append(next(later, len(self.masks)))
        stop = len(self.masks)
        for height, below, start in reversed(list(zip(rising, (0, *rising), starts[1:], strict=False))):
            within = range(min(stop, self.room_under(below) + 1))
            stop = max((at for at in within if self.may_show[at] & bit(height)), default=-1)
            spans[height] = range(start, stop + 1)
        return spans

    def miss(self, clue: int) -> Miss | None:
        """Why a clue cannot be met, where the tallies show it."""
        if self.fewest() > clue:
            return Miss.TOO_MANY
        if min(self.ceilings()) < clue:
            return Miss.TOO_FEW
        if self.layout.rules.sums and len(ways := self.ways(clue)) <= FEW_WAYS:
            return None if any(all(self.spans(way).values()) for way in ways) else Miss.NO_WAY
        return None


tally_of = lru_cache(maxsize=256)(Tally)


@cache
def worth_of(layout: Layout) -> Callable[[Mask], int]:
    """What some heights, all seen, add to a clue."""
    return cache(lambda heights: sum(layout.worth[height] for height in heights_in(heights)))


@lru_cache(maxsize=1024)
def subsets_worth(heights: Mask, total: int) -> tuple[Mask, ...]:
    """The subsets that add up to a total, those with the tallest heights first."""
    if total <= 0 or sum(heights_in(heights)) < total:
        return () if total else (0,)
    tallest = heights.bit_length()
    rest = heights ^ bit(tallest)
    return (*(bit(tallest) | some for some in subsets_worth(rest, total - tallest)), *subsets_worth(rest, total))
