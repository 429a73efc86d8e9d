"""What follows where diagonals and boxes cross other units. The focus is the whole board, so a place is a cell.

Crossing units   If a box has room for its 4 only in its top row, the rest of that row has no 4.
In every shadow  If a diagonal has room for its 4 only in r1c1 and r3c3, neither r1c3 nor r3c1 is 4.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.board import Masks, unique_symbols, unit_foci
from pysky.logic.reasons.units import Confined, SharesUnits, Supplied
from pysky.logic.scene import Scene, Thought
from pysky.logic.tactic import Conclusions, Scope, Tactic, removing
from pysky.masks import bit, symbols_in, union, unsettled_symbols


class Overlap(NamedTuple):
    """Two units that share several cells."""

    unit: int
    crossing: int
    shared: list[int]
    rest: list[int]  # the first unit's other cells


class Pointing(NamedTuple):
    """A unit has room for a symbol only where another crosses it."""

    symbol: int
    unit: int
    crossing: int


class Shadow(NamedTuple):
    """A unit has few places for a symbol."""

    symbol: int
    unit: int


def _places_in(layout: Layout, masks: Masks, unit: int, symbol: int) -> list[int]:
    return [cell for cell in layout.units[unit].cells if masks[cell] & bit(symbol)]


def _confined(scene: Scene, unit: int, symbol: int) -> Thought:
    """Say where a unit of a whole-board scene has room for a symbol."""
    own, places = _within(scene, unit, _places_in(scene.layout, scene.masks, unit, symbol))
    return own.in_unit(Confined([symbol], places))


def shared_units(scene: Scene, places: Sequence[int]) -> Thought:
    """Say that each target of a whole-board scene shares a unit with all these places."""
    targets = [cell for cell, _ in scene.targets]
    arrows = [(place, target) for target in targets for place in places]
    return Thought(SharesUnits(places, targets), scene, [*places, *targets], arrows=arrows)


def _within(scene: Scene, unit: int, cells: Sequence[int]) -> tuple[Scene, list[int]]:
    """The scene of one unit, and the places that these cells have in it."""
    focus = unit_foci(scene.layout, unit)[0]
    return Scene(scene.board, focus), [focus.cells.index(cell) for cell in cells]


class Crossing(Tactic):
    scope = Scope.BOARD

    @cached_property
    def _overlaps(self) -> list[Overlap]:
        units = [unit.cells for unit in self.layout.units]
        return [
            Overlap(one, other, shared, [cell for cell in cells if cell not in shared])
            for one, cells in enumerate(units)
            for other, crossing in enumerate(units)
            if one != other and len(shared := [cell for cell in cells if cell in crossing]) > 1
        ]

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Pointing]:
        for unit, crossing, shared, rest in self._overlaps:
            inside = unsettled_symbols([masks[cell] for cell in shared])
            only_inside = inside & unique_symbols(self.layout) & ~union([masks[cell] for cell in rest])
            for symbol in reversed(symbols_in(only_inside)):
                yield Pointing(symbol, unit, crossing)

    def conclusions(self, near: int, far: int, masks: Masks, case: Pointing) -> Conclusions:
        own, crossing = self.layout.units[case.unit].cells, self.layout.units[case.crossing].cells
        if not set(_places_in(self.layout, masks, case.unit, case.symbol)) <= set(crossing):
            return []
        return removing(masks, [(cell, bit(case.symbol)) for cell in crossing if cell not in own])

    def reasons(self, scene: Scene, case: Pointing) -> list[Thought]:
        crossing, places = _within(scene, case.crossing, _places_in(self.layout, scene.masks, case.unit, case.symbol))
        return [_confined(scene, case.unit, case.symbol), crossing.in_unit(Supplied(case.symbol, places))]


class InEveryShadow(Tactic):
    """The technique's size is the most places that the symbol may have."""

    scope = Scope.BOARD

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Shadow]:
        for index, unit in enumerate(self.layout.units):
            unsettled = unsettled_symbols([masks[cell] for cell in unit.cells])
            for symbol in reversed(symbols_in(unsettled & unique_symbols(self.layout))):
                yield Shadow(symbol, index)

    def conclusions(self, near: int, far: int, masks: Masks, case: Shadow) -> Conclusions:
        peers, places = self.layout.peers, _places_in(self.layout, masks, case.unit, case.symbol)
        if not 0 < len(places) <= self.size:
            return []
        shadowed = set(peers[places[0]]).intersection(*(peers[place] for place in places[1:]))
        return removing(masks, [(cell, bit(case.symbol)) for cell in sorted(shadowed)])

    def reasons(self, scene: Scene, case: Shadow) -> list[Thought]:
        places = _places_in(self.layout, scene.masks, case.unit, case.symbol)
        return [_confined(scene, case.unit, case.symbol), shared_units(scene, places)]
