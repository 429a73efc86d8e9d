"""What follows within one unit from each height standing in it once, and its parks in the rest.

Last height    In 3, 124, 124, 124 the first cell has one candidate, so it is 3.
Last place     In 123, 123, 1234, 123 only the third cell can be 4.
Naked pair     In 12, 12, 134, 234 the first two cells use up 1 and 2, so the others lose them.
Hidden pair    In 1234, 1234, 34, 34 only the first two cells can be 1 or 2, so they lose 3 and 4.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from pysky.logic.board import Masks, is_single, lone_symbols, places_with, short_of_places, unique_symbols, used_up
from pysky.logic.reasons import units
from pysky.logic.scene import Scene, Thought
from pysky.logic.tactic import BROKEN, Conclusions, Effect, Scope, Tactic, removing
from pysky.masks import Mask, bit, settled_symbol, symbols_in, union


def closed_sets(sets: Sequence[int], size: int) -> Iterator[tuple[int, ...]]:
    """Yield each choice of `size` of these bit sets that has only `size` members in all. Singles are passed over."""
    small = [index for index, members in enumerate(sets) if 2 <= members.bit_count() <= size]
    for chosen in combinations(small, size):
        if union([sets[index] for index in chosen]).bit_count() == size:
            yield chosen


class Holders(NamedTuple):
    """The towers on the board that keep some symbols out of some cells."""

    cells: list[int]
    suffice: bool  # Otherwise, some of those symbols were ruled out by an earlier step.


def _holders(scene: Scene, lost: Iterable[tuple[int, int]]) -> Holders:
    found = [scene.board.holders(scene.focus.cells[at], symbol) for at, symbol in lost]
    return Holders([cell for held in found if held for cell in held[1]], all(found))


def _holders_around(scene: Scene, at: int) -> Holders:
    """Find the towers that keep the other symbols out of a cell."""
    return _holders(scene, [(at, symbol) for symbol in symbols_in(scene.layout.all_symbols & ~scene.masks[at])])


def holders_across(scene: Scene, symbol: int) -> Holders:
    """Find the towers that keep a symbol out of a unit's empty cells."""
    closed = [at for at, mask in enumerate(scene.masks) if not scene.symbols[at] and not mask & bit(symbol)]
    return _holders(scene, [(at, symbol) for at in closed])


class LastHeight(Tactic):
    """A case is the place of the cell."""

    scope, effect = Scope.UNIT, Effect.PLACES

    def cases(self, near: int, far: int, masks: Masks) -> list[int]:
        return [at for at, mask in enumerate(masks) if not mask & (mask - 1)]

    def conclusions(self, near: int, far: int, masks: Masks, case: int) -> Conclusions:
        return [(case, masks[case])] if is_single(masks[case]) else []

    def reasons(self, scene: Scene, case: int) -> list[Thought]:
        [(at, symbol)] = scene.targets
        if scene.symbols.count(0) == 1:
            return [scene.in_unit(units.LastInUnit(at, symbol))]
        holders, by_units = _holders_around(scene, at)
        return [Thought(units.LastCandidate(at, symbol, by_units), scene, holders if by_units else ())]


class LastPlace(Tactic):
    """A case is the symbol."""

    scope, effect = Scope.UNIT, Effect.PLACES

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[int]:
        return reversed(symbols_in(lone_symbols(self.layout, masks) & ~used_up(self.layout, masks)))

    def conclusions(self, near: int, far: int, masks: Masks, case: int) -> Conclusions:
        places = places_with(masks, bit(case))
        return [(at, bit(case)) for at in places] if len(places) == self.layout.quota(case) else []

    def reasons(self, scene: Scene, case: int) -> list[Thought]:
        holders, by_units = holders_across(scene, case)
        reason = units.LastPlaces(case, [at for at, _ in scene.targets], by_units and bool(holders))
        return [Thought(reason, scene, [*scene.focus.cells, *holders])]


class NakedSet(Tactic):
    """A case is the places of the cells."""

    scope = Scope.UNIT

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[tuple[int, ...]]:
        return closed_sets(masks, self.size)

    def conclusions(self, near: int, far: int, masks: Masks, case: tuple[int, ...]) -> Conclusions:
        owned = union([masks[at] for at in case])
        if owned.bit_count() > self.size or owned & ~unique_symbols(self.layout):
            return []
        return removing(masks, [(at, owned) for at in range(len(masks)) if at not in case])

    def reasons(self, scene: Scene, case: tuple[int, ...]) -> list[Thought]:
        return [scene.in_unit(units.UsedUp(case, symbols_in(union(scene.masks[at] for at in case))))]


class HiddenSet(Tactic):
    """A case is the symbols."""

    scope, says_what_is_left = Scope.UNIT, True

    def cases(self, near: int, far: int, masks: Masks) -> list[Mask]:
        open_cells = [(1 << at, mask) for at, mask in enumerate(masks) if mask & (mask - 1)]
        symbols = symbols_in(union([mask for _, mask in open_cells]) & unique_symbols(self.layout))
        places = [sum([place for place, mask in open_cells if mask & own]) for own in map(bit, symbols)]
        return [union(bit(symbols[index]) for index in chosen) for chosen in closed_sets(places, self.size)]

    def conclusions(self, near: int, far: int, masks: Masks, case: Mask) -> Conclusions:
        places = places_with(masks, case)
        return removing(masks, [(at, ~case) for at in places]) if len(places) <= self.size else []

    def reasons(self, scene: Scene, case: Mask) -> list[Thought]:
        return [scene.in_unit(units.Confined(symbols_in(case), places_with(scene.masks, case)))]


class TooOften(Tactic):
    """A case is the symbol that too many cells are left with."""

    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> list[int]:
        return [settled_symbol(mask) for mask in masks if mask and not mask & (mask - 1) and masks.count(mask) > 1]

    def conclusions(self, near: int, far: int, masks: Masks, case: int) -> Conclusions:
        return BROKEN if masks.count(bit(case)) > self.layout.quota(case) else []

    def reasons(self, scene: Scene, case: int) -> list[Thought]:
        places = [at for at, mask in enumerate(scene.masks) if mask == bit(case)]
        return [scene.in_unit(units.Repeated(case, places[: self.layout.quota(case) + 1]))]


class NoHeight(Tactic):
    """A case is the place of a cell that has no candidate."""

    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> list[int]:
        return [masks.index(0)] if 0 in masks else []

    def conclusions(self, near: int, far: int, masks: Masks, case: int) -> Conclusions:
        return [] if masks[case] else BROKEN

    def reasons(self, scene: Scene, case: int) -> list[Thought]:
        return [Thought(units.NoCandidate(case), scene, _holders_around(scene, case).cells)]


class NoPlace(Tactic):
    """A case is a symbol that has too few places."""

    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> list[int]:
        return short_of_places(self.layout, masks)

    def conclusions(self, near: int, far: int, masks: Masks, case: int) -> Conclusions:
        return BROKEN if len(places_with(masks, bit(case))) < self.layout.quota(case) else []

    def reasons(self, scene: Scene, case: int) -> list[Thought]:
        return [Thought(units.NoPlaceLeft(case), scene, [*scene.focus.cells, *holders_across(scene, case).cells])]
