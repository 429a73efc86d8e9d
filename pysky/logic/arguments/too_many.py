"""The towers that a clue is sure to see, and why nothing hides them.

In the line 12, 3, 14, 24, 5 a clue of 2 sees the first cell, the 3, the 4 and the 5. The 4 needs a reason of its own:
it has no cell yet, but nothing taller can come before it.
"""

from functools import cache
from typing import NamedTuple

from pysky.logic.reasons.sight import SeesTooMuch, SomeTowerShows, Tower, Unhidden
from pysky.logic.scene import Scene, Thought
from pysky.logic.tally import Blocker, Evidence
from pysky.masks import bit

_COST_IF_VAGUE = {Evidence.CELL: 4, Evidence.STUCK: 5, Evidence.CROWD: 6}


class _Count(NamedTuple):
    """Blockers that each stand in front of the next, so that each adds a tower to what the clue sees."""

    cost: int
    blockers: tuple[Blocker, ...]


def too_many(scene: Scene) -> list[Thought]:
    """Show that the near clue sees more than it says."""
    towers, vague = [], []
    for index, blocker in enumerate(_plainest_blockers(scene, scene.near + 1)):
        if _shows_itself(scene, blocker):
            towers.append(blocker_tower(scene, blocker))
        elif index == 0 and not scene.layout.rules.sums:
            # The first tower always shows, and in a count its height does not matter.
            towers.append(tower_in(scene, 0, 1) if scene.tally.low(0) else Tower(1, is_first=True))
        else:
            towers.append(Tower(blocker.height, or_taller=True))
            places = [at for at in range(blocker.at + 1) if scene.tally.high(at) >= blocker.height]
            vague.append(scene.from_clue(SomeTowerShows(blocker.height, places)))
    total = scene.from_clue(SeesTooMuch([*towers, Tower(scene.tallest)]))
    return [*why_they_show(scene, towers), *vague, total]


def why_they_show(scene: Scene, towers: list[Tower]) -> list[Thought]:
    """Give a reason for each of these towers that is not in plain sight: placed, first, or the tallest."""
    unclear = []
    for tower in towers:
        if tower.at is not None:
            is_plain = not any(scene.tally.heights[: tower.at])
        else:
            is_plain = tower.height == scene.tallest or bit(tower.height) in scene.masks
        if not (is_plain or tower.or_taller or tower.is_first):
            unclear.append(tower)
    return [scene.from_clue(Unhidden(unclear))] if unclear else []


def tower_in(scene: Scene, at: int, bound: int) -> Tower:
    """The tower of a cell. It goes by its height if that is settled, and otherwise by its cell and this bound."""
    height = scene.tally.high(at)
    return Tower(height) if scene.masks[at] == bit(height) else Tower(bound, at)


def blocker_tower(scene: Scene, blocker: Blocker) -> Tower:
    return Tower(blocker.height) if blocker.evidence is Evidence.STUCK else tower_in(scene, blocker.at, blocker.height)


def is_settled(scene: Scene, blocker: Blocker) -> bool:
    return blocker.evidence is not Evidence.CROWD and scene.masks[blocker.at] == bit(blocker.height)


def _shows_itself(scene: Scene, blocker: Blocker) -> bool:
    """Whether the blocker's own tower is sure to show. Otherwise a taller one in front of it may show instead."""
    return blocker.evidence is not Evidence.CROWD and scene.tally.first_above(blocker.height) >= blocker.at


def _cost(scene: Scene, blocker: Blocker) -> int:
    """How hard it is for a reader to count a blocker's tower. One that may not show itself costs most."""
    if not _shows_itself(scene, blocker):
        return _COST_IF_VAGUE[blocker.evidence]
    # A tower in plain sight is counted even where it is one more than the argument needs.
    return -1 if is_settled(scene, blocker) or blocker.at == 0 else 1


def _plainest_blockers(scene: Scene, least: int) -> tuple[Blocker, ...]:
    """Choose blockers in front of the tallest tower that bring what the clue sees up to `least`."""
    tally, worth = scene.tally, scene.layout.worth

    @cache
    def best(at: int, below: int, wanted: int) -> _Count | None:
        """Find the plainest blockers in front of `at`, and lower than `below`, that add `wanted` to the count."""
        counts = [_Count(0, ())] if wanted <= 0 else []
        for blocker in tally.blockers(at):
            if blocker.evidence is not Evidence.STUCK or blocker.height < below:
                front = best(tally.earliest(blocker), blocker.height, max(wanted - worth[blocker.height], 0))
                if front is not None:
                    counts.append(_Count(front.cost + _cost(scene, blocker), (*front.blockers, blocker)))
        return min(counts, default=None)

    found = best(tally.first_place(scene.tallest), scene.tallest, least - worth[scene.tallest])
    assert found is not None
    return found.blockers
