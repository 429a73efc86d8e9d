"""Candidates on a whole board, kept consistent unit by unit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pysky.layout import Layout
from pysky.masks import Mask
from pysky.puzzle import Puzzle
from pysky.solver import subsets
from pysky.solver.effort import Effort, QuietWork
from pysky.solver.halves import join_halves
from pysky.solver.lines import plan_for, remembered
from pysky.solver.rough import rough_filter
from pysky.solver.tables import CHOICES, HEIGHTS, Arrangements, LineTable, fitting

_URGENT = 1 << 20


class Node(NamedTuple):
    """A part of the search space."""

    layout: Layout
    masks: list[Mask]
    alive: list[Arrangements]  # of each unit's table, those that fit the masks; 0 leaves it to the next visit to tell
    dirty: dict[int, int]  # the units to filter again, and how much each promises

    def copy(self) -> "Node":
        return Node(self.layout, self.masks[:], self.alive[:], self.dirty.copy())

    def restrict(self, cell: int, mask: Mask) -> "Node":
        """Change the node in place, and return it."""
        self.masks[cell] = mask
        for unit in self.layout.units_of[cell]:
            self.dirty[unit], self.alive[unit] = _URGENT, 0
        return self


class Propagator:
    """A puzzle's units, the clues at their ends, and how often each has failed."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.layout, clues = puzzle.layout, puzzle.clues
        self.ends = [(clues[ends[0]], clues[ends[1]]) if ends else (0, 0) for _, _, ends in self.layout.units]
        self.failures = [1] * len(self.ends)
        self.effort = Effort()
        self._tables: list[LineTable] = []
        self._promise: list[int] = []

    def node(self, masks: Iterable[Mask]) -> Node:
        return Node(self.layout, list(masks), [0] * len(self.ends), dict.fromkeys(range(len(self.ends)), 0))

    def is_wide(self, masks: Sequence[Mask]) -> bool:
        """Whether some unit is slow to filter exactly."""
        units = zip(self.layout.readers, self.ends, strict=True)
        wide = (subsets.width(read(masks)) > subsets.widest(*ends) for read, ends in units)
        return self.layout.size > subsets.widest(self.layout.largest_clue, self.layout.tallest) and any(wide)

    def _prepare(self, node: Node) -> QuietWork[None]:
        """Fetch the tables, which a lucky guess never needs, and give the first node what its clues alone tell."""
        layout, masks, _, dirty = node
        plans = []
        for unit, (left, right) in enumerate(self.ends):
            plans.append(plan := plan_for(layout, left, right))
            table, possible, promise = plan
            if unit in dirty:
                dirty[unit] += promise * (left + right)
            if table and (left or right):
                for place, cell, _ in layout.crossings[unit]:
                    masks[cell] &= possible[place]
                if layout.size > 7:
                    yield None  # the table may just have been built
        self._tables, self._promise = [plan.table for plan in plans], [plan.promise for plan in plans]

    def propagate(self, node: Node, *, exact: bool = False) -> QuietWork[bool]:
        """Filter the node's units, in place, until none changes; False where one has no arrangement left.

        Unless `exact`, wide lines get only the rough filter. This is the solver's inner loop, so `tables.narrow` is
        written out in it: a call for each visit would add a twentieth to the time.
        """
        if not self._tables:
            yield from self._prepare(node)
        layout, masks, alive, dirty = node
        readers, crossings, spend = layout.readers, layout.crossings, self.effort.spend
        tables, promise, table_cost = self._tables, self._promise, 2 * layout.size
        while dirty:
            most = -1
            for other, promised in dirty.items():  # faster than `max` with a key
                if promised > most:
                    unit, most = other, promised
            del dirty[unit]

            table, live, after, cost = tables[unit], alive[unit], None, table_cost
            if not table:
                after, cost = yield from self._filtered(node, unit, exact)
            elif not live:
                live = alive[unit] = fitting(table, plan_for(layout, *self.ends[unit]).possible, readers[unit](masks))
            if spend(cost):
                yield None
            if not (live or after):
                self.failures[unit] += 1
                return False

            for place, cell, others in crossings[unit]:
                if after:
                    lost = masks[cell] ^ after[place]
                elif heights := CHOICES[masks[cell]]:
                    lost, by_height = 0, table[place]
                    for height in heights:
                        if not live & by_height[height]:
                            lost |= 1 << (height - 1)
                else:
                    continue
                if not lost:
                    continue
                mask = masks[cell] = masks[cell] ^ lost
                # The cell's other units are due a visit. Their arrangements that no longer fit it go at once.
                for other, at in others:
                    if mask & (mask - 1):
                        dirty[other] = dirty.get(other, 0) + promise[other]
                        if theirs := alive[other]:
                            for height in HEIGHTS[lost]:
                                theirs ^= theirs & tables[other][at][height]
                            alive[other] = theirs
                    else:
                        dirty[other] = dirty.get(other, 0) + 4 * promise[other]
                        if alive[other]:
                            alive[other] &= tables[other][at][mask.bit_length()]
        return True

    def _filtered(self, node: Node, unit: int, exact: bool) -> QuietWork[tuple[Sequence[Mask] | None, int]]:
        """What is left in a unit that has no table, and the effort."""
        layout, n, (left, right) = self.layout, self.layout.size, self.ends[unit]
        before = layout.readers[unit](node.masks)
        width = subsets.width(before) if left or right else 0  # with no clue, any width is quick
        if width <= subsets.widest(left, right):
            return remembered(layout, left, right, before), 2 * n + 2 * width * width
        if exact:
            return (yield from join_halves(layout, left, right, before)), 200 + (1 << width) // 6
        if (after := rough_filter(layout, left, right, before)) != before:
            node.dirty[unit] = 0  # it may give more, or be narrow by now
        return after, 7 * n

    def propagate_exactly(self, node: Node) -> QuietWork[bool]:
        """The same with the exact filter on every unit, once the rough one has narrowed what it can."""
        if not (yield from self.propagate(node)):
            return False
        if self.is_wide(node.masks):
            node.dirty.update(dict.fromkeys(range(len(self.ends)), 0))
        return (yield from self.propagate(node, exact=True))
