"""What follows, within one line, from each height standing in it once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from pysky.logic.board import Masks, is_single, union
from pysky.logic.scene import Scene, Words, a_tower, spelled
from pysky.logic.tactic import BROKEN, Case, Cut, Effect, Scope, Tactic, removing
from pysky.masks import Mask, bit, heights_in
from pysky.names import capitalised, cell_name, listed


def homes(masks: Sequence[Mask], heights: Mask) -> list[int]:
    return [at for at, mask in enumerate(masks) if mask & heights]


def lone_heights(masks: Iterable[Mask]) -> Mask:
    """The heights that are a candidate in exactly one cell."""
    once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
    return once & ~twice


def closed_sets(sets: Sequence[int], size: int) -> Iterator[tuple[int, ...]]:
    """Each choice of `size` of these bit sets, none of them a single, that has only `size` members between them."""
    small = [index for index, members in enumerate(sets) if 2 <= members.bit_count() <= size]
    for chosen in combinations(small, size):
        if union([sets[index] for index in chosen]).bit_count() == size:
            yield chosen


def _heights_gone(scene: Scene, at: int) -> tuple[str, list[int]]:
    """Why a cell has lost the heights that it has lost, and the towers that took them."""
    board, cell = scene.board, scene.focus.cells[at]
    lost = heights_in(scene.layout.all_heights & ~scene.masks[at])
    holders = {board.cells[other]: other for other in scene.layout.peers[cell] if board.cells[other] in lost}
    reasons = [f"its row and column already hold {listed(sorted(holders))}"] if holders else []
    if struck := [height for height in lost if height not in holders]:
        reasons.append(f"{listed(struck)} {'has' if len(struck) == 1 else 'have'} been ruled out")
    return "; ".join(reasons), list(holders.values())


def _places_left(scene: Scene, height: int, count: int) -> Words:
    """Why a line has so few places for a height."""
    board, blocked, struck, towers = scene.board, [], [], []
    for at, cell in enumerate(scene.focus.cells):
        if scene.heights[at] or scene.masks[at] & bit(height):
            continue
        if holders := [other for other in scene.layout.peers[cell] if board.cells[other] == height]:
            blocked.append(at)
            towers.append(holders[0])
        else:
            struck.append(at)
    reasons = [f"{scene.spot(*blocked)} already {'has' if len(blocked) == 1 else 'have'} one"] if blocked else []
    if struck:
        reasons.append(f"it has been ruled out of {scene.spot(*struck)}")
    needs = f"{capitalised(scene.line)} needs {a_tower(height)}, and has {spelled(count)} place left for it"
    return scene.from_line(f"{needs}{': ' * bool(reasons)}{', and '.join(reasons)}.", towers + scene.cells(struck))


class LastHeight(Tactic):
    scope, effect = Scope.UNIT, Effect.PLACES

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return [(at,) for at, mask in enumerate(masks) if not mask & (mask - 1)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [(case[0], masks[case[0]])] if is_single(masks[case[0]]) else []

    def words(self, scene: Scene, case: Case) -> Words:
        [(at, height)] = scene.targets
        if scene.heights.count(0) == 1:
            why = f"{capitalised(scene.line)} has one empty cell, and lacks only the {height}."
            return scene.from_line(why, scene.focus.cells)
        name, (reasons, towers) = cell_name(scene.n, scene.focus.cells[at]), _heights_gone(scene, at)
        return Words(f"Only one height is left for {name}: {reasons}.", f"Look at {name}.", towers)


class LastPlace(Tactic):
    scope, effect = Scope.UNIT, Effect.PLACES

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        settled = union([mask for mask in masks if not mask & (mask - 1)])
        return [(height,) for height in reversed(heights_in(lone_heights(masks) & ~settled))]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        places = homes(masks, bit(case[0]))
        return [(places[0], bit(case[0]))] if len(places) == 1 else []

    def words(self, scene: Scene, case: Case) -> Words:
        return _places_left(scene, case[0], 1)


class NakedSet(Tactic):
    scope = Scope.UNIT

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return closed_sets(masks, self.size)

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        owned = union([masks[at] for at in case])
        others = [(at, owned) for at in range(len(masks)) if at not in case]
        return removing(masks, others) if owned.bit_count() <= self.size else []

    def words(self, scene: Scene, case: Case) -> Words:
        owned, count = heights_in(union(scene.masks[at] for at in case)), spelled(self.size)
        return scene.from_line(
            f"In {scene.line}, {scene.spot(*case)} can only be {listed(owned, 'or')}. Whichever way round they go, "
            f"those {count} cells use up those {count} heights.",
            scene.cells(case),
        )


class HiddenSet(Tactic):
    scope = Scope.UNIT

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        places = [0] * len(masks)
        for at, mask in enumerate(masks):
            for height in heights_in(mask):
                places[height - 1] |= 1 << at
        return [(union(1 << index for index in chosen),) for chosen in closed_sets(places, self.size)]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        places = homes(masks, case[0])
        return removing(masks, [(at, ~case[0]) for at in places]) if len(places) <= self.size else []

    def words(self, scene: Scene, case: Case) -> Words:
        places, count = homes(scene.masks, case[0]), spelled(self.size)
        return scene.from_line(
            f"In {scene.line}, the {listed(heights_in(case[0]))} fit only in {scene.spot(*places)}. "
            f"Those {count} heights fill those {count} cells, and leave no room for another.",
            scene.cells(places),
        )


class Twice(Tactic):
    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return [(mask,) for mask in masks if mask and not mask & (mask - 1) and masks.count(mask) > 1]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return BROKEN if masks.count(case[0]) > 1 else []

    def words(self, scene: Scene, case: Case) -> Words:
        both = [at for at, mask in enumerate(scene.masks) if mask == case[0]][:2]
        why = f"In {scene.line}, {scene.spot(*both)} would both have to be {case[0].bit_length()}."
        return scene.from_line(why, scene.cells(both))


class NoHeight(Tactic):
    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return [(masks.index(0),)] if 0 in masks else []

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [] if masks[case[0]] else BROKEN

    def words(self, scene: Scene, case: Case) -> Words:
        cell, (reasons, towers) = scene.focus.cells[case[0]], _heights_gone(scene, case[0])
        name = cell_name(scene.n, cell)
        return Words(f"No height is left for {name}: {reasons}.", f"Look at {name}.", [cell, *towers])


class NoPlace(Tactic):
    scope, effect = Scope.UNIT, Effect.BREAKS

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return [(height,) for height in heights_in(self.layout.all_heights & ~union(masks))]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [] if union(masks) & bit(case[0]) else BROKEN

    def words(self, scene: Scene, case: Case) -> Words:
        return _places_left(scene, case[0], 0)
