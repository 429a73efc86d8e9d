"""Suppose a symbol in a cell, see what one clue then forces, and count: for that clue again, or for the facing one."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.board import Masks, homes, supposing
from pysky.logic.phrases import any_of, reading_cost
from pysky.logic.recount import miss_caption
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Tactic, Technique, one_by_one, removing
from pysky.logic.techniques.counting import fails, failure, trying
from pysky.logic.techniques.tight import AllMustShow, BrokenStaircase, NothingElseShows, Staircase, Tight
from pysky.masks import Mask, bit, heights_in, settled_symbol, symbols_in
from pysky.names import capitalised


class Forced(NamedTuple):
    """What a clue forces on one height, or else on one cell; and the line after it."""

    tactic: Tight
    case: Case
    height: int
    at: int
    masks: Masks


def _without(masks: Masks, cut: Cut) -> Masks:
    after = list(masks)
    for at, lost in cut:
        after[at] &= ~lost
    return tuple(after)


@lru_cache(maxsize=4096)
def _is_refuted(tactic: "OneClueTwice", near: int, far: int, masks: Masks) -> bool:
    return fails(tactic.layout, near, masks) or any(tactic.relays(near, far, masks))


class OneClueTwice(Tactic):
    def __init__(self, layout: Layout, technique: Technique) -> None:
        super().__init__(layout, technique)
        self.tight = [kind(layout, technique) for kind in (NothingElseShows, Staircase, AllMustShow, BrokenStaircase)]

    def holds(self) -> bool:
        return not self.layout.rules.sums

    def _facing(self, far: int) -> int:
        """The far clue, if the argument uses it."""
        return 0

    def _counted(self, near: int, far: int, masks: Masks) -> tuple[int, Masks]:
        """The clue that is to fail, and the line as it sees it."""
        return (far, masks[::-1]) if self._facing(far) else (near, masks)

    def relays(self, near: int, far: int, masks: Masks) -> Iterator[Forced]:
        """Each thing that the near clue forces which leads to a failure."""
        layout = self.layout
        for tactic in self.tight:
            for case in tactic.cases(near, 0, masks):
                cut = tactic.cut(near, 0, masks, case)
                if not cut or not fails(layout, *self._counted(near, far, _without(masks, cut))):
                    continue
                forced = [Forced(tactic, case, 0, one[0], _without(masks, [one])) for one in cut]
                for height in () if isinstance(tactic, Staircase) else heights_in(layout.all_heights):
                    if some := removing(masks, [(at, lost & bit(height)) for at, lost in cut]):
                        forced.append(Forced(tactic, case, height, -1, _without(masks, some)))
                for one in forced:
                    if self._facing(far) and fails(layout, near, one.masks):
                        continue  # the facing clue has no part in it
                    if fails(layout, *self._counted(near, far, one.masks)):
                        yield one

    def _refutes(self, near: int, far: int, masks: Masks, at: int, own: Mask) -> bool:
        return _is_refuted(self, near, self._facing(far), supposing(self.layout, masks, at, settled_symbol(own)))

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return self.refuted(near, self._facing(far), masks, lambda at, own: self._refutes(near, far, masks, at, own))

    def proves(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> bool:
        return all(self._refutes(near, far, masks, *target) for _, [target] in one_by_one(case, targets))

    def parts(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> list[tuple[Case, Cut]]:
        return one_by_one(case, targets)

    def words(self, scene: Scene, case: Case) -> Words:
        supposition, tried = trying(scene)
        if fails(self.layout, scene.near, tried.masks):
            why = capitalised(f"{supposition}, {failure(tried, scene.clue)}.")
            return scene.from_clue(why, range(scene.n), tried.skyline(miss_caption(tried, supposition)))
        why, after = min(self._tellings(tried), key=lambda telling: reading_cost(telling[0]))
        skylines = tried.skyline(capitalised(supposition)), after.skyline(miss_caption(after))
        words = scene.from_clue(f"{capitalised(supposition)}, {why}", range(scene.n), *skylines)
        where = f"Look at {scene.both_clues}." if self._facing(scene.far) else words.where
        return words._replace(where=where, clues=[scene.focus.near, after.focus.near])

    def _tellings(self, tried: Scene) -> Iterator[tuple[str, Scene]]:
        facing = self._facing(tried.far)
        clue = f"the clue {facing} facing it" if facing else "the clue"
        for forced in self.relays(tried.near, tried.far, tried.masks):
            claim, narrowed = _forced_words(tried, forced)
            opening = f"{tried.clue} {forced.tactic.premise(tried, forced.case)}"
            after = narrowed.reversed() if facing else narrowed
            yield f"{opening}: {claim}. Then {failure(after, clue)}.", after


def _forced_words(scene: Scene, forced: Forced) -> tuple[str, Scene]:
    if forced.height:
        places = homes(forced.masks, bit(forced.height))
        where = f"must be in {scene.named(*places, last='or')}" if places else "fits none of its places"
        claim = f"the {forced.height} {where}"
        at, symbols = places[0] if places else 0, (forced.height,) * len(places)
    else:
        at, symbols = forced.at, symbols_in(forced.masks[forced.at])
        claim = f"{scene.named(at)} must be {any_of(symbols)}" if symbols else f"no mark of {scene.named(at)} fits"
    after = scene.narrowed(forced.masks)
    return claim, after.supposing(at, symbols[0]) if len(symbols) == 1 else after


class BothEnds(OneClueTwice):
    def cases(self, near: int, far: int, masks: Masks) -> list[Case]:
        return [()] if far else []

    def _facing(self, far: int) -> int:
        return far
