"""Candidates on a whole board, kept consistent unit by unit."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import gt, ne
from typing import NamedTuple

from pysky.layout import Layout
from pysky.masks import Mask
from pysky.puzzle import Puzzle
from pysky.solver import subsets, tables
from pysky.solver.effort import Effort, QuietWork
from pysky.solver.lines import remembered
from pysky.solver.rough import rough_filter

_URGENT = 1 << 20


def _promise(table: tables.LineTable | None, ends: tuple[int, int]) -> int:
    """How well a visit to a unit repays its cost. Small tables are quick, and a unit with no clue tells little."""
    if table:
        return 240_000 // (12_000 + table[0][0].bit_length()) + 1
    return 3 if any(ends) else 1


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
        self._widest = [subsets.widest(*ends) for ends in self.ends]
        self._tables: list[tables.LineTable | None] = []
        self._promise: list[int] = []

    def node(self, masks: Iterable[Mask]) -> Node:
        return Node(self.layout, list(masks), [None] * len(self.ends), dict.fromkeys(range(len(self.ends)), 0))

    def is_wide(self, masks: Sequence[Mask]) -> bool:
        """Whether some unit is slow to filter."""
        widths = (subsets.width(read(masks)) for read in self.layout.readers)
        return self.layout.size > min(self._widest) and any(map(gt, widths, self._widest))

    def _prepare(self, node: Node) -> QuietWork[None]:
        """Fetch the tables, which a lucky guess never needs, and give the first node what its clues alone tell."""
        n, masks, found = self.layout.size, node.masks, []
        for ends, unit in zip(self.ends, self.layout.units, strict=True):
            found.append(tables.table_for(self.layout, *ends))
            if n <= min(tables.MAX_SIZE, subsets.widest(*ends)) and (
                possible := remembered(self.layout, *ends, (self.layout.all_symbols,) * n)
            ):
                for cell, mask in zip(unit.cells, possible, strict=True):
                    masks[cell] &= mask
                if n > 6:
                    yield None  # the table may just have been built
        self._tables, self._promise = found, list(map(_promise, found, self.ends))
        for dirty in node.dirty:
            node.dirty[dirty] += self._promise[dirty] * sum(self.ends[dirty])

    def propagate(self, node: Node, *, exact: bool = False) -> QuietWork[bool]:
        """Filter the node's units, in place, until none changes; False where one has no arrangement left.

        Unless `exact`, wide units get only the rough filter.
        """
        if not self._tables:
            yield from self._prepare(node)
        layout, masks, survivors, dirty = node
        n, promise, spend = layout.size, self._promise, self.effort.spend
        while dirty:
            unit = max(dirty, key=dirty.__getitem__)
            del dirty[unit]
            before = layout.readers[unit](masks)
            after: Sequence[Mask] | None
            if table := self._tables[unit]:
                kept = survivors[unit] = tables.narrow(table, survivors[unit], before)
                after, cost = kept and kept[0], 2 * n
            elif (width := subsets.width(before)) <= self._widest[unit]:
                after, cost = remembered(layout, *self.ends[unit], before), 2 * n + 2 * width * width
            elif exact:
                after, cost = (yield from subsets.sweep(layout, *self.ends[unit], before)), 200 + (1 << width) // 6
            else:
                after, cost = rough_filter(layout, *self.ends[unit], before), 5 * n
                if after != before:
                    dirty[unit] = 0  # it may give more, or be narrow by now
            if spend(cost):
                yield None
            if after is None:
                self.failures[unit] += 1
                return False
            if after == before:
                continue
            for place, cell, others in compress(layout.crossings[unit], map(ne, before, after)):
                mask = masks[cell] = after[place]
                for other in others:
                    dirty[other] = dirty.get(other, 0) + promise[other] * (1 if mask & (mask - 1) else 4)
        return True

    def propagate_exactly(self, node: Node) -> QuietWork[bool]:
        """The same with the exact filter on every unit, once the rough one has narrowed what it can."""
        if not (yield from self.propagate(node)):
            return False
        if self.is_wide(node.masks):
            node.dirty.update(dict.fromkeys(range(len(self.ends)), 0))
        return (yield from self.propagate(node, exact=True))
