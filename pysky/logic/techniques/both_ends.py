"""Suppose a symbol in a cell, see what one clue then forces, and count for the clue that faces it."""

from collections.abc import Iterator
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.board import Masks, homes, supposing
from pysky.logic.phrases import any_of, reading_cost
from pysky.logic.recount.misses import miss_caption
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Tactic, Technique, one_by_one, removing
from pysky.logic.techniques.counting import fails, failure, trying
from pysky.logic.techniques.stairs import AllMustShow, BrokenStaircase, Staircase
from pysky.logic.techniques.tight import NothingElseShows, Tight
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
    lost = dict(cut)
    return tuple([mask & ~lost.get(at, 0) for at, mask in enumerate(masks)])


class BothEnds(Tactic):
    def __init__(self, layout: Layout, technique: Technique) -> None:
        super().__init__(layout, technique)
        self.tight = [kind(layout, technique) for kind in (NothingElseShows, Staircase, AllMustShow, BrokenStaircase)]

    def holds(self) -> bool:
        return not self.layout.rules.sums

    def _spoilers(self, near: int, far: int, masks: Masks) -> Iterator[Forced]:
        """Each thing that the near clue forces, with which the far clue fails."""
        layout = self.layout
        for tactic in () if fails(layout, near, masks) else self.tight:
            for case in tactic.cases(near, 0, masks):
                cut = tactic.cut(near, 0, masks, case)
                if not cut or not fails(layout, far, _without(masks, cut)[::-1]):
                    continue
                forced = [Forced(tactic, case, 0, one[0], _without(masks, [one])) for one in cut]
                for height in () if isinstance(tactic, Staircase) else heights_in(layout.all_heights):
                    if some := removing(masks, [(at, lost & bit(height)) for at, lost in cut]):
                        forced.append(Forced(tactic, case, height, -1, _without(masks, some)))
                yield from (
                    one for one in forced if fails(layout, far, one.masks[::-1]) and not fails(layout, near, one.masks)
                )

    def _refutes(self, near: int, far: int, masks: Masks, at: int, own: Mask) -> bool:
        return any(self._spoilers(near, far, supposing(self.layout, masks, at, settled_symbol(own))))

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return self.refuted(near, far, masks, lambda at, own: self._refutes(near, far, masks, at, own)) if far else []

    def proves(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> bool:
        return all(self._refutes(near, far, masks, *target) for _, [target] in one_by_one(case, targets))

    def in_full(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> Cut:
        return targets

    def parts(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> list[tuple[Case, Cut]]:
        return one_by_one(case, targets)

    def words(self, scene: Scene, case: Case) -> Words:
        supposition, tried = trying(scene)
        tellings = [_telling(tried, forced) for forced in self._spoilers(scene.near, scene.far, tried.masks)]
        why, after = min(tellings, key=lambda telling: reading_cost(telling[0]))
        return Words(
            f"{capitalised(supposition)}, {why}",
            f"Look at {scene.both_clues}.",
            scene.focus.cells,
            [scene.focus.near, scene.focus.far],
            skylines=(tried.skyline(capitalised(supposition)), after.skyline(miss_caption(after))),
        )


def _telling(tried: Scene, forced: Forced) -> tuple[str, Scene]:
    """The argument after its supposition, and its last scene, from the far clue."""
    after, places = tried.narrowed(forced.masks), homes(forced.masks, bit(forced.height))
    if forced.height:
        claim = f"the {forced.height} must be in {tried.named(*places, last='or')}"
        after = after.supposing(places[0], forced.height) if len(places) == 1 else after
    else:
        symbols = symbols_in(forced.masks[forced.at])
        claim = f"{tried.named(forced.at)} must be {any_of(symbols)}"
        after = after.supposing(forced.at, symbols[0]) if len(symbols) == 1 else after
    premise, ending = forced.tactic.premise(tried, forced.case), after.reversed()
    return f"{tried.clue} {premise}: {claim}. Then {failure(ending, f'the clue {tried.far} facing it')}.", ending
