"""Candidates on a whole board, kept consistent line by line."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pysky.puzzle import Mask, Puzzle, cell_lines, line_clues
from pysky.solver import subsets, tables
from pysky.solver.effort import Effort, Steps
from pysky.solver.lines import filter_line


class Node(NamedTuple):
    """A part of the search space: candidates, what the tables know of each line, and the lines to filter again."""

    masks: list[Mask]
    survivors: list[tables.Survivors | None]
    dirty: list[int]

    def copy(self) -> "Node":
        return Node(self.masks[:], self.survivors[:], self.dirty[:])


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

    def node(self, masks: Iterable[Mask]) -> Node:
        return Node(list(masks), [None] * (2 * self.n), list(range(2 * self.n)))

    def is_wide(self, masks: Sequence[Mask]) -> bool:
        """Whether some line is slow to filter."""
        return self.n > subsets.NARROW and any(subsets.width(masks[span]) > subsets.NARROW for span in self.spans)

    def restrict(self, node: Node, cell: int, mask: Mask) -> Node:
        """Change the node in place, and return it."""
        node.masks[cell] = mask
        node.dirty[:0] = cell_lines(self.n, cell)
        return node

    def propagate(self, node: Node) -> Steps[bool]:
        """Filter the node's lines, in place, until none changes; False where one has no arrangement left."""
        n, spans, ends, spend = self.n, self.spans, self.ends, self.effort.spend
        masks, survivors, dirty = node
        while dirty:
            line = dirty.pop(0)
            before = masks[spans[line]]
            after: Sequence[Mask] | None
            if table := tables.table_for(n, *ends[line]):
                if survivors[line] is None and n > 6:
                    yield None  # the table may just have been built
                kept = survivors[line] = tables.narrow(table, survivors[line], before)
                after, cost = kept and kept[0], 2 * n
            elif (width := subsets.width(before)) > subsets.NARROW:
                after, cost = (yield from subsets.sweep(*ends[line], before)), 200 + (1 << width) // 6
            else:
                after, cost = filter_line(*ends[line], before), 2 * n + 2 * width * width
            if spend(cost):
                yield None
            if after is None:
                self.failures[line] += 1
                return False
            if list(after) != before:
                masks[spans[line]] = after
                for crossing, old, new in zip(range(n if line < n else 0, 2 * n), before, after, strict=False):
                    if old != new and crossing not in dirty:
                        dirty.append(crossing)
        return True
