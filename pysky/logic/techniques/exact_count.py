"""Where the towers that are sure to show are just what a clue says, nothing else shows.

Under a 2, take the line 1234, 234, 1234, 5, 1234. The first cell and the 5 show, so the two between are hidden. They
are lower than the first, so neither is 4. And the first must hide two different heights, so it is at least 3.

A height that is sure to show must also come in time to do its hiding. Under a 2 with a 4 that cannot be behind the 5,
every lower tower stands behind the 4.
"""

from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from pysky.logic.arguments.too_many import tower_in, why_they_show
from pysky.logic.board import Masks, is_single
from pysky.logic.reasons import Reason, sight
from pysky.logic.reasons.sight import Tower
from pysky.logic.scene import Scene, Thought
from pysky.logic.tactic import Conclusions, Parts, Tactic, removing
from pysky.logic.tally import Tally, tally_of
from pysky.masks import Mask, bit, every_height, heights_in, union


class View(NamedTuple):
    """All that a clue sees. Some towers are known by their cells, and the others by their heights."""

    places: tuple[int, ...]
    heights: Mask


class Hiding(NamedTuple):
    """One tower of a view hides others. It is the open cell `guard`, or else a tower no taller than `cover`."""

    view: View
    guard: int | None
    cover: int = 0


class InTime(NamedTuple):
    """A height of a view has no cell yet."""

    view: View
    height: int


class Floors(NamedTuple):
    """The cells that only a guard can hide, and three heights that are too low for the guard."""

    between: range
    by_one_cell: int  # One of those cells is at least this.
    by_all_cells: int  # They all differ, so one of them is at least this.
    by_a_height: int  # The next height up has no place behind them.


class Deadline(NamedTuple):
    """How soon a height of a view must come."""

    cover: int  # the tallest that can show in front of it
    last: int  # its last place
    hidden: int  # a lower height that it must hide, if that sets the last place; otherwise 0


class ExactCount(Tactic):
    says_what_is_left = True

    def _tally(self, near: int, masks: Masks) -> Tally:
        """Under a clue above 1, it goes without saying that the tallest is not first."""
        return tally_of(self.layout, (masks[0] & ~bit(self.layout.tallest), *masks[1:]) if near > 1 else masks)

    def _views(self, near: int, tally: Tally) -> list[View]:
        """A cell and a height that may be the same tower are counted once: by the cell, or else by the height."""
        places, heights, masks = tally.sure_cells, tally.sure_heights, tally.masks
        if len(places) + heights.bit_count() < near or sum(masks) == self.layout.all_heights:
            return []
        views = [View(tuple(places), heights & ~union([masks[at] for at in places]))]
        if doubled := union([masks[at] & heights for at in places if not is_single(masks[at])]):
            views.append(View(tuple([at for at in places if not masks[at] & heights]), heights))
            if doubled & bit(self.layout.tallest):  # The tallest is best called by its height.
                views.reverse()
        return [view for view in views if len(view.places) + view.heights.bit_count() == near]

    def _is_sure(self, tally: Tally, view: View) -> bool:
        are_apart = not view.heights & union(tally.masks[at] for at in view.places)
        return are_apart and not view.heights & ~tally.sure_heights and set(view.places).issubset(tally.sure_cells)

    def _opening(self, scene: Scene, view: View) -> tuple[Scene, list[Thought]]:
        """Return the scene as the tally has it, and the thoughts that say what the clue is sure to see."""
        scene = scene.with_masks(self._tally(scene.near, scene.masks).masks)
        towers = _towers(scene, view)
        return scene, [*why_they_show(scene, towers), scene.from_clue(sight.SureToSee(towers))]


class NothingElseShows(ExactCount):
    def cases(self, near: int, far: int, masks: Masks) -> Iterator[Hiding]:
        tally = self._tally(near, masks)
        for view in self._views(near, tally):
            guards = [at for at in view.places if masks[at] & (masks[at] - 1)]
            for guard in guards:
                yield Hiding(view, guard)
            tried = set(map(tally.high, guards))
            for at, cover in enumerate(_covers(tally, view)):
                is_too_tall = (tally.heights[at] & ~view.heights).bit_length() >= (cover or 1)
                if is_too_tall and at not in view.places and cover not in tried:
                    tried.add(cover)
                    yield Hiding(view, None, cover)

    def conclusions(self, near: int, far: int, masks: Masks, case: Hiding) -> Conclusions:
        tally, (view, guard, cover) = self._tally(near, masks), case
        if not self._is_sure(tally, view):
            return []
        unwanted, start = [], 0
        if guard is not None:
            floors = _floors(tally, view, guard)
            unwanted.append((guard, every_height(max(floors.by_one_cell, floors.by_all_cells, floors.by_a_height))))
            cover, start = tally.high(guard), guard + 1
        too_tall = self.layout.all_heights & ~every_height(max(cover - 1, 0)) & ~view.heights
        covers = _covers(tally, view)
        unwanted += [(at, too_tall) for at in range(start, len(masks)) if covers[at] <= cover and at not in view.places]
        return removing(masks, unwanted)

    def parts(self, near: int, far: int, masks: Masks, case: Hiding, targets: Conclusions) -> Parts:
        """Where the view itself takes some arguing, the guard and the cells that it hides get a step each."""
        unplaced = [height for height in heights_in(case.view.heights)[:-1] if bit(height) not in masks]
        if not unplaced and not any(at and not is_single(masks[at]) for at in case.view.places):
            return [(case, targets)]
        halves = ([one for one in targets if (one[0] == case.guard) == is_guard] for is_guard in (True, False))
        return [(case, half) for half in halves if half]

    def in_full(self, scene: Scene, case: Hiding, targets: Conclusions) -> Conclusions:
        parts = self.parts(scene.near, scene.far, scene.masks, case, super().in_full(scene, case, targets))
        return [one for _, part in parts if dict(part).keys() & dict(targets).keys() for one in part]

    def reasons(self, scene: Scene, case: Hiding) -> list[Thought]:
        scene, thoughts = self._opening(scene, case.view)
        view, guard, reasons = case.view, case.guard, list[Reason]()
        too_low = [height for at, height in scene.targets if at == guard]
        too_tall = sorted({at for at, _ in scene.targets if at != guard})
        if guard is not None and too_low:
            reasons.append(_why_guard_is_tall(scene, view, guard, max(too_low)))
        if too_tall:
            reasons.append(_why_cells_are_low(scene, view, too_tall))
        match reasons:
            case [sight.MustHide(at, hidden), sight.MustStayLow([other], _, ())] if hidden.at == other:
                reasons = [sight.TallerOfTwo(at, other)]
        return [*thoughts, *map(scene.from_clue, reasons)]


