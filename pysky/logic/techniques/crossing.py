"""Where diagonals and boxes cross other units. The focus is the whole board, so `at` is a cell."""

from collections.abc import Iterator
from functools import cached_property

from pysky.logic.board import Masks
from pysky.logic.phrases import agreeing, cells_named, cells_within, in_unit, the_towers
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Scope, Tactic, removing
from pysky.logic.techniques.latin import unique_symbols
from pysky.masks import bit, symbols_in, union, unsettled_symbols
from pysky.names import capitalised, listed, unit_name


class Crossing(Tactic):
    """A case is a symbol, a unit that confines it to where another crosses, and that other unit."""

    scope = Scope.BOARD
    needs: tuple[str, ...] = ("diagonals", "boxes")

    @cached_property
    def _overlaps(self) -> list[tuple[int, int, list[int], list[int]]]:
        """Two units that share several cells; those cells, and the first unit's others."""
        units = [unit.cells for unit in self.layout.units]
        return [
            (one, other, shared, [cell for cell in cells if cell not in shared])
            for one, cells in enumerate(units)
            for other, crossing in enumerate(units)
            if one != other and len(shared := [cell for cell in cells if cell in crossing]) > 1
        ]

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        for one, other, shared, rest in self._overlaps:
            inside = unsettled_symbols([masks[cell] for cell in shared])
            confined = inside & unique_symbols(self.layout) & ~union([masks[cell] for cell in rest])
            yield from ((symbol, one, other) for symbol in reversed(symbols_in(confined)))

    def _places(self, masks: Masks, case: Case) -> list[int]:
        return [cell for cell in self.layout.units[case[1]].cells if masks[cell] & bit(case[0])]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        own, crossing = (self.layout.units[unit].cells for unit in case[1:])
        if not set(self._places(masks, case)) <= set(crossing):
            return []
        return removing(masks, [(cell, bit(case[0])) for cell in crossing if cell not in own])

    def _confined(self, scene: Scene, case: Case, rest: str) -> Words:
        places, unit, tower = self._places(scene.masks, case), unit_name(self.layout, case[1]), the_towers(case[0])
        cells = cells_within(self.layout, case[1], places)
        why = f"{capitalised(in_unit(unit))}, {tower} fits only in {cells}. {rest}"
        return Words(why, f"Where can {tower} go {in_unit(unit)}?", places)

    def words(self, scene: Scene, case: Case) -> Words:
        crossing = unit_name(self.layout, case[2])
        return self._confined(scene, case, f"Those cells are {in_unit(crossing)}, which has no room for another.")


class InEveryShadow(Crossing):
    """A case is a symbol, and a unit in which it has few places. The technique's size is how few."""

    needs = ("diagonals",)

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Case]:
        for index, unit in enumerate(self.layout.units):
            unsettled = unsettled_symbols([masks[cell] for cell in unit.cells])
            yield from ((symbol, index) for symbol in reversed(symbols_in(unsettled & unique_symbols(self.layout))))

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        peers, places = self.layout.peers, self._places(masks, case)
        if not 0 < len(places) <= self.size:
            return []
        shadowed = set(peers[places[0]]).intersection(*(peers[place] for place in places[1:]))
        return removing(masks, [(cell, bit(case[0])) for cell in sorted(shadowed)])

    def words(self, scene: Scene, case: Case) -> Words:
        cells, places = sorted({fact.cell for fact in scene.facts}), self._places(scene.masks, case)
        kinds = {scene.shared_kind(cell, place): None for cell in cells for place in places}
        share = f"{agreeing(cells, 'shares', 'share')} a {listed(kinds, 'or')}"
        return self._confined(scene, case, f"Wherever it goes, {cells_named(scene.n, cells)} {share} with it.")
