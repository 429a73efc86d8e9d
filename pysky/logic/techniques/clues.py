"""Patterns that a clue shows at a glance."""

from collections.abc import Iterable
from itertools import accumulate

from pysky.logic.board import Masks, is_single, lowest, union
from pysky.logic.scene import Scene, Words, a_tower, spelled, written
from pysky.logic.tactic import Case, Cut, Effect, Tactic, keeping, removing
from pysky.masks import bit, every_height, heights_in
from pysky.names import capitalised, listed


class ClueOne(Tactic):
    effect = Effect.PLACES

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [(0, bit(len(masks)))] if near == 1 else []

    def words(self, scene: Scene, case: Case) -> Words:
        return scene.from_clue(
            f"{capitalised(scene.clue)} sees only one tower. The tallest, the {scene.n}, is always seen, "
            "so it must stand first and hide the rest."
        )


class ClueN(Tactic):
    effect = Effect.PLACES

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [(at, bit(at + 1)) for at in range(near)] if near == len(masks) else []

    def words(self, scene: Scene, case: Case) -> Words:
        return scene.from_clue(
            f"{capitalised(scene.clue)} sees all {spelled(scene.n, 'tower')}, so each is taller than the one in "
            f"front of it. From the clue they climb {written(range(1, scene.n + 1))}."
        )


class FacingClues(Tactic):
    effect = Effect.PLACES

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return [(near - 1, bit(len(masks)))] if far and near + far == len(masks) + 1 else []

    def words(self, scene: Scene, case: Case) -> Words:
        return Words(
            f"Nothing shows behind the {scene.n}. {capitalised(scene.clue)} needs at least "
            f"{spelled(scene.near - 1, 'tower')} in front of the {scene.n}, and the clue {scene.far} facing it needs "
            f"at least {spelled(scene.far - 1)}. Only one cell leaves room for both.",
            f"Look at {scene.both_clues}.",
            clues=[scene.focus.near, scene.focus.far],
        )


class TooTallTooNear(Tactic):
    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return removing(masks, [(at, ~every_height(len(masks) - near + at + 1)) for at in range(near - 1)])

    def words(self, scene: Scene, case: Case) -> Words:
        n, sentences = scene.n, [f"{capitalised(scene.clue)} must see {spelled(scene.near, 'tower')}."]
        shortest = dict(sorted(scene.targets, reverse=True))  # in each cell
        for height in sorted(set(shortest.values()), reverse=True):
            needs = f"needs at least {spelled(scene.near - 1 - (n - height), 'tower')} in front of it"
            if height == n:
                sentences.append(f"Nothing shows behind the {n}, so the {n} {needs}.")
            else:
                taller = listed(range(height + 1, n + 1))
                sentences.append(f"Only the {taller} can show behind the {height}, so the {height} {needs}.")
        if len(shortest) < len(scene.targets):
            sentences.append("A taller tower needs more still.")
        return scene.from_clue(" ".join(sentences))


class TallestLast(Tactic):
    effect = Effect.PLACES

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        n = len(masks)
        return [(0, bit(n - 1))] if near == 2 and masks[-1] == bit(n) else []

    def words(self, scene: Scene, case: Case) -> Words:
        n = scene.n
        return scene.from_clue(
            f"{capitalised(scene.clue)} sees the first tower and the {n} at the far end, and no other. "
            f"Only the {n} could hide the {n - 1}, so the {n - 1} is seen: it must be that first tower.",
            [n - 1],
        )


class NeverSecond(Tactic):
    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return removing(masks, [(1, bit(len(masks) - 1))]) if near == 2 else []

    def words(self, scene: Scene, case: Case) -> Words:
        n = scene.n
        return scene.from_clue(
            f"Try {a_tower(n - 1)} in the second cell from {scene.clue}. With the {n} in front of it, the clue sees "
            f"one tower. With the {n} behind it, the clue sees three: the first tower, the {n - 1} and the {n}. "
            "It never sees two."
        )


