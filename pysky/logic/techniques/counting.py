"""Suppose a symbol in a cell, follow it a little way along its line, and count. Under a 2 on a 5×5:

Count so far       In 1234, 3, 124, 5, 124, a 2 first would show the 2, the 3 and the 5. So it is not 2.
Fill in and count  In 3, 124, 124, 5, 14, a 1 last would leave the 4 in front of the 5, and show three.
"""

from collections.abc import Iterator
from functools import lru_cache

from pysky.layout import Layout
from pysky.logic.arguments.refuting import fails, refutation
from pysky.logic.board import Masks, is_single, lone_symbols, supposing, used_up
from pysky.logic.reasons.trials import Forced, Suppose, SupposeAndFill
from pysky.logic.scene import Scene, Thought
from pysky.logic.tactic import BROKEN, Conclusions, Effect, Parts, Supposition, Tactic, one_by_one
from pysky.logic.tally import tally_of
from pysky.masks import Mask, bit, heights_in, settled_symbol, symbols_in, union


def _filled_in(layout: Layout, masks: Masks) -> Masks:
    while all(masks) and (after := next(_after_one_fill(layout, masks), None)):
        masks = after
    return masks


def _after_one_fill(layout: Layout, masks: Masks) -> Iterator[Masks]:
    """Yield the line after each last height or last place that would change it."""
    lone, used = lone_symbols(layout, masks), used_up(layout, masks)
    for at, mask in enumerate(masks):
        for symbol in symbols_in(mask & used if is_single(mask) else mask & lone):
            if (after := supposing(layout, masks, at, symbol)) != masks:
                yield after


@lru_cache(maxsize=1024)
def _fills_to_failure(layout: Layout, clue: int, masks: Masks, most: int) -> int | None:
    """The fewest last heights and last places after which the line fails; None if that takes more than `most`."""
    if fails(layout, clue, masks):
        return 0
    reached = {masks} if most and fails(layout, clue, _filled_in(layout, masks)) else set()
    for fills in range(1, most + 1):
        reached = {after for before in reached for after in _after_one_fill(layout, before)}
        if any(fails(layout, clue, after) for after in reached):
            return fills
    return None


def _tried(layout: Layout, masks: Masks, targets: Conclusions) -> Masks:
    """A line once one of the targets is supposed. They are some symbols in one cell, or one height in some cells."""
    at, symbols = targets[0]
    if len(targets) > 1:
        places = dict(targets)
        return tuple([mask if at in places else mask & ~symbols for at, mask in enumerate(masks)])
    if is_single(symbols):
        return supposing(layout, masks, at, settled_symbol(symbols))
    return (*masks[:at], symbols, *masks[at + 1 :])


class CountSoFar(Supposition):
    """A case is how many cells are filled in before the count. The technique's size is the most that may be."""

    def _fills(self, near: int, masks: Masks, targets: Conclusions, most: int) -> int | None:
        return _fills_to_failure(self.layout, near, _tried(self.layout, masks, targets), most)

    def cases(self, near: int, far: int, masks: Masks) -> list[int]:
        return [self.size]

    def conclusions(self, near: int, far: int, masks: Masks, case: int) -> Conclusions:
        return self.refuted(near, 0, masks, case)

    def proves(self, near: int, far: int, masks: Masks, case: int, targets: Conclusions) -> bool:
        return self._fills(near, masks, targets, case) is not None

    def parts(self, near: int, far: int, masks: Masks, case: int, targets: Conclusions) -> Parts:
        groups: list[Conclusions] = []
        for at, symbol in one_by_one(targets):
            for group in groups:
                if (joined := _joined(group, at, symbol)) and self.proves(near, far, masks, case, joined):
                    group[:] = joined
                    break
            else:
                groups.append([(at, symbol)])
        return [(self._fills(near, masks, group, case) or 0, group) for group in groups]

    def effort(self, case: int) -> int:
        return case

    def reasons(self, scene: Scene, case: int) -> list[Thought]:
        places, symbols = sorted({at for at, _ in scene.targets}), union(bit(one) for _, one in scene.targets)
        if len(scene.targets) == 1:
            tried = scene.supposing(*scene.targets[0])
        else:
            tried = scene.with_masks(_tried(self.layout, scene.masks, [(at, symbols) for at in places]))
        first, *rest = refutation(tried, near_only=True)
        if isinstance(first.reason, Forced) and len(first.reason.fills) == len(places) == 1:
            return [first.scene.from_clue(SupposeAndFill(symbols_in(symbols), places[0], first.reason.fills[0])), *rest]
        return [tried.from_clue(Suppose(symbols_in(symbols), places)), first, *rest]


def _joined(group: Conclusions, at: int, symbol: Mask) -> Conclusions | None:
    """The group with one more candidate, if it is still one cell or still one height."""
    if len(group) == 1 and group[0][0] == at:
        return [(at, group[0][1] | symbol)]
    if heights_in(symbol) and all(symbols == symbol for _, symbols in group):
        return [*group, (at, symbol)]
    return None


class WrongCount(Tactic):
    effect = Effect.BREAKS

    def conclusions(self, near: int, far: int, masks: Masks, case: None) -> Conclusions:
        return BROKEN if tally_of(self.layout, masks).miss(near) else []

    def reasons(self, scene: Scene, case: None) -> list[Thought]:
        return refutation(scene, near_only=True)
