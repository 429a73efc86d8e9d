"""Counting by layers: all towers of one height at a time, from the tallest down.

Each line is an automaton that reads where its heights stand. Its states are merged wherever they have the same
future, so a great many partial grids reach the same states on all lines, and go on as one, with a weight.

Take a line with a left clue of 2. `. . 5 4 3` and `. . 5 3 4` leave the same cells free and one tower to be seen, so
they are one state. Two partial grids that differ only in such ways go on as one of weight 2.

It is sound because a shorter tower never changes whether a taller one is seen. So the states of the lines settle how
a partial grid can be finished, and each solution takes exactly one path, a layer at a time.
"""

from collections.abc import Iterator, Sequence
from operator import getitem
from struct import Struct

from pysky.masks import PARK_BIT, Mask, bit, heights_in
from pysky.solver.effort import QuietWork
from pysky.solver.propagation import Propagator

# Fields in one int: the columns that the layer has used so far, and then the state of each line. Before the last layer
# the states give way to two sets of cells: where the rows would have it, and where the columns would.
LayerKey = int
# For each state and each place, the state after the next height is put there, as part of a key; 0 where it cannot be.
Automaton = list[tuple[LayerKey, ...]]
# Occupied cells, and what is yet to be seen from the left and from the right.
Prospect = tuple[int, int, int]

_FIELD_BITS = 32
# A layer's keys are merged in batches. The first is small, so that the count starts to rise early.
_FIRST_KEYS, _MAX_KEYS = 1 << 10, 1 << 15
_MAX_PARTIAL = 128  # partial layers extended in one go


class LayerCounter:
    """Counts the solutions within `masks`, which must be propagated. `total` rises to the answer as `run` goes."""

    def __init__(self, propagator: Propagator, masks: Sequence[Mask]) -> None:
        self.propagator, self.layout, self.masks, self.total = propagator, propagator.layout, masks, 0
        # After the last layer, the cells that are left all take a park, or all take a 1.
        self.last = 1 if self.layout.parks else min(2, self.layout.tallest)
        self.rows: list[list[list[tuple[int, LayerKey, LayerKey]]]] = []
        self.columns: list[Automaton] = []
        self.batch = [_FIRST_KEYS] * (self.layout.size + 1)

    def run(self) -> Iterator[None]:
        start = 0
        for line in range(2 * self.layout.size):
            automaton, first = yield from self._automaton(line)
            start |= first
            if line < self.layout.size:
                self.rows.append([[(c, 1 << c, to | 1 << c) for c, to in enumerate(s) if to] for s in automaton])
            else:
                self.columns.append(automaton)
        yield from self._descend({start: 1}, self.layout.tallest)

    def _automaton(self, line: int) -> QuietWork[tuple[Automaton, LayerKey]]:
        """A line's automaton, and its first state."""
        layout, (left, right), spend = self.layout, self.propagator.ends[line], self.propagator.effort.spend
        n, cells, masks = layout.size, layout.lines[line].cells, layout.readers[line](self.masks)
        moves: dict[Prospect, list[tuple[int, Prospect]]] = {}
        prospects = [(0, left, right)]
        for height in range(layout.tallest, 0, -1):
            homes = [(place, 1 << place) for place, mask in enumerate(masks) if mask & bit(height)]
            to_left, to_right = left and layout.worth[height], right and layout.worth[height]
            for prospect in prospects:
                occupied, lefts, rights = prospect
                moves[prospect] = onward = []
                for place, cell in homes:
                    if not occupied & cell:
                        lefts_after = lefts if occupied & (cell - 1) else lefts - to_left
                        rights_after = rights if occupied > cell else rights - to_right
                        if lefts_after >= 0 and rights_after >= 0:
                            onward.append((place, (occupied | cell, lefts_after, rights_after)))
                if spend(len(homes)):
                    yield None
            prospects = list({target: None for prospect in prospects for _, target in moves[prospect]})

        # Backwards, prospects with the same moves become one state, and those with none are dropped.
        built = sum(1 << place for place, mask in enumerate(masks) if not mask & PARK_BIT)
        state_of = {prospect: 1 for prospect in prospects if prospect == (prospect[0] | built, 0, 0)}
        states: dict[tuple[LayerKey, ...], LayerKey] = {(): 0}
        shift, first_cell = _FIELD_BITS * (line + 1), 1 << _FIELD_BITS + layout.area * (line >= n)
        for prospect, onward in reversed(moves.items()):
            following = [0] * n
            for place, target in onward:
                following[place] = state_of.get(target, 0)
            if any(following):
                if layout.tallest - prospect[0].bit_count() > self.last:
                    state_of[prospect] = states.setdefault(tuple(following), len(states) << shift)
                else:
                    state_of[prospect] = sum([first_cell << cells[place] for place, _ in onward if following[place]])
            if spend(2):
                yield None
        return list(states), state_of[0, left, right]

    def _descend(self, weights: dict[LayerKey, int], height: int) -> Iterator[None]:
        n, spend, rows = self.layout.size, self.propagator.effort.spend, self.rows
        below: dict[LayerKey, int] = {}
        if height == self.last:
            for key, weight in weights.items():
                homes = key >> _FIELD_BITS & key >> _FIELD_BITS + n * n
                below[homes] = below.get(homes, 0) + weight
            yield from self._finish(below, n)
            return
        fields = Struct(f"<4x{2 * n}I")
        order = sorted(range(n), key=lambda row: len(rows[row]))  # a dead end shows soonest in the tightest rows
        for key, weight in weights.items():
            states = fields.unpack(key.to_bytes(fields.size, "little"))
            columns = list(map(getitem, self.columns, states[n:]))
            pending = [(order, [0])]
            while pending:
                rows_left, keys = pending.pop()
                for row in rows_left:
                    if len(keys) > _MAX_PARTIAL:
                        pending.append((order[order.index(row) :], keys[_MAX_PARTIAL // 2 :]))
                        del keys[_MAX_PARTIAL // 2 :]
                    longer = []
                    for column, used, across in rows[row][states[row]]:
                        if down := columns[column][row]:
                            down |= across
                            for so_far in keys:
                                if not so_far & used:
                                    longer.append(so_far | down)
                    if not (keys := longer):
                        break
                for following in keys:
                    below[following] = below.get(following, 0) + weight
                if len(below) > self.batch[height]:
                    self.batch[height] = min(4 * self.batch[height], _MAX_KEYS)
                    yield from self._descend(below, height - 1)
                    below = {}
                if spend(2 * n + len(keys)):
                    yield None
        if below:
            yield from self._descend(below, height - 1)

    def _finish(self, weights: dict[int, int], rows_left: int) -> Iterator[None]:
        """The last layer leaves no state to keep. So a row is dropped once it is done, and far more is merged."""
        if not rows_left:
            self.total += sum(weights.values())
            return
        n, spend = self.layout.size, self.propagator.effort.spend
        first_row, first_column = (1 << n) - 1, sum(1 << n * row for row in range(rows_left))
        other_columns = [0, *(~(first_column << column) for column in range(n))]
        below: dict[int, int] = {}
        for done, (homes, weight) in enumerate(weights.items()):
            for column in heights_in(homes & first_row):  # it reads any set of up to 16, counting from 1
                rest = homes >> n & other_columns[column]
                below[rest] = below.get(rest, 0) + weight
            if not done % 256:
                if len(below) > _MAX_KEYS:
                    yield from self._finish(below, rows_left - 1)
                    below = {}
                if spend(min(len(weights), 256) // 2):
                    yield None
        yield from self._finish(below, rows_left - 1)
