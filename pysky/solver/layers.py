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

from pysky.masks import Mask, bit, every_height
from pysky.solver.effort import QuietWork
from pysky.solver.propagation import Propagator

# Fields in one int: the columns that the layer has used so far, and then the state of each line.
Key = int
# For each state and each place, the state after the next height is put there, as part of a Key; 0 where it cannot be.
Automaton = list[tuple[Key, ...]]
# Occupied cells, and the towers yet to be seen from the left and from the right.
Prospect = tuple[int, int, int]

_FIELD_BITS = 32
# A layer's keys are merged in batches. The first is small, so that the count starts to rise early.
_FIRST_KEYS, _MAX_KEYS = 1 << 10, 1 << 15
_MAX_PARTIAL = 128  # partial layers extended in one go


def _automaton(propagator: Propagator, line: int, cells: Sequence[Mask]) -> QuietWork[Automaton]:
    """Its last state is the start."""
    n, (left, right), spend = propagator.layout.size, propagator.ends[line], propagator.effort.spend
    moves: dict[Prospect, list[tuple[int, Prospect]]] = {}
    prospects = [(0, left, right)]
    for height in range(n, 0, -1):
        homes = [(place, 1 << place) for place, mask in enumerate(cells) if mask & bit(height)]
        for prospect in prospects:
            occupied, lefts, rights = prospect
            moves[prospect] = onward = []
            for place, cell in homes:
                if not occupied & cell:
                    lefts_after = lefts - (left > 0 and not occupied & (cell - 1))
                    rights_after = rights - (right > 0 and occupied < cell)
                    if lefts_after >= 0 and rights_after >= 0:
                        onward.append((place, (occupied | cell, lefts_after, rights_after)))
            if spend(len(homes)):
                yield None
        prospects = list({target: None for prospect in prospects for _, target in moves[prospect]})

    # Backwards, prospects with the same moves become one state, and those with none are dropped.
    shift = _FIELD_BITS * (line + 1)
    states = {(): 0, (0,) * n: 1 << shift}
    state_of = {(every_height(n), 0, 0): 1 << shift}
    for prospect, onward in reversed(moves.items()):
        following = [0] * n
        for place, target in onward:
            following[place] = state_of.get(target, 0)
        if any(following):
            state_of[prospect] = states.setdefault(tuple(following), len(states) << shift)
        if spend(2):
            yield None
    return list(states)


class LayerCounter:
    """Counts the solutions within `masks`, which must be propagated. `total` rises to the answer as `run` goes."""

    def __init__(self, propagator: Propagator, masks: Sequence[Mask]) -> None:
        self.propagator, self.masks, self.total = propagator, masks, 0
        self.rows: list[list[list[tuple[int, Key, Key]]]] = []
        self.columns: list[Automaton] = []
        self.batch = [_FIRST_KEYS] * (propagator.layout.size + 1)

    def run(self) -> Iterator[None]:
        n, start = self.propagator.layout.size, 0
        for line, read in enumerate(self.propagator.layout.readers):
            automaton = yield from _automaton(self.propagator, line, read(self.masks))
            start += (len(automaton) - 1) << (_FIELD_BITS * (line + 1))
            if line < n:
                self.rows.append([[(c, 1 << c, to | 1 << c) for c, to in enumerate(s) if to] for s in automaton])
            else:
                self.columns.append(automaton)
        yield from self._descend({start: 1}, n)

    def _descend(self, weights: dict[Key, int], height: int) -> Iterator[None]:
        n, effort, rows = self.propagator.layout.size, self.propagator.effort, self.rows
        fields = Struct(f"<4x{2 * n}I")
        order = sorted(range(n), key=lambda row: len(rows[row]))  # a dead end shows soonest in the tightest rows
        below: dict[Key, int] = {}
        for key, weight in weights.items():
            states = fields.unpack(key.to_bytes(fields.size, "little"))
            columns = list(map(getitem, self.columns, states[n:]))
            pending = [(0, [0])]
            while pending:
                done, keys = pending.pop()
                for row in order[done:]:
                    if len(keys) > _MAX_PARTIAL:
                        pending.append((order.index(row), keys[_MAX_PARTIAL // 2 :]))
                        del keys[_MAX_PARTIAL // 2 :]
                    longer = []
                    for column, used, across in rows[row][states[row]]:
                        if down := columns[column][row]:
                            for so_far in keys:
                                if not so_far & used:
                                    longer.append(so_far | across | down)
                    if not (keys := longer):
                        break
                if height <= 2:  # the 1s then have one place each, and every line has allowed for it
                    self.total += weight * len(keys)
                else:
                    for following in keys:
                        below[following] = below.get(following, 0) + weight
                    if len(below) > self.batch[height]:
                        self.batch[height] = min(4 * self.batch[height], _MAX_KEYS)
                        yield from self._descend(below, height - 1)
                        below = {}
                if effort.spend(n + len(keys)):
                    yield None
        if below:
            yield from self._descend(below, height - 1)
