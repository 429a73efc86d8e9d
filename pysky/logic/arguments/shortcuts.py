"""Counts that need one more idea, and that spare the reader a list of orders or a split into cases.

Either end   In 12, 1345, 1345, 1345, 23, between two clues of 2, the 4 would be a third tower from either end.
One is lost  In 3, 124, 1245, 125, 6, 45, a clue of 4 needs both the 4 and the 5, but the last cell has one of them.
"""

from collections.abc import Iterator

from pysky.logic.arguments.too_few import ceiling
from pysky.logic.arguments.too_many import tower_in, why_they_show
from pysky.logic.reasons.sight import AllShow, OneIsLost, ShowsFromAnEnd, TooManyWithSecond, Tower
from pysky.logic.scene import Scene, Thought
from pysky.masks import heights_in


def either_end(scene: Scene) -> Iterator[list[Thought]]:
    """Yield the argument that neither clue can afford to see the second tallest tower, if that is so."""
    if scene.layout.rules.sums or not (scene.near and scene.far):
        return
    second, thoughts = scene.tallest - 1, [scene.in_unit(ShowsFromAnEnd())]
    for view in (scene, scene.reversed()):
        in_front = [at for at in view.tally.sure_cells if at < view.tally.first_above(second - 1)]
        lower = [tower_in(view, at, view.tally.low(at)) for at in in_front]
        towers = [*lower, Tower(second), Tower(scene.tallest)]
        if len(towers) <= view.near:
            return
        thoughts += [*why_they_show(view, lower), view.from_clue(TooManyWithSecond(towers))]
    yield thoughts


def one_is_lost(scene: Scene) -> Iterator[list[Thought]]:
    """Yield each argument that the near clue needs all of some heights, while a cell behind the tallest has one."""
    tally, end = scene.tally, scene.tally.last_place(scene.tallest)
    for split, most in enumerate(tally.ceilings()[: end + 1]):
        for at in range(end + 1, scene.n) if most == scene.near else ():
            if not scene.masks[at] & ~tally.heights_that_may_show(split):
                towers, thoughts = ceiling(scene, split)
                lost = OneIsLost(at, heights_in(scene.masks[at]))
                yield [*thoughts, scene.from_clue(AllShow(towers)), scene.from_clue(lost)]
