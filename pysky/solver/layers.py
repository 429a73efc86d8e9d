"""Counting by layers: all towers of one height at a time, from the tallest down.

Each line is an automaton that reads where its heights stand. Its states are merged wherever they have the same
future, so a great many partial grids reach the same states on all lines, and go on as one, with a weight.

Take a line with a left clue of 2. `. . 5 4 3` and `. . 5 3 4` leave the same cells free and one tower to be seen, so
they are one state. Two partial grids that differ only in such ways go on as one of weight 2. The states of all lines
are a grid's key, and `placements` finds the next layer for thousands of keys at once.

It is sound because a shorter tower never changes whether a taller one is seen. So the states of the lines settle how
a partial grid can be finished, and each solution takes exactly one path, a layer at a time.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, starmap
from operator import getitem, itemgetter
from struct import Struct

from pysky.masks import PARK_BIT, Mask, bit
from pysky.solver.effort import QuietWork
from pysky.solver.placements import Allowed, placements, transposed
from pysky.solver.propagation import Propagator
from pysky.solver.twins import families, unlike_placements

# For each line, the places that it allows the next height, and the number of its state. Nothing follows the last
# layer, so there the numbers are left at 0, and more keys merge.
LayerKey = bytes
# How many partial grids each key stands for.
Weights = dict[LayerKey, int]
# For each place, the line's part of the key once the next height is put there; empty where it cannot be.
LineState = tuple[LayerKey, ...]
# Occupied cells, and what is yet to be seen from the left and from the right.
Prospect = tuple[int, int, int]
# For each prospect, the places where the next height can go, and what it leaves.
LineMoves = dict[Prospect, list[tuple[int, Prospect]]]

_PART = Struct("<HI")
# A layer's keys are merged in batches. The first is small, so that the count starts to rise early.
_FIRST_KEYS, _MAX_KEYS = 1 << 10, 1 << 15
_ABREAST = 1 << 11  # keys that take their next layer together


class LayerCounter:
    """Counts the solutions within `masks`, which must be propagated. `total` rises to the answer as `run` goes."""

    def __init__(self, propagator: Propagator, masks: Sequence[Mask]) -> None:
        self.propagator, self.layout, self.masks, self.total = propagator, propagator.layout, masks, 0
        # After the last layer, the cells that are left all take a park, or all take a 1.
        self.last = 1 if self.layout.parks else min(2, self.layout.tallest)
        self.states: list[LineState] = []
        self.batch = [_FIRST_KEYS] * (self.layout.size + 1)

    def run(self) -> Iterator[None]:
        start = b""
        for line in range(2 * self.layout.size):
            moves = yield from self._moves(line)
            start += yield from self._add_states(line, moves)
        rows, columns = families(self.propagator, self.masks)
        if len({*rows}) + len({*columns}) < 2 * self.layout.size and self.layout.tallest > self.last:
            yield from self._gather(partial(self._advance_twins, start, rows, columns), self.layout.tallest)
        else:
            yield from self._descend({start: 1}, self.layout.tallest)

    def _moves(self, line: int) -> QuietWork[LineMoves]:
        """The moves of every prospect that a line can reach, emptiest first."""
        layout, (left, right), spend = self.layout, self.propagator.ends[line], self.propagator.effort.spend
        masks = layout.readers[line](self.masks)
        moves: LineMoves = {}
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
        return moves | {prospect: [] for prospect in prospects}

    def _add_states(self, line: int, moves: LineMoves) -> QuietWork[LayerKey]:
        """Prospects with the same moves become one state, and dead ones go. It gives the line's first key."""
        layout, n = self.layout, self.layout.size
        built = sum(1 << place for place, mask in enumerate(layout.readers[line](self.masks)) if not mask & PARK_BIT)
        key_of: dict[Prospect, LayerKey] = {}
        numbers: dict[LineState, int] = {}
        for prospect, onward in reversed(moves.items()):
            following, places = [b""] * n, 0
            for place, target in onward:
                if target in key_of:
                    following[place] = key_of[target]
                    places |= 1 << place
            height = layout.tallest - prospect[0].bit_count()
            if places and height > self.last:
                number = numbers.setdefault(tuple(following), len(self.states) + len(numbers))
                key_of[prospect] = _PART.pack(places, number)
            elif places or (not height and prospect == (prospect[0] | built, 0, 0)):
                key_of[prospect] = _PART.pack(places, 0)
            if self.propagator.effort.spend(2):
                yield None
        self.states += numbers
        return key_of[0, *self.propagator.ends[line]]

    def _layers(self, keys: list[LayerKey]) -> Iterator[list[Allowed]]:
        """The placements of the next height, each with the keys that allow it."""
        n, records, lines = self.layout.size, b"".join(keys), []
        for start in range(0, len(keys[0]), _PART.size):
            lines.append(transposed(records, len(keys[0]), start, n))
            if self.propagator.effort.spend(n + len(keys) // 16):
                yield []
        homes = [[lines[row][column] & lines[n + column][row] for column in range(n)] for row in range(n)]
        yield from placements(homes, self.propagator.effort)

    def _descend(self, weight_of: Weights, height: int) -> Iterator[None]:
        """Count what follows these keys, whose next layer is `height`."""
        keys, weights = list(weight_of), list(weight_of.values())
        parts = [(keys[at : at + _ABREAST], weights[at : at + _ABREAST]) for at in range(0, len(keys), _ABREAST)]
        if height == self.last:
            yield from chain.from_iterable(starmap(self._finish, parts))
        else:
            yield from self._gather(lambda below: chain(*(self._advance(*part, below) for part in parts)), height)

    def _gather(self, advance: Callable[[Weights], Iterator[None]], height: int) -> Iterator[None]:
        """Count what follows the keys that `advance` makes by placing `height`, a batch at a time."""
        below: Weights = {}
        for _ in advance(below):
            if len(below) > self.batch[height]:
                self.batch[height] = min(4 * self.batch[height], _MAX_KEYS)
                yield from self._descend(below, height - 1)
                below.clear()
            yield None
        if below:
            yield from self._descend(below, height - 1)

    def _advance_twins(self, start: LayerKey, rows: list[int], columns: list[int], below: Weights) -> Iterator[None]:
        """Add to `below` the keys of the first layer: one for all placements that differ only by swaps of twins."""
        n, states = self.layout.size, [self.states[number] for _, number in _PART.iter_unpack(start)]
        homes = [[column for column in range(n) if states[row][column] and states[n + column][row]] for row in range(n)]
        for found in unlike_placements(homes, rows, columns):
            if found:
                placement, weight = found
                key = b"".join(map(getitem, states, (*placement, *map(placement.index, range(n)))))
                below[key] = below.get(key, 0) + weight
            if self.propagator.effort.spend(n):
                yield None

    def _advance(self, keys: list[LayerKey], weights: list[int], below: Weights) -> Iterator[None]:
        """Add to `below` the keys that a layer makes of these."""
        n, spend = self.layout.size, self.propagator.effort.spend
        numbers = Struct("<" + "2xI" * 2 * n).unpack
        states = [itemgetter(*numbers(key))(self.states) for key in keys]
        for found in self._layers(keys):
            for placement, allowing in found:
                places, effort = (placement >> n).to_bytes(2 * n, "little"), 0
                while allowing:
                    index = allowing.bit_length() - 1
                    allowing ^= 1 << index
                    key = b"".join(map(getitem, states[index], places))
                    below[key] = below.get(key, 0) + weights[index]
                    effort += 2
                if spend(effort):
                    yield None
            yield None

    def _finish(self, keys: list[LayerKey], weights: list[int]) -> Iterator[None]:
        """The last layer is only counted: for each binary digit of the weights, the keys that have it."""
        bits = max(weights).bit_length()
        length = (bits + 7) // 8
        digits = transposed(b"".join([weight.to_bytes(length, "little") for weight in weights]), length, 0, bits)
        for found in self._layers(keys):
            for power, digit in enumerate(digits):
                self.total += sum([(allowing & digit).bit_count() for _, allowing in found]) << power
            yield None
