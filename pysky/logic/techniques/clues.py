"""Patterns that a clue shows at a glance. On a 5×5:

Clue 1              The 5 is first.
Clue N              Under a 5, the line goes 1·2·3·4·5.
Facing clues        Between a 2 and a 4, the 5 is second from the 2.
Too tall, too near  Under a 3, a 4 in the first cell would leave only the 4 and the 5 in sight.
Stuck behind        If the 4 is behind the 5, the same holds for a 3 in the first cell.
Clue 2 pattern      Under a 2, the 4 is never second. If the 5 is last, the 4 is first.
Second tallest      Under a 2, the 4 is first or behind the 5.
"""

from functools import cache

from pysky.layout import Layout
from pysky.logic.arguments.too_few import hidden_heights
from pysky.logic.board import Masks
from pysky.logic.reasons import sight
from pysky.logic.scene import Scene, Thought
from pysky.logic.tactic import Conclusions, Effect, Parts, Tactic, removing
from pysky.logic.tally import tally_of, worth_of
from pysky.masks import Mask, bit, every_height, heights_in, union


class ClueOne(Tactic):
    effect = Effect.PLACES

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        return [(0, bit(len(masks)))] if near == 1 else []

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        return [scene.from_clue(sight.SeesOnlyTallest())]


class ClueN(Tactic):
    effect = Effect.PLACES

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        return [(at, bit(at + 1)) for at in range(len(masks))] if near == self.layout.largest_clue else []

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        return [scene.from_clue(sight.SeesAll())]


class FacingClues(Tactic):
    effect = Effect.PLACES

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        return [(near - 1, bit(len(masks)))] if min(near, far) > 1 and near + far == len(masks) + 1 else []

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        near = scene.from_clue(sight.NeedsInFront(scene.near - 1))
        far = scene.reversed().from_clue(sight.NeedsBehind(scene.far - 1))
        clues = [scene.focus.near, scene.focus.far]
        return [near, far, Thought(sight.RoomForBoth(scene.near - 1), scene, scene.focus.cells, clues)]


def _best_view(layout: Layout, height: int, in_front: int, lost: Mask) -> Mask:
    """The heights that a clue sees at best, with so many towers in front of this one, and the lost ones hidden."""
    lower = heights_in(every_height(height - 1) & ~lost)[::-1][:in_front]
    return sum(map(bit, lower)) | bit(height) | layout.all_heights & ~every_height(height) & ~lost


def _towers_needed(layout: Layout, clue: int, height: int, lost: Mask) -> int:
    """How many towers must stand in front of a height, for a clue to see enough."""
    worth = worth_of(layout)
    return next((count for count in range(height) if worth(_best_view(layout, height, count, lost)) >= clue), height)


@cache
def too_near(layout: Layout, clue: int, lost: Mask) -> Conclusions:
    """The heights that are too near a clue in each cell, given that the `lost` heights are hidden."""
    needed = {height: _towers_needed(layout, clue, height, lost) for height in heights_in(layout.all_heights & ~lost)}
    return [(at, sum(bit(height) for height in needed if needed[height] > at)) for at in range(max(needed.values()))]


def _view_at_best(scene: Scene, height: int, at: int, lost: Mask) -> tuple[int, ...]:
    """The heights that the clue sees at best with this one in a cell. A sum takes what the cells in front allow."""
    if not scene.layout.rules.sums:
        return heights_in(_best_view(scene.layout, height, at, lost))
    # By its last height, the richest run of rising towers that the cells so far can hold.
    runs: dict[int, tuple[int, ...]] = {0: ()}
    for heights in scene.tally.heights[:at]:
        for last in reversed(heights_in(heights & every_height(height - 1) & ~lost)):
            runs[last] = (*max((run for top, run in runs.items() if top < last), key=sum), last)
    return (*max(runs.values(), key=sum), *heights_in(_best_view(scene.layout, height, 0, lost)))


def _why_too_near(scene: Scene, lost: Mask = 0) -> list[Thought]:
    """Show that the scene's targets are too near the clue. Cells that lose the same lowest height share a thought."""
    lowest_in = dict(sorted(scene.targets, reverse=True))
    thoughts = []
    for lowest in sorted(set(lowest_in.values()), reverse=True):
        places = sorted(at for at in lowest_in if lowest_in[at] == lowest)
        heights = sorted({height for at, height in scene.targets if at in places})
        at_best = _view_at_best(scene, lowest, places[-1], lost)
        is_one_tower = len(heights) == len(places) == 1
        pictured = scene.supposing(places[0], lowest) if is_one_tower else scene
        thoughts.append(pictured.from_clue(sight.TooNear(heights, places, at_best)))
    return thoughts


