"""Where the most that a clue can see is just what it says, all of that shows, and so it rises. Under a 3 on a 5×5:

Staircase         In 1234, 1234, 5, …, both cells before the 5 show. So the first is not 4, and the second not 1.
Broken staircase  In 34, 12, 1234, 5, …, the second cell is hidden. So the first and third show, as 3 and 4.
All must show     If 1 and 2 are behind the 5, the clue needs the 3, the 4 and the 5, in that order.
"""

from itertools import accumulate

from pysky.logic.arguments.too_few import ceiling, hidden_cells
from pysky.logic.arguments.too_many import tower_in
from pysky.logic.board import Masks, is_single, lone_symbols, lowest
from pysky.logic.reasons import sight
from pysky.logic.reasons.sight import Tower
from pysky.logic.scene import Scene, Thought
from pysky.logic.tactic import Conclusions, Parts, Tactic, after_removing, by_symbol, keeping, removing
from pysky.logic.tally import Tally, tally_of
from pysky.logic.techniques.clues import too_near
from pysky.masks import PARK, Mask, bit, every_height, heights_in, union


def _least(masks: list[Mask]) -> list[int]:
    """The lowest that each of some rising towers can be. It runs off the scale if they cannot rise."""
    return list(accumulate(masks, lambda floor, mask: lowest(mask >> floor << floor) or floor + 1, initial=0))[1:]


def _greatest(masks: list[Mask]) -> list[int]:
    """The tallest that each of some rising towers can be."""
    tops = [masks[-1].bit_length()]
    for mask in reversed(masks[:-1]):
        tops.append((mask & every_height(max(tops[-1] - 1, 0))).bit_length())
    return tops[::-1]


class Staircase(Tactic):
    says_what_is_left = True

    def _could_show(self, tally: Tally) -> list[int]:
        """The places as far as the tallest, less those that are plainly lower than a placed tower in front."""
        places, hidden = [], 0
        for at, heights in enumerate(tally.heights[: tally.last_place(self.layout.tallest) + 1]):
            if heights > hidden:
                places.append(at)
                if is_single(tally.masks[at]):
                    hidden = every_height(heights.bit_length())
        return places

    def _stairs(self, tally: Tally, places: list[int]) -> list[Mask]:
        return [*(tally.heights[at] for at in places[:-1]), bit(self.layout.tallest)]

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        tally = tally_of(self.layout, masks)
        places = self._could_show(tally)
        if len(places) != near or near == 1 or all(is_single(masks[at]) for at in places):
            return []
        stairs = self._stairs(tally, places)
        bounds = zip(places, _least(stairs), _greatest(stairs), strict=True)
        kept = {at: every_height(high) & ~every_height(low - 1) for at, low, high in bounds}
        return keeping(masks, [kept.get(at, -1) for at in range(len(masks))])

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        places = self._could_show(scene.tally)
        end = places[-1]
        thoughts = hidden_cells(scene, [at for at in range(end) if at not in places and scene.tally.high(at)])
        if scene.tallest not in scene.symbols and end < scene.n - 1:
            thoughts.append(scene.from_clue(sight.TallestBy(end)))
        towers = [tower_in(scene, at, 0) for at in places]
        if {fact.symbol for fact in scene.facts if not fact.placed} == {PARK}:
            return [*thoughts, scene.from_clue(sight.AllShow(towers, only_bars_parks=True))]
        if scene.symbols[end] == scene.tallest and len(places) == end + 1 and end > 1:
            thoughts.append(scene.from_clue(sight.StairsInFront(end)))
        else:
            thoughts.append(scene.from_clue(sight.AllShow(towers)))
        if limits := _limiting_stairs(scene, places, self._stairs(scene.tally, places)):
            thoughts.append(scene.from_clue(limits))
        return thoughts


