"""Suppose a symbol in a cell, see what one clue then forces, and count for the clue that faces it."""

from collections.abc import Iterator
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.board import Masks, homes, supposing
from pysky.logic.phrases import any_of, reading_cost
from pysky.logic.recount.misses import miss_caption
from pysky.logic.scene import Scene, Words
from pysky.logic.tactic import Case, Cut, Supposition, Technique, after_cut, one_by_one, removing
from pysky.logic.techniques.counting import fails, failure, trying
from pysky.logic.techniques.stairs import AllMustShow, BrokenStaircase, Staircase
from pysky.logic.techniques.tight import NothingElseShows, Tight
from pysky.masks import bit, heights_in, settled_symbol, symbols_in
from pysky.names import capitalised


class Forced(NamedTuple):
    """What a clue forces on one height, or else on one cell; and the line after it."""

    tactic: Tight
    case: Case
    height: int
    at: int
    masks: Masks


class BothEnds(Supposition):
    unless = ("sums",)

    def __init__(self, layout: Layout, technique: Technique) -> None:
        super().__init__(layout, technique)
        self.tight = [kind(layout, technique) for kind in (NothingElseShows, Staircase, AllMustShow, BrokenStaircase)]

    def _spoilers(self, near: int, far: int, masks: Masks) -> Iterator[Forced]:
        """Each thing that the near clue forces, with which the far clue fails."""
        layout = self.layout
        for tactic in () if fails(layout, near, masks) else self.tight:
            for case in tactic.cases(near, 0, masks):
                cut = tactic.cut(near, 0, masks, case)
                if not cut or not fails(layout, far, after_cut(masks, cut)[::-1]):
                    continue
                forced = [Forced(tactic, case, 0, one[0], after_cut(masks, [one])) for one in cut]
                for height in () if isinstance(tactic, Staircase) else heights_in(layout.all_heights):
                    if some := removing(masks, [(at, lost & bit(height)) for at, lost in cut]):
                        forced.append(Forced(tactic, case, height, -1, after_cut(masks, some)))
                yield from (
                    one for one in forced if fails(layout, far, one.masks[::-1]) and not fails(layout, near, one.masks)
                )

    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        return self.refuted(near, far, masks, case) if far else []

    def proves(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> bool:
        supposed = (supposing(self.layout, masks, at, settled_symbol(own)) for at, own in one_by_one(targets))
        return all(any(self._spoilers(near, far, tried)) for tried in supposed)

    def words(self, scene: Scene, case: Case) -> Words:
        supposition, tried = trying(scene)
        tellings = [_telling(tried, forced) for forced in self._spoilers(scene.near, scene.far, tried.masks)]
        why, after = min(tellings, key=lambda telling: reading_cost(telling[0]))
        skylines = tried.skyline(capitalised(supposition)), after.skyline(miss_caption(after))
        return scene.from_both_clues(f"{capitalised(supposition)}, {why}", range(scene.n), *skylines)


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