class InTimeToHide(ExactCount):
    says_where_heights_go = True

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[InTime]:
        for view in self._views(near, self._tally(near, masks)):
            for height in heights_in(view.heights):
                if bit(height) not in masks:
                    yield InTime(view, height)

    def conclusions(self, near: int, far: int, masks: Masks, case: InTime) -> Conclusions:
        tally = self._tally(near, masks)
        if not self._is_sure(tally, case.view):
            return []
        too_late = range(max(_deadline(tally, case).last + 1, 0), len(masks))
        return removing(masks, [(at, bit(case.height)) for at in too_late])

    def reasons(self, scene: Scene, case: InTime) -> list[Thought]:
        scene, thoughts = self._opening(scene, case.view)
        cover, last, hidden = _deadline(scene.tally, case)
        reason: Reason
        if hidden:
            reason = sight.ComesFirstToHide(case.height, hidden)
        elif scene.tally.low(last) > cover > 0:
            reason = sight.IsOrIsBehind(last, case.height)
        else:
            reason = sight.OnlyLowInFront(case.height, cover, last)
        return [*thoughts, scene.from_clue(reason)]


def _towers(scene: Scene, view: View) -> list[Tower]:
    """The towers of a view, nearest first."""
    by_cell = [tower_in(scene, at, scene.tally.low(at)) for at in view.places]
    return sorted([*by_cell, *map(Tower, heights_in(view.heights))], key=lambda tower: tower.height)


def _deadline(tally: Tally, case: InTime) -> Deadline:
    view, height = case
    may_show = union([view.heights, *(tally.heights[at] for at in view.places)])
    cover = (may_show & every_height(height - 1)).bit_length()
    room = tally.room_under(cover)
    # A height between the cover and this one may not show, so it stands behind this one.
    limits = [(tally.last_place(between) - 1, between) for between in range(cover + 1, height)]
    if limits and min(limits)[0] <= room:
        return Deadline(cover, *min(limits))
    return Deadline(cover, room, 0)


def _covers(tally: Tally, view: View) -> list[int]:
    """For each cell, the tallest that a tower in sight can be in front of it."""
    tops = [(mask if at in view.places else mask & view.heights).bit_length() for at, mask in enumerate(tally.heights)]
    return list(accumulate(tops[:-1], max, initial=0))


def _floors(tally: Tally, view: View, guard: int) -> Floors:
    later = range(guard + 1, len(tally.masks))
    stop = next((at for at in later if at in view.places or tally.masks[at] & view.heights), len(tally.masks))
    between = range(guard + 1, stop)
    built = [at for at in between if tally.low(at)]
    shared = heights_in(union([tally.masks[at] for at in built]))
    # A cell that may hold the next tower in sight may also hold a hidden one.
    last = stop if stop in later and stop not in view.places else stop - 1
    stuck = tally.stuck[last] & ~view.heights
    by_one_cell, by_all_cells = max(map(tally.low, built), default=0), max(shared[: len(built)], default=0)
    return Floors(between, by_one_cell, by_all_cells, max(stuck.bit_length() - 1, 0))


def _why_guard_is_tall(scene: Scene, view: View, guard: int, too_low: int) -> Reason:
    tally, floors = scene.tally, _floors(scene.tally, view, guard)
    if floors.by_one_cell >= too_low:
        return sight.MustHide(guard, tower_in(scene, max(floors.between, key=tally.low), floors.by_one_cell))
    if floors.by_a_height >= too_low:
        towers = _towers(scene, view)
        later = towers[towers.index(tower_in(scene, guard, tally.low(guard))) + 1 :]
        return sight.MustBeOrHide(guard, floors.by_a_height + 1, later[0] if later else Tower(scene.tallest))
    return sight.MustHideAll(guard, [at for at in floors.between if tally.low(at)], floors.by_all_cells)


def _why_cells_are_low(scene: Scene, view: View, places: list[int]) -> Reason:
    tally, cover = scene.tally, _covers(scene.tally, view)[places[-1]]
    unless = heights_in(view.heights & union(scene.masks[at] for at in places) & ~every_height(cover))
    if not cover:
        return sight.MustStayLow(places, None, unless)
    guard = next((at for at in view.places if at < places[-1] and tally.high(at) == cover), None)
    return sight.MustStayLow(places, Tower(cover) if guard is None else tower_in(scene, guard, cover), unless)
