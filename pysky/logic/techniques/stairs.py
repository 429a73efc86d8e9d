"""Where the most that a clue can see is just what it says, all of that shows, and so it rises."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from pysky.logic.board import Masks, is_single, lowest
from pysky.logic.phrases import agreeing, any_of, clauses, spelled, the_towers
from pysky.logic.recount.naming import towers
from pysky.logic.recount.too_few import ceiling
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, after_cut, keeping, removing
from pysky.logic.tally import Tally, tally_of
from pysky.logic.techniques.clues import too_near
from pysky.logic.techniques.latin import lone_symbols
from pysky.logic.techniques.tight import Tight
from pysky.masks import PARK, PARK_BIT, Mask, bit, every_height, heights_in, union
from pysky.names import capitalised, listed


def _least(masks: list[Mask]) -> list[int]:
    """The lowest that each of some rising towers can be. It runs off the scale if they cannot rise."""
    return list(accumulate(masks, lambda floor, mask: lowest(mask >> floor << floor) or floor + 1, initial=0))[1:]


def _greatest(masks: list[Mask]) -> list[int]:
    falling = accumulate(
        reversed(masks[:-1]),
        lambda top, mask: (mask & every_height(max(top - 1, 0))).bit_length(),
        initial=masks[-1].bit_length(),
    )
    return list(falling)[::-1]


def _all(count: int) -> str:
    return "it" if count == 1 else "both" if count == 2 else f"all {spelled(count)}"


class Staircase(Tight):
    def _could_show(self, tally: Tally) -> list[int]:
        """The cells as far as the tallest, less those that are plainly lower than a placed tower in front."""
        ats, placed = [], 0
        for at, heights in enumerate(tally.heights[: tally.last_place(self.layout.tallest) + 1]):
            if heights > placed:
                ats.append(at)
                placed = 2 * heights - 1 if is_single(tally.masks[at]) else placed
        return ats

    def _stairs(self, tally: Tally) -> dict[int, Mask]:
        stairs = {at: tally.heights[at] for at in self._could_show(tally)}
        return stairs | {max(stairs): bit(self.layout.tallest)}

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally = tally_of(self.layout, masks)
        if len(ats := self._could_show(tally)) != near or near == 1 or all(is_single(masks[at]) for at in ats):
            return []
        rising = list(self._stairs(tally).values())
        bounds = zip(ats, _least(rising), _greatest(rising), strict=True)
        kept = {at: every_height(high) & ~every_height(low - 1) for at, low, high in bounds}
        return keeping(masks, [kept.get(at, -1) for at in range(len(masks))])

    def premise(self, scene: Scene, case: Case) -> str:
        count, parks, ats = scene.near - 1, self.layout.parks, self._could_show(scene.tally)
        if any(scene.tally.heights[at] and at not in ats for at in range(ats[-1])):
            return _past_hidden_cells(scene, ats)
        limit = "only" if scene.tallest in scene.symbols else "at most"
        besides = " besides parks" * (PARK_BIT in scene.masks[: scene.tally.last_place(scene.tallest)])
        room = f"{limit} {spelled(count, 'cell' if parks else 'tower')}{besides}"
        return f"has {room} in front of the {scene.tallest}, so {_all(count)} must show{' a tower' * bool(parks)}"

    def words(self, scene: Scene, case: Case) -> Words:
        stairs = self._stairs(scene.tally)
        why = f"{capitalised(scene.clue)} {self.premise(scene, case)}"
        if any(symbol != PARK for _, symbol in scene.targets):
            unplaced = [index for index, at in enumerate(stairs) if not is_single(scene.masks[at])]
            why += ", rising like stairs" * (len(unplaced) > 1)
            least, greatest = _least([*stairs.values()]), _greatest([*stairs.values()])
            if least == greatest and len(unplaced) > 1:
                rising = ", ".join(str(least[index]) for index in unplaced)
                why += f". From the clue, the empty cells can rise only as {rising}"
            elif len(unplaced) == 1 and (neighbours := _neighbours(scene, list(stairs), unplaced[0])):
                why += f": {scene.named(list(stairs)[unplaced[0]])} is {neighbours}"
            elif (anchors := list(_anchors(scene, stairs))) and not scene.brevity:
                why += f". {capitalised(clauses(anchors))}"
        return scene.from_clue(f"{why}.", range(max(stairs) + 1), scene.skyline("All of these must show", stairs))


def _neighbours(scene: Scene, ats: list[int], index: int) -> str:
    """How the one empty stair compares with the placed ones that cost it candidates."""
    lost = [height for _, height in scene.targets if height != PARK]
    before, after = ([scene.tally.high(at) for at in some] for some in (ats[:index][-1:], ats[index + 1 :][:1]))
    bounds = [f"taller than the {height}" for height in before if min(lost) < height]
    return listed(bounds + [f"lower than the {height}" for height in after if max(lost) > height])


def _anchors(scene: Scene, stairs: dict[int, Mask]) -> Iterator[str]:
    """The stairs whose own candidates settle them, or push the next one up, or the one before down."""
    ats, masks, changed = list(stairs), list(stairs.values()), dict(scene.targets)
    least, greatest = _least(masks), _greatest(masks)
    for index, (at, mask) in enumerate(list(stairs.items())[:-1]):
        low, high, after, before = lowest(mask), mask.bit_length(), index + 1, index - 1
        pushes_up = 1 < low == least[index] and ats[after] in changed and lowest(masks[after]) <= low
        pushes_down = index and high == greatest[index] and ats[before] in changed and masks[before] >= bit(high)
        pushes_down = pushes_down and (high < scene.tallest - 1 or low == high)  # else it goes without saying
        if least[index] == greatest[index] and mask.bit_count() <= high - low:  # a gap in its marks settles it
            yield f"{scene.named(at)} has only {any_of(heights_in(mask))} left"
        elif low == high and (pushes_up or pushes_down):
            yield f"{scene.named(at)} is {low}"
        elif pushes_up or pushes_down:
            bounds = [f"at least {low}"] * pushes_up + [f"at most {high}"] * bool(pushes_down)
            yield f"{scene.named(at)} is {' and '.join(bounds)}"


def _past_hidden_cells(scene: Scene, ats: list[int]) -> str:
    placed, unplaced = ([at for at in ats if is_single(scene.masks[at]) == known] for known in (True, False))
    reasons = scene.since(ceiling(scene, scene.n).reasons)
    must = f"{capitalised(_all(len(unplaced))) if unplaced[1:] else 'That cell'} must then show"
    if not placed or not unplaced:
        return f"can see only the towers in {scene.named(*ats)}{reasons}. {capitalised(_all(len(ats)))} must then show"
    needs = f"needs {spelled(len(unplaced), 'tower')} besides {towers(scene, placed)}"
    return f"{needs}, and only {scene.named(*unplaced)} can supply {agreeing(unplaced, 'it', 'them')}{reasons}. {must}"


class BrokenStaircase(Staircase):
    def _could_show(self, tally: Tally) -> list[int]:
        return tally.hopeful_cells(len(tally.masks))


class AllMustShow(Tight):
    """A case is the tally's split."""

    says_where_heights_go = True

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        tally = tally_of(self.layout, masks)
        splits = [split for split, total in enumerate(tally.ceilings()) if total == near]
        return [(split,) for split in splits if tally.hopeful_heights(split).bit_count() > 1]

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        tally, [split] = tally_of(self.layout, masks), case
        if tally.ceilings()[split] != near:
            return []
        rising, cells = heights_in(tally.hopeful_heights(split)), range(split, len(masks))
        kept = [~union(map(bit, rising))] * len(masks)
        first, last = [-1], len(masks)
        for height in rising:
            first.append(min((at for at in cells if masks[at] & bit(height) and at > first[-1]), default=len(masks)))
        for height in reversed(rising):
            last = max((at for at in cells if masks[at] & bit(height) and at < last), default=-1)
            for at in range(first.pop(), last + 1):
                kept[at] |= bit(height)
        return keeping(masks, kept)

    def in_full(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> Cut:
        """Unless it places a height, it leaves out what is simply too near the clue."""
        cut, needed = self.cut(near, far, masks, case), dict(targets)
        if lone_symbols(self.layout, after_cut(masks, cut)) & union(lost for _, lost in cut):
            return cut
        glance = dict(too_near(self.layout, near, 0))
        return removing(masks, [(at, lost & ~glance.get(at, 0) | needed.get(at, 0)) for at, lost in cut])

    def premise(self, scene: Scene, case: Case) -> str:
        ats, heights, reasons = ceiling(scene, case[0], placed_too=False)
        loose = [height for height in heights_in(heights)[:-1] if bit(height) not in scene.masks]
        others = towers(scene, ats, heights & ~union(map(bit, loose)))
        if not loose:
            return f"can see only {others}{scene.since(reasons)}. They must all show, in that order"
        return (
            f"needs {spelled(len(loose), 'tower')} besides {others}, and only {the_towers(*loose)} can still be seen"
            f"{scene.since(reasons)}. {capitalised(the_towers(*loose))} must show"
        )

    def words(self, scene: Scene, case: Case) -> Words:
        tally, [split] = scene.tally, case
        rising = heights_in(tally.hopeful_heights(split))
        loose = [height for height in rising[:-1] if bit(height) not in scene.masks]
        why = f"{capitalised(scene.clue)} {self.premise(scene, case)}"
        if len(loose) == 1:
            index = rising.index(loose[0])
            too_soon = [at for at, one in scene.targets if one == loose[0] and at < split]
            early = index and any(at <= tally.first_place(rising[index - 1]) for at, _ in scene.targets)
            after = f"after the {rising[index - 1]} and " if early else ""
            after = after or f"after {scene.named(split - 1)} and " * bool(too_soon)
            why += f", and so come {after}before the {rising[index + 1]}"
        elif loose:
            why += ", in rising order"
        skyline = scene.skyline("All of these must show", tally.hopeful_cells(split), tally.hopeful_heights(split))
        return scene.from_clue(f"{why}.", range(scene.n), skyline)
