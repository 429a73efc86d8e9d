"""What follows, within one unit, from each height standing in it once, and its parks in the rest."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from pysky.layout import Layout
from pysky.logic.board import Masks, homes, is_single
from pysky.logic.phrases import a_tower, agreeing, any_of, clauses, in_unit, lines_named, spelled, the_towers
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import BROKEN, Case, Cut, Effect, Scope, Tactic, removing
from pysky.masks import PARK, PARK_BIT, Mask, bit, heights_in, settled_symbol, symbols_in, union
from pysky.names import capitalised, cell_name, listed


def unique_symbols(layout: Layout) -> Mask:
    """Those that stand in a unit just once. Sets, fish and chains count on that."""
    return layout.all_symbols if layout.parks == 1 else layout.all_heights


def lone_symbols(layout: Layout, masks: Masks) -> Mask:
    """Those that have no more places than they need."""
    once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
    if layout.parks > 1 and len(homes(masks, PARK_BIT)) == layout.parks:
        twice &= ~PARK_BIT
    return once & ~twice


def used_up(layout: Layout, masks: Masks) -> Mask:
    """The symbols that have all their cells."""
    settled = 0
    for mask in masks:
        if not mask & (mask - 1):
            settled |= mask
    return settled & ~PARK_BIT if layout.parks > 1 and masks.count(PARK_BIT) < layout.parks else settled


def short_of_places(layout: Layout, masks: Masks) -> list[int]:
    few_parks = layout.parks and len(homes(masks, PARK_BIT)) < layout.parks
    return [*heights_in(layout.all_heights & ~union(masks)), *[PARK] * few_parks]


def closed_sets(sets: Sequence[int], size: int) -> Iterator[tuple[int, ...]]:
    """Each choice of `size` of these bit sets, none of them a single, that has only `size` members between them."""
    small = [index for index, members in enumerate(sets) if 2 <= members.bit_count() <= size]
    for chosen in combinations(small, size):
        if union([sets[index] for index in chosen]).bit_count() == size:
            yield chosen


def symbols_gone(scene: Scene, at: int, among: Mask = -1) -> tuple[str, list[int]]:
    """Why a cell has lost the candidates that it has lost, and the cells that took them."""
    lost = symbols_in(scene.layout.all_symbols & among & ~scene.masks[at])
    held = {symbol: found for symbol in lost if (found := scene.board.holders(scene.focus.cells[at], symbol))}
    kinds = sorted(
        {scene.layout.units[unit].kind for unit, _ in held.values()}, key=("row", "column", "box", "diagonal").index
    )
    parks = "a park" if scene.layout.parks == 1 else spelled(scene.layout.parks, "park")
    names = listed(parks if symbol == PARK else symbol for symbol in held)
    reasons = [f"its {listed(kinds)} already {agreeing(kinds, 'holds', 'hold')} {names}"] if held else []
    if struck := [symbol for symbol in lost if symbol not in held]:
        names = listed("a park" if symbol == PARK else symbol for symbol in struck)
        reasons.append(f"{names} {agreeing(struck, 'has', 'have')} been ruled out")
    return "; ".join(reasons), [cell for _, cells in held.values() for cell in cells]


def places_gone(scene: Scene, symbol: int) -> tuple[list[str], list[int]]:
    """Why the empty cells of a unit have lost a symbol, and the cells that show it."""
    layout, blocked, struck, evidence = scene.layout, dict[str, list[int]](), list[int](), list[int]()
    for at, cell in enumerate(scene.focus.cells):
        if not scene.symbols[at] and not scene.masks[at] & bit(symbol):
            held = scene.board.holders(cell, symbol)
            (blocked.setdefault(layout.units[held[0]].kind, []) if held else struck).append(at)
            evidence += held[1] if held else [cell]
    reasons = []
    for kind, ats in blocked.items():
        full = "one" if layout.quota(symbol) == 1 else spelled(layout.parks)
        if kind in ("row", "column"):
            lines = [layout.units_of[cell][kind == "column"] for cell in scene.cells(ats)]
            reasons.append(f"{lines_named(scene.n, lines)} already {agreeing(list(set(lines)), 'has', 'have')} {full}")
        else:
            reasons.append(f"{scene.named(*ats)} {agreeing(ats, 'shares', 'share')} a {kind} with {full}")
    if struck:
        reasons.append(f"it has been ruled out of {scene.named(*struck)}")
    return reasons, evidence


def where_can(scene: Scene, symbol: int) -> str:
    towers = "the parks" if scene.layout.quota(symbol) > 1 else the_towers(symbol)
    return f"Where can {towers} go {in_unit(scene.unit)}?"


def _places_left(scene: Scene, symbol: int) -> Words:
    """Why a unit has so few places for a symbol."""
    reasons, evidence = places_gone(scene, symbol)
    quota, count = scene.layout.quota(symbol), len(homes(scene.masks, bit(symbol)))
    if quota == 1:
        why = f"needs {a_tower(symbol)}, and has {spelled(count)} place left for it"
    else:
        room = f"only {spelled(count)}" if count else "none"
        why = f"needs {spelled(quota, 'park')}, and has room for {room}"
    why += f": {clauses(reasons)}" if reasons else ""
    return Words(f"{capitalised(scene.unit)} {why}.", where_can(scene, symbol), evidence)


class LastHeight(Tactic):
    scope, effect = Scope.UNIT, Effect.PLACES

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return [(at,) for at, mask in enumerate(masks) if not mask & (mask - 1)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [(case[0], masks[case[0]])] if is_single(masks[case[0]]) else []

    def words(self, scene: Scene, case: Case) -> Words:
        [(at, symbol)] = scene.targets
        if scene.symbols.count(0) == 1:
            why = f"{capitalised(scene.unit)} has one empty cell, and lacks only {a_tower(symbol)}."
            return scene.from_unit(why, range(scene.n))
        name, (reasons, towers) = cell_name(scene.n, scene.focus.cells[at]), symbols_gone(scene, at)
        left = "No height" if symbol == PARK else "Only one height"
        return Words(f"{left} is left for {name}: {reasons}.", f"What can {name} be?", towers)


class LastPlace(Tactic):
    scope, effect = Scope.UNIT, Effect.PLACES

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        lone = lone_symbols(self.layout, masks) & ~used_up(self.layout, masks)
        return [(symbol,) for symbol in reversed(symbols_in(lone))]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        places = homes(masks, bit(case[0]))
        return [(at, bit(case[0])) for at in places] if len(places) == self.layout.quota(case[0]) else []

    def words(self, scene: Scene, case: Case) -> Words:
        return _places_left(scene, case[0])


class NakedSet(Tactic):
    scope = Scope.UNIT

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return closed_sets(masks, self.size)

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        owned = union([masks[at] for at in case])
        if owned.bit_count() > self.size or owned & ~unique_symbols(self.layout):
            return []
        return removing(masks, [(at, owned) for at in range(len(masks)) if at not in case])

    def words(self, scene: Scene, case: Case) -> Words:
        owned = symbols_in(union(scene.masks[at] for at in case))
        return scene.from_unit(
            f"{capitalised(in_unit(scene.unit))}, {scene.named(*case)} can only be {any_of(owned)}. "
            f"Whichever way round they go, those {spelled(self.size)} cells use up {the_towers(*owned)}.",
            case,
        )


class HiddenSet(Tactic):
    scope, says_what_is_left = Scope.UNIT, True

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        open_cells = [(1 << at, mask) for at, mask in enumerate(masks) if mask & (mask - 1)]
        symbols = symbols_in(union([mask for _, mask in open_cells]) & unique_symbols(self.layout))
        places = [sum([place for place, mask in open_cells if mask & own]) for own in map(bit, symbols)]
        return [(union(bit(symbols[index]) for index in chosen),) for chosen in closed_sets(places, self.size)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        places = homes(masks, case[0])
        return removing(masks, [(at, ~case[0]) for at in places]) if len(places) <= self.size else []

    def words(self, scene: Scene, case: Case) -> Words:
        places = homes(scene.masks, case[0])
        return scene.from_unit(
            f"{capitalised(in_unit(scene.unit))}, {the_towers(*symbols_in(case[0]))} fit only in "
            f"{scene.named(*places)}. They fill those {spelled(self.size)} cells, and leave no room for anything else.",
            places,
        )


class TooOften(Tactic):
    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return [(mask,) for mask in masks if mask and not mask & (mask - 1) and masks.count(mask) > 1]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return BROKEN if masks.count(case[0]) > self.layout.quota(settled_symbol(case[0])) else []

    def words(self, scene: Scene, case: Case) -> Words:
        symbol = settled_symbol(case[0])
        ats = [at for at, mask in enumerate(scene.masks) if mask == case[0]][: self.layout.quota(symbol) + 1]
        must = f"{'both' if len(ats) == 2 else 'all'} have to be {'parks' if symbol == PARK else symbol}"
        return scene.from_unit(f"{capitalised(in_unit(scene.unit))}, {scene.named(*ats)} would {must}.", ats)


class NoHeight(Tactic):
    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return [(masks.index(0),)] if 0 in masks else []

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [] if masks[case[0]] else BROKEN

    def words(self, scene: Scene, case: Case) -> Words:
        cell, (reasons, towers) = scene.focus.cells[case[0]], symbols_gone(scene, case[0])
        name, left = cell_name(scene.n, cell), "Nothing" if self.layout.parks else "No height"
        return Words(f"{left} is left for {name}: {reasons}.", f"Look at {name}.", [cell, *towers])


class NoPlace(Tactic):
    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return [(symbol,) for symbol in short_of_places(self.layout, masks)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return BROKEN if len(homes(masks, bit(case[0]))) < self.layout.quota(case[0]) else []

    def words(self, scene: Scene, case: Case) -> Words:
        return _places_left(scene, case[0])