_FIRST, _BETWEEN = (0,), (1,)
_FROM_BELOW, _FROM_ABOVE = (0,), (1,)


def _tall_end(near: int, masks: Masks) -> list[int]:
    """The known towers that are sure to be seen, if they are all that the clue sees but its first."""
    seen, before = [], masks[0]
    for at in range(1, len(masks)):
        if masks[at] > before and is_single(masks[at]):
            seen.append(at)
        before |= masks[at]
    return seen if seen and len(seen) == near - 1 and seen[0] > 1 else []


def _tallest_at_least(between: Masks) -> tuple[int, int]:
    """Two floors under the tallest of these cells: from one cell's candidates, and from their all being different."""
    return max(map(lowest, between)), max(heights_in(union(between))[: len(between)])


class OneMoreToSee(Tactic):
    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return (_FIRST, _BETWEEN) if _tall_end(near, masks) else ()

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        if not (seen := _tall_end(near, masks)):
            return []
        if case == _FIRST:
            return removing(masks, [(0, every_height(max(_tallest_at_least(masks[1 : seen[0]]))))])
        too_tall = ~every_height(masks[0].bit_length() - 1)
        return removing(masks, [(at, too_tall) for at in range(1, seen[0])])

    def words(self, scene: Scene, case: Case) -> Words:
        masks, seen = scene.masks, _tall_end(scene.near, scene.masks)
        between = range(1, seen[0])
        towers = listed(["the first tower", *(f"the {masks[at].bit_length()}" for at in seen)])
        why = (
            f"{capitalised(scene.clue)} is sure to see {towers}, which makes {spelled(scene.near)}. "
            f"It may see no more, so the first tower must hide whatever stands in {scene.spot(*between)}. "
        )
        one_cell, all_different = _tallest_at_least(masks[1 : seen[0]])
        if case == _BETWEEN:
            why += f"The first tower is {'' if is_single(masks[0]) else 'at most '}{masks[0].bit_length()}."
        elif scene.targets == [(0, 1)]:
            why += "A 1 hides nothing."
        elif one_cell >= max(height for _, height in scene.targets):
            at = max(between, key=lambda at: lowest(masks[at]))
            why += f"The tower in {scene.spot(at)} is {'' if is_single(masks[at]) else 'at least '}{one_cell}."
        else:
            why += (
                f"Those cells need {spelled(len(between))} different heights, "
                f"so one of them is at least {all_different}."
            )
        return scene.from_clue(why, [0, *between, *seen])


def _climb(masks: Masks, case: Case) -> list[int]:
    """The lowest, or the highest, that each of some rising towers can be. It runs off the scale if they cannot rise."""
    if case == _FROM_BELOW:
        return list(accumulate(masks, lambda floor, mask: lowest(mask >> floor << floor) or floor + 1, initial=0))[1:]
    falling = accumulate(
        reversed(masks[:-1]),
        lambda top, mask: (mask & every_height(max(top - 1, 0))).bit_length(),
        initial=masks[-1].bit_length(),
    )
    return list(falling)[::-1]


class Staircase(Tactic):
    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return (_FROM_BELOW, _FROM_ABOVE) if masks[near - 1] == bit(len(masks)) else ()

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        if masks[near - 1] != bit(len(masks)):
            return []
        limits = _climb(masks[:near], case)[:-1]
        return keeping(masks, [-bit(edge) if case == _FROM_BELOW else every_height(edge) for edge in limits])

    def words(self, scene: Scene, case: Case) -> Words:
        near, n = scene.near, scene.n
        limits = _climb(scene.masks[:near], case)[:-1]
        why = (
            f"{capitalised(scene.clue)} has only {spelled(near - 1, 'tower')} in front of the {n}, so it must see "
            "them all: they rise like stairs."
        )
        if all(0 < limit < n for limit in limits):
            bound = "at least" if case == _FROM_BELOW else "at most"
            why += f" With the heights still open to them, they are {bound} {listed(limits)}, in order from the clue."
        else:
            why += " With the heights left to those cells, they cannot."
        return scene.from_clue(why, range(near))
