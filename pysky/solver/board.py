"""Candidates on a whole board, kept consistent line by line."""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import and_, ne
from typing import NamedTuple

from pysky.masks import Mask, every_height
from pysky.puzzle import Puzzle, cell_lines, line_clues
from pysky.solver import subsets, tables
from pysky.solver.effort import Effort, Steps
from pysky.solver.lines import filter_line
from pysky.solver.rough import rough_filter

_URGENT = 1 << 20


def _worth(table: tables.Table | None, ends: tuple[int, int]) -> int:
    """How well a visit to a line repays its cost. Small tables are quick, and a line with no clue tells little."""
    if table:
        return 240_000 // (12_000 + table[0][0].bit_length()) + 1
    return 3 if any(ends) else 1


class Node(NamedTuple):
    """A part of the search space."""

    masks: list[Mask]
    survivors: list[tables.Survivors | None]  # what each line's table has left, as of its last visit
    dirty: dict[int, int]  # the lines to filter again, and how much each promises

    def copy(self) -> "Node":
        return Node(self.masks[:], self.survivors[:], self.dirty.copy())

    def restrict(self, cell: int, mask: Mask) -> "Node":
        """Change the node in place, and return it."""
        self.masks[cell] = mask
        for line in cell_lines(len(self.survivors) // 2, cell):
            self.dirty[line] = _URGENT
        return self


class Board:
    """A puzzle's lines, and how often each has failed."""

    def __init__(self, puzzle: Puzzle) -> None:
        n = self.n = puzzle.size
        clues = puzzle.clues
        self.ends = [(clues[near], clues[far]) for near, far in (line_clues(n, line) for line in range(2 * n))]
        self.spans: list[slice] = [slice(row * n, row * n + n) for row in range(n)]
        self.spans += [slice(column, None, n) for column in range(n)]
        self.failures = [1] * (2 * n)
        self.effort = Effort()
        self._tables: list[tables.Table | None] = []
        self._worth: list[int] = []

    def node(self, masks: Iterable[Mask]) -> Node:
        return Node(list(masks), [None] * (2 * self.n), dict.fromkeys(range(2 * self.n), 0))

    def is_wide(self, masks: Sequence[Mask]) -> bool:
        """Whether some line is slow to filter."""
        return self.n > subsets.NARROW and any(subsets.width(masks[span]) > subsets.NARROW for span in self.spans)

    def _prepare(self, node: Node) -> Steps[None]:
        """Fetch the tables, which a lucky guess never needs, and give the first node what its clues alone tell."""
        n, masks, found = self.n, node.masks, []
        for ends, span in zip(self.ends, self.spans, strict=True):
            found.append(tables.table_for(n, *ends))
            if n <= tables.MAX_SIZE and (possible := filter_line(*ends, (every_height(n),) * n)):
                masks[span] = map(and_, masks[span], possible)
                if n > 6:
                    yield None  # the table may just have been built
        self._worth = list(map(_worth, found, self.ends))
        self._tables = found
        for line in node.dirty:
            node.dirty[line] += self._worth[line] * sum(self.ends[line])

    def propagate(self, node: Node, *, exact: bool = False) -> Steps[bool]:
        """Filter the node's lines, in place, until none changes; False where one has no arrangement left.

        Unless `exact`, wide lines get only the rough filter.
        """
        if not self._tables:
            yield from self._prepare(node)
        n, spans, worth, spend = self.n, self.spans, self._worth, self.effort.spend
        masks, survivors, dirty = node
        while dirty:
            line = max(dirty, key=dirty.__getitem__)
            del dirty[line]
            before = masks[spans[line]]
            after: Sequence[Mask] | None
            if table := self._tables[line]:
                kept = survivors[line] = tables.narrow(table, survivors[line], before)
                after, cost = kept and kept[0], 2 * n
            elif (width := subsets.width(before)) <= subsets.NARROW:
                after, cost = filter_line(*self.ends[line], before), 2 * n + 2 * width * width
            elif exact:
                after, cost = (yield from subsets.sweep(*self.ends[line], before)), 200 + (1 << width) // 6
            else:
                after, cost = rough_filter(*self.ends[line], before), 5 * n
                if after != before:
                    dirty[line] = 0  # it may give more, or be narrow by now
            if spend(cost):
                yield None
            if after is None:
                self.failures[line] += 1
                return False
            masks[spans[line]] = after
            first_crossing = n if line < n else 0
            for place in compress(range(n), map(ne, before, after)):
                crossing, mask = first_crossing + place, after[place]
                dirty[crossing] = dirty.get(crossing, 0) + worth[crossing] * (1 if mask & (mask - 1) else 4)
        return True

    def propagate_exactly(self, node: Node) -> Steps[bool]:
        """The same with the exact filter on every line, once the rough one has narrowed what it can."""
        if not (yield from self.propagate(node)):
            return False
        if self.is_wide(node.masks):
            node.dirty.update(dict.fromkeys(range(2 * self.n), 0))
        return (yield from self.propagate(node, exact=True))
