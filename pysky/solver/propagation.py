"""Candidates on a whole board, kept consistent unit by unit."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import ne
from typing import NamedTuple

from pysky.layout import Layout
from pysky.masks import Mask, bit, heights_in, unsettled_symbols
from pysky.puzzle import Puzzle
from pysky.solver import subsets, tables
from pysky.solver.effort import Effort, QuietWork
from pysky.solver.halves import join_halves
from pysky.solver.lines import FilterPlan, plan_for, remembered
from pysky.solver.matching import matchable
from pysky.solver.rough import rough_filter

_URGENT = 1 << 20
_HEIGHTS_ACROSS = 5  # the tallest unsettled heights, which are the ones that the clues pen in


class Node(NamedTuple):
    """A part of the search space."""

    layout: Layout
    masks: list[Mask]
    survivors: list[tables.Survivors | None]  # what each unit's table has left, as of its last visit
    dirty: dict[int, int]  # the units to filter again, and how much each promises

    def copy(self) -> "Node":
        return Node(self.layout, self.masks[:], self.survivors[:], self.dirty.copy())

    def restrict(self, cell: int, mask: Mask) -> "Node":
        """Change the node in place, and return it."""
        self.masks[cell] = mask
        for unit in self.layout.units_of[cell]:
            self.dirty[unit] = _URGENT
        return self


class Propagator:
    """A puzzle's units, the clues at their ends, and how often each has failed."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.layout, clues = puzzle.layout, puzzle.clues
        self.ends = [(clues[ends[0]], clues[ends[1]]) if ends else (0, 0) for _, _, ends in self.layout.units]
        self.failures = [1] * len(self.ends)
        self.effort = Effort()
        self._plans: list[FilterPlan] = []
        self._promise: list[int] = []

    def node(self, masks: Iterable[Mask]) -> Node:
        return Node(self.layout, list(masks), [None] * len(self.ends), dict.fromkeys(range(len(self.ends)), 0))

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
            if unit in dirty:
                dirty[unit] += plan.promise * (left + right)
            if plan.table and (left or right):
                for cell, mask in zip(layout.units[unit].cells, plan.start[0], strict=True):
                    masks[cell] &= mask
                if layout.size > 7:
                    yield None  # the table may just have been built
        self._plans, self._promise = plans, [plan.promise for plan in plans]

    def propagate(self, node: Node, *, exact: bool = False) -> QuietWork[bool]:
        """Filter the node's units, in place, until none changes; False where one has no arrangement left.

        Unless `exact`, wide lines get only the rough filter.
        """
        if not self._plans:
            yield from self._prepare(node)
        layout, masks, survivors, dirty = node
        n, readers, crossings = layout.size, layout.readers, layout.crossings
        plans, promise, spend, priority = self._plans, self._promise, self.effort.spend, dirty.__getitem__
        while dirty:
            unit = max(dirty, key=priority)
            del dirty[unit]
            before = readers[unit](masks)
            table, start, widest, _ = plans[unit]
            after: Sequence[Mask] | None
            if table:
                kept = survivors[unit] = tables.narrow(table, survivors[unit] or start, before)
                after, cost = kept and kept[0], 2 * n
            elif widest < 0:
                after, cost = remembered(layout, 0, 0, before), 2 * n
            elif (width := subsets.width(before)) <= widest:
                after, cost = remembered(layout, *self.ends[unit], before), 2 * n + 2 * width * width
            elif exact:
                after, cost = (yield from join_halves(layout, *self.ends[unit], before)), 200 + (1 << width) // 6
            else:
                after, cost = rough_filter(layout, *self.ends[unit], before), 7 * n
                if after != before:
                    dirty[unit] = 0  # it may give more, or be narrow by now
            if spend(cost):
                yield None
            if after is None:
                self.failures[unit] += 1
                return False
            if after == before:
                continue
            for place, cell, others in compress(crossings[unit], map(ne, before, after)):
                mask = masks[cell] = after[place]
                for other in others:
                    dirty[other] = dirty.get(other, 0) + (promise[other] if mask & (mask - 1) else 4 * promise[other])
        return True

    def propagate_across(self, node: Node) -> QuietWork[bool]:
        """The same, and across the lines too: each of the tallest heights must give every row a column of its own."""
        n, masks, consistent = self.layout.size, node.masks, True
        while node.dirty and (consistent := (yield from self.propagate(node))):
            for height in heights_in(unsettled_symbols(masks))[-_HEIGHTS_ACROSS:]:
                candidate, homes = bit(height), [0] * n
                for cell in compress(range(n * n), map(candidate.__and__, masks)):
                    homes[cell // n] |= 1 << cell % n
                if (kept := matchable(homes)) is None:
                    return False
                for row in compress(range(n), map(ne, homes, kept)):
                    for column in heights_in(homes[row] ^ kept[row]):
                        node.restrict(cell := row * n + column - 1, masks[cell] ^ candidate)
                if self.effort.spend(5 * n):
                    yield None
        return consistent

    def propagate_exactly(self, node: Node) -> QuietWork[bool]:
        """The same with the exact filter on every unit, once the rough one has narrowed what it can."""
        if not (yield from self.propagate(node)):
            return False
        if self.is_wide(node.masks):
            node.dirty.update(dict.fromkeys(range(len(self.ends)), 0))
        return (yield from self.propagate(node, exact=True))
