"""Naming the towers of a line."""

from collections.abc import Sequence
from itertools import groupby

from pysky.logic.board import is_single
from pysky.logic.phrases import agreeing, spelled
from pysky.logic.scene import Scene
from pysky.logic.tally import Evidence, Screen
from pysky.masks import Mask, bit, heights_in
from pysky.names import listed


def towers(scene: Scene, ats: Sequence[int], heights: Mask = 0) -> str:
    """Some towers known by their cell, and then some by their height, as in "the first, the 4 and the 6"."""
    names = []
    for known, run in groupby(ats, lambda at: is_single(scene.masks[at])):
        some = list(run)
        if known:
            names += [f"the {scene.tally.high(at)}" for at in some]
        elif some == list(range(len(some))):
            names.append("the first tower" if len(some) == 1 else f"the first {spelled(len(some))}")
        elif not some[0]:
            names += ["the first tower", f"{agreeing(some[1:], 'the one', 'those')} in {scene.named(*some[1:])}"]
        else:
            names.append(f"{agreeing(some, 'the one', 'those')} in {scene.named(*some)}")
    return listed([*names, *(f"the {height}" for height in heights_in(heights))])


def bound(scene: Scene, ats: Sequence[int], *, least: bool) -> str:
    """As in "at least 3". It starts with "then" where that is owed to a supposition."""
    tally, before = scene.tally, Scene(scene.board, scene.focus, ()).tally
    height, old = (min(map(one.low, ats)) if least else max(map(one.high, ats)) for one in (tally, before))
    exact = len(ats) == 1 and scene.masks[ats[0]] == bit(height)
    supposed = height > old if least else height < old
    return f"{'then ' * supposed}{'only ' if exact else 'at least ' if least else 'at most '}{height}"


def is_known(scene: Scene, screen: Screen) -> bool:
    return screen.evidence is not Evidence.CROWD and scene.masks[screen.at] == bit(screen.height)


def added(terms: Sequence[int]) -> str:
    return "+".join(map(str, terms)) + f" = {sum(terms)}" * (len(terms) > 1)
