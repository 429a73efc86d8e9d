"""Counting what a clue is sure to see, and what it could see at best."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from pysky.logic.board import Fact, Masks, lowest, supposing
from pysky.logic.scene import Scene, Words, a_tower, spelled
from pysky.logic.tactic import BROKEN, Case, Cut, Effect, Tactic
from pysky.masks import Mask, bit, heights_in
from pysky.names import capitalised, listed
from pysky.solver import filter_line


class Miscount(NamedTuple):
    """The towers that are too many, or too few: some known by their cell, and then some by their height."""

    too_many: bool
    ats: list[int]
    heights: Mask
    last_at: int = 0  # of too few: where counting by cell stopped


def miscount(value: int, masks: Masks) -> Miscount | None:
    """Why a clue cannot be met, where plain counting shows it."""
    n, tallest = len(masks), bit(len(masks))
    sure, before, in_sure = [], 0, 0
    for at, mask in enumerate(masks):
        if 2 * (mask & -mask) > before:  # nothing in front of it can be taller
            sure.append(at)
            in_sure |= mask
        before |= mask
    if len(sure) + (in_sure < tallest) > value:
        return Miscount(True, sure, tallest & ~in_sure)

    behind = [0] * n
    for at in range(n - 1, 0, -1):
        behind[at - 1] = behind[at] | masks[at]
    hopeful, floor = [], 0
    for at, mask in enumerate(masks):
        if mask >= 2 * floor:
            hopeful.append(at)
            if len(hopeful) >= value:
                break
        floor = max(floor, mask & -mask) if behind[at] >= tallest else tallest
        taller = behind[at] & -2 * floor
        if len(hopeful) + taller.bit_count() < value:
            return Miscount(False, hopeful, taller, at)
    return None


def _tower(scene: Scene, at: int, masks: Masks, too_many: bool) -> str:
    if scene.heights[at]:
        return f"the {scene.heights[at]}"
    if at == 0:
        return "the first one"
    return f"the one in {scene.spot(at)}" + f" (at least {lowest(masks[at])})" * too_many


def _tally(scene: Scene, masks: Masks, tried: int = -1) -> tuple[str, list[int]]:
    """What the clue sees, in words that follow its name; and the cells that show it."""
    found = miscount(scene.near, masks)
    assert found is not None
    towers = ["that one" if at == tried else _tower(scene, at, masks, found.too_many) for at in found.ats]
    towers += [f"the {height}" for height in heights_in(found.heights)]
    evidence = sorted({*found.ats, *(at for at, height in enumerate(scene.heights) if height)})
    count = spelled(len(towers), "tower")
    if found.too_many:
        bound = "" if all(scene.heights) else "at least "
        return f"would see {bound}{count}: {listed(towers)}", evidence
    if all(scene.heights):
        return f"would see only {count}: {listed(towers)}", evidence
    reasons = _why_hidden(scene, masks, found, tried)
    return ". ".join([f"could see at most {count}: {listed(towers)}", *reasons]), evidence


def _why_hidden(scene: Scene, masks: Masks, found: Miscount, tried: int) -> Iterator[str]:
    """Why no other empty cell can show a tower."""
    floors = list(accumulate(map(lowest, masks), max))
    hidden: dict[int, list[int]] = {}
    for at in range(1, found.last_at + 1):
        if at not in found.ats and not scene.heights[at]:
            hidden.setdefault(floors[at - 1], []).append(at)
    for floor, ats in hidden.items():
        cover = f"the {floor}" if floor in scene.heights[: ats[0]] else "a taller one in front"
        tallest = max(masks[at].bit_length() for at in ats)
        towers = f"The {'tower' if len(ats) == 1 else 'towers'} in {scene.spot(*ats)} (at most {tallest})"
        yield f"{'That one' if ats == [tried] else towers} would be hidden by {cover}"
    behind = range(found.last_at + 1, scene.n)
    if any(not scene.heights[at] for at in behind) and floors[found.last_at] < scene.n:
        if found.heights:
            yield f"Past {scene.spot(found.last_at)}, only a tower taller than {floors[found.last_at]} could show"
        else:
            yield f"The {scene.n} can stand no further back than {scene.spot(found.last_at)}, and hides the rest"


class CountSoFar(Tactic):
    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        # Only a height that the exact filter removes is worth trying.
        kept = filter_line(near, 0, masks) or (0,) * len(masks)
        return [
            (at, bit(height))
            for at, mask in enumerate(masks)
            if mask != kept[at]
            for height in heights_in(mask & ~kept[at])
            if miscount(near, supposing(masks, at, height))
        ]

    def parts(self, facts: tuple[Fact, ...]) -> list[tuple[Fact, ...]]:
        return [tuple(alike) for _, alike in groupby(facts, lambda fact: fact.cell)]

    def words(self, scene: Scene, case: Case) -> Words:
        at = scene.targets[0][0]
        alike: dict[str, list[int]] = {}
        evidence: list[int] = []
        for _, height in scene.targets:
            tally, ats = _tally(scene, supposing(scene.masks, at, height), at)
            alike.setdefault(tally, []).append(height)
            evidence += ats
        sentences: list[str] = []
        for tally, heights in alike.items():
            tried = listed([a_tower(heights[0]), *heights[1:]], "or")
            opening = "there, it" if sentences else f"in {scene.spot(at)}, {scene.clue}"
            told = re.sub(r"(?i)(that) one", rf"\1 {heights[0]}", tally) if len(heights) == 1 else tally
            sentences.append(f"With {tried} {opening} {told}.")
        return scene.from_clue(" ".join(sentences), evidence)


class WrongCount(Tactic):
    effect = Effect.BREAKS

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return BROKEN if miscount(near, masks) else []

    def words(self, scene: Scene, case: Case) -> Words:
        tally, evidence = _tally(scene, scene.masks)
        return scene.from_clue(f"{capitalised(scene.clue)} {tally}.", evidence)