def _what_shows_behind(scene: Scene, lost: Mask = 0) -> list[Thought]:
    """Picture the target that hides least. Say what can show behind it, unless the count that follows names it all."""
    height, at = min(height for _, height in scene.targets), max(at for at, _ in scene.targets)
    taller = heights_in(scene.layout.all_heights & ~every_height(height) & ~lost)
    names_towers = scene.layout.rules.sums or scene.targets == [(0, height)]
    pictured = scene.supposing(at, height)
    return [pictured.from_clue(sight.ShowBehind(height, at, taller))] if taller and not names_towers else []


class TooTallTooNear(Tactic):
    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        return removing(masks, too_near(self.layout, near, 0))

    def in_full(self, scene: Scene, case: None, targets: Conclusions) -> Conclusions:
        return targets  # The rest is seen at a glance too, and would flood the board with marks.

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        thoughts = _why_too_near(scene)
        return thoughts if len(thoughts) > 1 else _what_shows_behind(scene) + thoughts


class StuckBehind(Tactic):
    """A case is the heights that have a taller one in front, wherever they stand."""

    def cases(self, near: int, far: int, masks: Masks) -> list[Mask]:
        lost = tally_of(self.layout, masks).lost_heights()
        return [lost] if lost and worth_of(self.layout)(self.layout.all_heights & ~lost) >= near else []

    def proves(self, near: int, far: int, masks: Masks, case: Mask, targets: Conclusions) -> bool:
        # The argument may need only some of the heights that were found out of sight.
        return super().proves(near, far, masks, tally_of(self.layout, masks).lost_heights() & case, targets)

    def conclusions(self, near: int, far: int, masks: Masks, case: Mask) -> Conclusions:
        return removing(masks, too_near(self.layout, near, case))

    def parts(self, near: int, far: int, masks: Masks, case: Mask, targets: Conclusions) -> Parts:
        return [(case, [target]) for target in targets]

    def in_full(self, scene: Scene, case: Mask, targets: Conclusions) -> Conclusions:
        [(at, heights)] = targets
        taller = scene.tally.heights[at] & ~case & ~every_height(heights_in(heights)[0])
        return [(at, heights | taller)]

    def reasons(self, scene: Scene, case: Mask) -> list[Thought]:
        at, height = min(scene.targets)
        lost = scene.tally.lost_heights() & case
        for spare in heights_in(lost):
            if self.layout.seen(_view_at_best(scene, height, at, lost ^ bit(spare))) < scene.near:
                lost ^= bit(spare)
        hidden = hidden_heights(scene, heights_in(lost))
        return hidden + _what_shows_behind(scene, lost) + _why_too_near(scene, lost)


class TallestLast(Tactic):
    effect = Effect.PLACES

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        n = len(masks)
        return [(0, bit(n - 1))] if near == 2 and masks[-1] == bit(n) else []

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        return [scene.from_clue(sight.SeesFirstAndTallest()), scene.from_clue(sight.NothingHides())]


class NeverSecond(Tactic):
    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        return removing(masks, [(1, bit(len(masks) - 1))]) if near == 2 else []

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        return [scene.supposing(1, scene.n - 1).from_clue(sight.SecondMakesThree())]


class SecondTallest(Tactic):
    """A case is the tallest height that is not known to be behind the tallest of all."""

    def _in_front(self, masks: Masks) -> Mask:
        tally, tallest = tally_of(self.layout, masks), self.layout.tallest
        return union(tally.heights[: tally.last_place(tallest)]) & ~bit(tallest)

    def cases(self, near: int, far: int, masks: Masks) -> list[int]:
        if near != 2 or not (height := self._in_front(masks).bit_length()):
            return []
        tally, tallest = tally_of(self.layout, masks), self.layout.tallest
        first = tally.first_place(tallest)
        # "Nothing else shows" is plainer unless there is a real choice, but it needs to know which tower is first.
        can_be_first = masks[0] & bit(height) and first > 1 and tally.last_place(tallest) > 2
        has_choice = can_be_first and height >= tallest - 2 and union(masks[first + 1 :]) & bit(height)
        may_start_with_park = tally.room_under(0) > 0
        return [height] if has_choice or may_start_with_park else []

    def conclusions(self, near: int, far: int, masks: Masks, case: int) -> Conclusions:
        if self._in_front(masks).bit_length() > case:
            return []
        tally = tally_of(self.layout, masks)
        between = range(tally.room_under(0) + 1, min(tally.first_place(self.layout.tallest) + 1, len(masks)))
        return removing(masks, [(at, bit(case)) for at in between])

    def reasons(self, scene: Scene, case: int) -> list[Thought]:
        thoughts = [
            scene.from_clue(sight.SeesFirstAndTallest()),
            *hidden_heights(scene, range(case + 1, scene.tallest)),
        ]
        thoughts.append(scene.from_clue(sight.FirstOrBehind(case)))
        if last := scene.tally.room_under(0):
            thoughts.append(scene.from_clue(sight.FirstTowerBy(last)))
        return thoughts