def _limiting_stairs(scene: Scene, places: list[int], stairs: list[Mask]) -> sight.StairGap | sight.StairBounds | None:
    """Find the empty stairs whose own candidates tell more than rising does. A placed stair needs no word."""
    least, greatest, changed = _least(stairs), _greatest(stairs), dict(scene.targets)
    at_least = at_most = None
    for index, at in enumerate(places[:-1]):
        if is_single(scene.masks[at]):
            continue
        low, high = lowest(stairs[index]), stairs[index].bit_length()
        floor, top = (least[index - 1] + 1 if index else 1), greatest[index + 1] - 1
        is_squeezed = (low < floor or high > top) and 0 < top - floor <= 2
        if is_squeezed and least[index] == greatest[index] and at in changed and len(changed) > 1:
            return sight.StairGap(at, range(floor, top + 1), least[index])
        if low > floor and places[index + 1] in changed and lowest(stairs[index + 1]) <= low:
            at_least = at_least or Tower(low, at)
        if high < top and index and places[index - 1] in changed and stairs[index - 1].bit_length() >= high:
            at_most = Tower(high, at)
    return sight.StairBounds(at_least, at_most) if at_least or at_most else None


class BrokenStaircase(Staircase):
    def _could_show(self, tally: Tally) -> list[int]:
        return tally.cells_that_may_show(len(tally.masks))


class AllMustShow(Tactic):
    """A case is where the count is split: it takes cells before that place, and heights from there on."""

    says_what_is_left = says_where_heights_go = True

    def cases(self, near: int, far: int, masks: Masks) -> list[int]:
        tally = tally_of(self.layout, masks)
        splits = [split for split, total in enumerate(tally.ceilings()) if total == near]
        return [split for split in splits if tally.heights_that_may_show(split).bit_count() > 1]

    def conclusions(self, near: int, far: int, masks: Masks, case: int) -> Conclusions:
        tally, n = tally_of(self.layout, masks), len(masks)
        if tally.ceilings()[case] != near:
            return []
        rising, cells = heights_in(tally.heights_that_may_show(case)), range(case, n)
        kept = [~union(map(bit, rising))] * n
        # Each height stands behind the first place of the one below it, and before the last place of the one above.
        first, last = [-1], n
        for height in rising:
            first.append(min((at for at in cells if masks[at] & bit(height) and at > first[-1]), default=n))
        for height in reversed(rising):
            last = max((at for at in cells if masks[at] & bit(height) and at < last), default=-1)
            for at in range(first.pop(), last + 1):
                kept[at] |= bit(height)
        return keeping(masks, kept)

    def parts(self, near: int, far: int, masks: Masks, case: int, targets: Conclusions) -> Parts:
        return [(case, part) for part in by_symbol(targets)]

    def in_full(self, scene: Scene, case: int, targets: Conclusions) -> Conclusions:
        """Unless the step places a height, it keeps to one, and leaves out what is simply too near the clue."""
        removals, needed = super().in_full(scene, case, targets), dict(targets)
        if lone_symbols(self.layout, after_removing(scene.masks, removals)) & union(lost for _, lost in removals):
            return removals
        glance, height = dict(too_near(self.layout, scene.near, 0)), targets[0][1]
        own = [(at, lost & height & ~glance.get(at, 0) | needed.get(at, 0)) for at, lost in removals]
        return removing(scene.masks, own)

    def reasons(self, scene: Scene, case: int) -> list[Thought]:
        towers, thoughts = ceiling(scene, case)
        thoughts.append(scene.from_clue(sight.AllShow(towers)))
        moved = {height for _, height in scene.targets}
        moved = moved & {fact.symbol for fact in scene.facts if fact.placed} or moved
        if len(moved) == 1 and Tower(height := moved.pop()) in towers:
            lost = dict(self.conclusions(scene.near, scene.far, scene.masks, case))
            kept = [at for at in scene.places_of(height) if not lost.get(at, 0) & bit(height)]
            barred, index = [at for at, one in scene.targets if one == height], towers.index(Tower(height))
            after = towers[index - 1] if kept and index and min(barred, default=scene.n) < kept[0] else None
            before = towers[index + 1] if kept and towers[index + 1 :] and max(barred, default=0) > kept[-1] else None
            if after or before:
                thoughts.append(scene.from_clue(sight.ComesBetween(height, after, before, kept[-1 if before else 0])))
        return thoughts
