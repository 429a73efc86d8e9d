"""Suppose a symbol in a cell, see what one clue then forces, and count for the clue that faces it.

Between a 2 and a 2 on a 5×5, suppose a 1 first. The near clue then needs the 5 second, and the far clue needs the 4
last, to hide the rest. If the last cell cannot be 4, the first is not 1.
"""

from collections.abc import Iterator
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.arguments.refuting import fails, refutation, trial
from pysky.logic.arguments.strain import strain
from pysky.logic.board import Masks, places_with, supposing
from pysky.logic.reasons.trials import LeftIn, LeftWith
from pysky.logic.scene import Scene, Thought
from pysky.logic.tactic import (
    Case,
    Conclusions,
    Supposition,
    Tactic,
    Technique,
    after_removing,
    one_by_one,
    removing,
)
from pysky.logic.techniques.exact_count import NothingElseShows
from pysky.logic.techniques.stairs import AllMustShow, BrokenStaircase, Staircase
from pysky.masks import bit, heights_in, settled_symbol, symbols_in


class Forcing(NamedTuple):
    """What the near clue forces, by some tactic. Its removals are all of one `height`, or else all from one cell."""

    tactic: Tactic
    case: Case
    removals: Conclusions
    height: int = 0


class BothEnds(Supposition):
    def __init__(self, layout: Layout, technique: Technique) -> None:
        super().__init__(layout, technique)
        kinds = (NothingElseShows, Staircase, AllMustShow, BrokenStaircase)
        self.forcers: list[Tactic] = [kind(layout, technique) for kind in kinds]

    def _spoilers(self, near: int, far: int, masks: Masks) -> Iterator[Forcing]:
        """Yield each thing that the near clue forces and that makes the far clue fail."""
        layout = self.layout
        if fails(layout, near, masks):
            return
        for tactic in self.forcers:
            for case in tactic.cases(near, 0, masks):
                removals = tactic.conclusions(near, 0, masks, case)
                if not removals or not fails(layout, far, after_removing(masks, removals)[::-1]):
                    continue
                forcings = [Forcing(tactic, case, [removal]) for removal in removals]
                for height in () if isinstance(tactic, Staircase) else heights_in(layout.all_heights):
                    if some := removing(masks, [(at, lost & bit(height)) for at, lost in removals]):
                        forcings.append(Forcing(tactic, case, some, height))
                for forcing in forcings:
                    after = after_removing(masks, forcing.removals)
                    if fails(layout, far, after[::-1]) and not fails(layout, near, after):
                        yield forcing

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        return self.refuted(near, far, masks, case) if far else []

    def proves(self, near: int, far: int, masks: Masks, case: None, targets: Conclusions) -> bool:
        supposed = (supposing(self.layout, masks, at, settled_symbol(symbol)) for at, symbol in one_by_one(targets))
        return all(any(self._spoilers(near, far, tried)) for tried in supposed)

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        [(at, symbol)] = scene.targets
        tried, (opening, *direct) = scene.supposing(at, symbol), trial(scene, at, symbol)
        arguments = [_by_forcing(tried, forcing) for forcing in self._spoilers(scene.near, scene.far, tried.masks)]
        if not scene.textbook:
            arguments.append(direct)
        return [opening, *min(arguments, key=strain)]


def _by_forcing(tried: Scene, forcing: Forcing) -> list[Thought]:
    """Argue what the near clue forces, and then that the far clue fails."""
    forced = tried.proving(tried.focus.facts(forcing.removals, placed=False))
    after = tried.with_masks(after_removing(tried.masks, forcing.removals))
    outcome: LeftIn | LeftWith
    if forcing.height:
        outcome = LeftIn(forcing.height, places := places_with(after.masks, bit(forcing.height)))
        if len(places) == 1:
            after = after.supposing(places[0], forcing.height)
    else:
        [(at, _)] = forcing.removals
        outcome = LeftWith(at, symbols := symbols_in(after.masks[at]))
        if len(symbols) == 1:
            after = after.supposing(at, symbols[0])
    ending = refutation(after.reversed(), near_only=True)
    return [*forcing.tactic.reasons(forced, forcing.case), after.from_clue(outcome), *ending]
