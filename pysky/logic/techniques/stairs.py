"""Where the most that a clue can see is just what it says, all of that shows, and so it rises."""

from collections.abc import Iterable, Iterator
from itertools import accumulate

from pysky.logic.board import Masks, is_single, lowest, union
from pysky.logic.phrases import agreeing, clauses, spelled, the_towers
from pysky.logic.recount.naming import towers
from pysky.logic.recount.too_few import ceiling
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, keeping
from pysky.logic.tally import Tally, tally_of
from pysky.logic.techniques.tight import Tight
from pysky.masks import PARK, PARK_BIT, Mask, bit, every_height, heights_in
from pysky.names import capitalised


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
        return [at for at in range(tally.last_place(self.layout.tallest) + 1) if tally.heights[at]]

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
        count, parks = scene.near - 1, self.layout.parks
        limit = "only" if scene.tallest in scene.symbols else "at most"
        besides = " besides parks" * (PARK_BIT in scene.masks[: scene.tally.last_place(scene.tallest)])
        room = f"{limit} {spelled(count, 'cell' if parks else 'tower')}{besides}"
        return f"has {room} in front of the {scene.tallest}, so {_all(count)} must show{' a tower' * bool(parks)}"

    def words(self, scene: Scene, case: Case) -> Words:
        stairs = self._stairs(scene.tally)
        why = f"{capitalised(scene.clue)} {self.premise(scene, case)}"
        if any(symbol != PARK for _, symbol in scene.targets):
            why += ", rising like stairs"
            least, greatest = _least([*stairs.values()]), _greatest([*stairs.values()])
            if least == greatest:
                why += f". Their candidates allow only {', '.join(map(str, least))}"
            elif (anchors := list(_anchors(scene, stairs))) and not scene.brevity:
                why += f". {capitalised(clauses(anchors))}"
        return scene.from_clue(f"{why}.", range(max(stairs) + 1), scene.skyline("All of these must show", stairs))


def _anchors(scene: Scene, stairs: dict[int, Mask]) -> Iterator[str]:
    """The stairs whose own candidates push the next one up, or the one before down."""
    ats, masks, changed = list(stairs), list(stairs.values()), dict(scene.targets)
    least, greatest = _least(masks), _greatest(masks)
    for index, (at, mask) in enumerate(list(stairs.items())[:-1]):
        low, high, after, before = lowest(mask), mask.bit_length(), index + 1, index - 1
        pushes_up = 1 < low == least[index] and ats[after] in changed and lowest(masks[after]) <= low
        pushes_down = index and high == greatest[index] and ats[before] in changed and masks[before] >= bit(high)
        if low == high and (pushes_up or pushes_down):
            yield f"{scene.named(at)} is {low}"
        elif pushes_up or pushes_down:
            bounds = [f"at least {low}"] * pushes_up + [f"at most {high}"] * bool(pushes_down)
            yield f"{scene.named(at)} is {' and '.join(bounds)}"


class BrokenStaircase(Staircase):
    def _could_show(self, tally: Tally) -> list[int]:
        return tally.hopeful_cells(len(tally.masks))

    def premise(self, scene: Scene, case: Case) -> str:
        ats, _, reasons = ceiling(scene, scene.n)
        seen = f"the towers in {scene.named(*ats)}"
        return f"can see only {seen}{scene.since(reasons)}. {capitalised(_all(scene.near))} must then show"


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

    def premise(self, scene: Scene, case: Case) -> str:
        ats, heights, reasons = ceiling(scene, case[0], placed_too=False)
        loose = [height for height in heights_in(heights)[:-1] if bit(height) not in scene.masks]
        if not loose:
            return (
                f"can see only {towers(scene, ats, heights)}{scene.since(reasons)}. They must all show, in that order"
            )
        others = towers(scene, ats, heights & ~union(map(bit, loose)))
        return (
            f"needs {spelled(len(loose), 'tower')} besides {others}, and only {the_towers(*loose)} can still be seen"
            f"{scene.since(reasons)}. {agreeing(loose, 'It must', 'They must')} show"
        )

    def words(self, scene: Scene, case: Case) -> Words:
        tally, [split] = scene.tally, case
        rising = heights_in(tally.hopeful_heights(split))
        loose = [height for height in rising[:-1] if bit(height) not in scene.masks]
        why = f"{capitalised(scene.clue)} {self.premise(scene, case)}"
        if len(loose) == 1:
            index = rising.index(loose[0])
            early = any(at <= tally.first_place(rising[index - 1]) for at, one in scene.targets if one == loose[0])
            after = f"after the {rising[index - 1]} and " * bool(index and early)
            why += f", so it comes {after}before the {rising[index + 1]}"
        elif loose:
            why += ", in rising order"
        skyline = scene.skyline("All of these must show", tally.hopeful_cells(split), tally.hopeful_heights(split))
        return scene.from_clue(f"{why}.", range(scene.n), skyline)
