"""The most that a clue can see, and why the rest is hidden.

In the line 34, 12, 1234, 5, 1234 a clue of 4 can see only the first cell, the third and the 5. The second needs a
reason of its own: it cannot be taller than the first.

The count splits the line. It takes a tower for each cell before the split, and each height that can show after it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pysky.logic.arguments.strain import strain
from pysky.logic.arguments.too_many import blocker_tower, is_settled, tower_in
from pysky.logic.board import places_with
from pysky.logic.reasons.sight import HiddenCells, HiddenHeights, SeesTooLittle, TallestBy, Tower
from pysky.logic.scene import Scene, Thought
from pysky.logic.tally import Blocker, Evidence
from pysky.masks import bit, every_height, heights_in, union


class Ceiling(NamedTuple):
    """All the towers that a clue can hope to see, and why it sees no other that a reader might think of."""

    towers: list[Tower]
    thoughts: list[Thought]


def too_few(scene: Scene) -> list[Thought]:
    """Show that the near clue sees less than it says."""
    end = scene.tally.last_place(scene.tallest)
    arguments = []
    for split, most in enumerate(scene.tally.ceilings()[: end + 1]):
        if most < scene.near:
            towers, thoughts = ceiling(scene, split)
            arguments.append([*thoughts, scene.from_clue(SeesTooLittle(towers))])
    return min(arguments, key=strain)


def ceiling(scene: Scene, split: int) -> Ceiling:
    tally, end = scene.tally, scene.tally.last_place(scene.tallest)
    places = tally.cells_that_may_show(split)
    towers = [tower_in(scene, at, tally.may_show[at].bit_length()) for at in places]
    towers += map(Tower, heights_in(tally.heights_that_may_show(split)))

    unseen = [at for at in range(min(split, end)) if at not in places and tally.high(at)]
    thoughts = hidden_cells(scene, unseen)
    if split < end:
        thoughts += hidden_heights(scene, _hidden_beyond(scene, split), split)
    elif scene.tallest not in scene.symbols and end < scene.n - 1:
        thoughts.append(scene.from_clue(TallestBy(end)))
    return Ceiling(towers, thoughts)


def hidden_cells(scene: Scene, places: Sequence[int]) -> list[Thought]:
    """Say why these cells cannot show. A placed tower behind a taller one needs no word, and nor does a placed 1."""
    unclear = [at for at in places if not _is_plainly_hidden(scene, at)]
    if not unclear:
        return []
    blocker = _common_blocker(scene, [(at, scene.tally.high(at)) for at in unclear])
    if all(scene.symbols[at] for at in unclear):
        return [scene.from_clue(HiddenHeights(sorted(scene.symbols[at] for at in unclear), blocker))]
    return [scene.from_clue(HiddenCells(unclear, blocker))]


def hidden_heights(scene: Scene, heights: Sequence[int], start: int = 0) -> list[Thought]:
    """Say why these heights cannot show in any cell from `start` on."""
    if not heights:
        return []
    tally = scene.tally
    nearest = [(start + places_with(tally.heights[start:], bit(height))[0], height) for height in heights]
    thoughts = []
    for blocker, hidden in _by_blocker(scene, nearest).items():
        own = [height for _, height in hidden]
        could_show_sooner = union(tally.may_show[:start]) & union(map(bit, own))
        thoughts.append(scene.from_clue(HiddenHeights(own, blocker, min(hidden)[0] if could_show_sooner else None)))
    return thoughts


def _is_plainly_hidden(scene: Scene, at: int) -> bool:
    height = scene.symbols[at]
    return height > 0 and (height == 1 or max(scene.symbols[:at], default=0) > height)


def _by_blocker(scene: Scene, hidden: list[tuple[int, int]]) -> dict[Tower | None, list[tuple[int, int]]]:
    """Group places and heights by the tower that hides them. With none, low towers cannot fill the cells in front."""
    if blocker := _common_blocker(scene, hidden):
        return {blocker: hidden}
    groups: dict[Tower | None, list[tuple[int, int]]] = {}
    for one in hidden:
        groups.setdefault(_common_blocker(scene, [one]), []).append(one)
    return groups


def _common_blocker(scene: Scene, hidden: Sequence[tuple[int, int]]) -> Tower | None:
    """The plainest tower that hides each of these heights in its place, if one does."""
    options: list[Blocker] = []
    for blocker in scene.tally.blockers(min(at for at, _ in hidden)):
        if blocker.evidence is not Evidence.CROWD and all(blocker.hides(height) for _, height in hidden):
            options.append(blocker)
    if not options:
        return None
    return blocker_tower(scene, max(options, key=lambda one: (is_settled(scene, one), one.evidence, one.height)))


def _hidden_beyond(scene: Scene, split: int) -> list[int]:
    """The heights that are hidden from `split` on, less those that any reader would leave out of the count.

    Those are the heights below a placed tower at or before the split, those too low to top every cell in front, and
    the placed towers that stand behind a taller one.
    """
    tally = scene.tally
    obvious = max(max(scene.symbols[: split + 1]) - 1, split - scene.layout.parks, 0)
    hidden = union(tally.heights[split:]) & ~tally.heights_that_may_show(split) & ~every_height(obvious)
    plain = [scene.symbols[at] for at in range(scene.n) if _is_plainly_hidden(scene, at)]
    return [height for height in heights_in(hidden) if height not in plain]
