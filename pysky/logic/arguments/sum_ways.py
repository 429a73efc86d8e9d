"""The ways to make a sum, and why some of them do not fit the line.

On a 6×6 a clue of 11 is 5+6, 1+4+6 or 2+3+6. If its first cell cannot be 2, the last of those is out.
"""

from itertools import pairwise
from typing import NamedTuple

from pysky.logic.arguments.too_few import hidden_heights
from pysky.logic.arguments.too_many import why_they_show
from pysky.logic.board import lowest
from pysky.logic.reasons.sight import Tower
from pysky.logic.reasons.sums import CannotFollow, CannotStart, LeavesGap, Ways
from pysky.logic.scene import Scene, Thought
from pysky.logic.tally import FEW_WAYS, Tally, subsets_worth
from pysky.masks import Mask, bit, heights_in, union


class FittingWays(NamedTuple):
    ways: list[Mask]
    thoughts: list[Thought]


def fitting_ways(scene: Scene) -> FittingWays:
    """Find the ways to the near clue's sum that fit the line, and say why no other does."""
    tally, sure = scene.tally, scene.tally.sure_heights
    ways = tally.ways(scene.near)
    missing = scene.near - tally.worth(sure)
    tempting = tuple(way | sure for way in subsets_worth(scene.layout.all_heights & ~sure, missing))
    thoughts = why_they_show(scene, [Tower(height) for height in heights_in(sure)])
    # A hidden height needs no word if each way that has it is out anyway, since its first tower cannot be first.
    starts = union(tally.heights[: tally.room_under(0) + 1])
    cannot_start = [way for way in tempting if not starts & bit(lowest(way))]
    if len(tempting) <= FEW_WAYS and set(tempting) <= {*ways, *cannot_start} and set(ways) & set(cannot_start):
        ways = tempting
    else:
        thoughts += hidden_heights(scene, heights_in(union(tempting) & ~sure & ~tally.heights_that_may_show()))
    thoughts.append(scene.from_clue(Ways(heights_in(sure), ways)))
    fitting = [way for way in ways if all(tally.spans(way).values())]
    misfits: dict[tuple[int, int], list[Mask]] = {}
    for way in ways:
        if way not in fitting:
            below, height = _first_misfit(tally, way)
            misfits.setdefault((below, height) if below else (0, 0), []).append(way)
    for (below, height), failing in misfits.items():
        if not below:
            thoughts.append(scene.from_clue(CannotStart(failing)))
        elif tally.spans(failing[0])[height].start == scene.n:
            thoughts.append(scene.from_clue(CannotFollow(failing, height, below)))
        else:
            thoughts.append(scene.from_clue(LeavesGap(failing, height, below, tally.room_under(below))))
    return FittingWays(fitting, thoughts)


def _first_misfit(tally: Tally, way: Mask) -> tuple[int, int]:
    """The first two neighbours in a way of which the taller cannot come soon enough. The lower is 0 at its start."""
    spans = tally.spans(way)
    neighbours = pairwise((0, *heights_in(way)))
    return next((below, height) for below, height in neighbours if spans[height].start > tally.room_under(below))
