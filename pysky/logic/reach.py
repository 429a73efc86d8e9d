"""How far some techniques get on a puzzle that has a solution. It keeps no log, which suits the generator."""

from collections.abc import Iterable
from functools import cache, lru_cache

from pysky.layout import Layout
from pysky.logic.board import Masks
from pysky.logic.ladder import rungs_through, screening_rung, tactics_for
from pysky.logic.tactic import Effect, Scope, Tactic
from pysky.logic.techniques.latin import LastHeight, LastPlace, lone_symbols, used_up
from pysky.logic.techniques.lists import LineTrial
from pysky.masks import PARK_BIT, Mask, bit
from pysky.solver import line_filter
from pysky.work import Work

_LINES_PER_YIELD = 8
_SINGLES = (LastHeight, LastPlace)


class Toolkit:
    """The ladder below some rung, sorted for speed. The two singles are always among its tactics."""

    def __init__(self, layout: Layout, limit: int) -> None:
        ladder = tactics_for(layout)
        useful = [one for one in ladder[:limit] if one.effect is not Effect.BREAKS and type(one) not in _SINGLES]
        self.layout, self.screened = layout, limit > screening_rung(layout)
        self.units_through = [sum(1 << unit for unit in units) for units in layout.units_of]
        self.line_tactics = [tactic for tactic in useful if tactic.scope is not Scope.BOARD]
        self.board_tactics = [tactic for tactic in useful if tactic.scope is Scope.BOARD]


@cache
def toolkit(layout: Layout, level: str) -> Toolkit:
    """A level's tactics, short of the line trial: our own puzzles never ask for a list too long to write down."""
    trial = [type(tactic) for tactic in tactics_for(layout)].index(LineTrial)
    return Toolkit(layout, min(rungs_through(layout, level), trial))


@lru_cache(maxsize=8192)
def _after_singles(layout: Layout, masks: Masks) -> Masks:
    settled = used_up(layout, masks)
    lone = lone_symbols(layout, masks) & ~settled
    return tuple([(mask & lone or mask & ~settled) if mask & (mask - 1) else mask for mask in masks])


def _after_tactic(tactic: Tactic, near: int, far: int, masks: Masks) -> Masks:
    after = list(masks)
    for case in tactic.cases(near, far, masks):
        for at, symbols in tactic.cut(near, far, masks, case):
            after[at] &= symbols if tactic.effect is Effect.PLACES else ~symbols
    return tuple(after)


@lru_cache(maxsize=8192)
def _after_line_tactics(toolkit: Toolkit, near: int, far: int, masks: Masks) -> Masks:
    """A line's candidates after the first tactic that changes them."""
    if toolkit.screened and line_filter(toolkit.layout)(near, far, masks) == masks:
        return masks
    for tactic in toolkit.line_tactics:
        after = _after_tactic(tactic, near, far, masks) if near or tactic.scope is Scope.UNIT else masks
        if far and tactic.scope is Scope.CLUE:
            after = _after_tactic(tactic, far, near, after[::-1])[::-1]
        if after != masks:
            return after
    return masks


def spread_in_line(toolkit: Toolkit, near: int, far: int, masks: Masks) -> Masks:
    """A line's candidates once the toolkit has no more to give within it."""
    while True:
        after = _after_singles(toolkit.layout, masks)
        if after == masks and (after := _after_line_tactics(toolkit, near, far, masks)) == masks:
            return masks
        masks = after


class Reach:
    """Clues and candidates, to which more clues and givens can be added without starting again."""

    def __init__(self, toolkit: Toolkit, clues: Iterable[int], masks: Iterable[Mask] = ()) -> None:
        self.toolkit, self.clues = toolkit, list(clues)
        layout = self.layout = toolkit.layout
        self.masks = list(masks) or [layout.all_symbols] * layout.area
        # Sets of units, a bit each, that the singles and the other tactics have yet to see.
        self._for_singles = self._for_tactics = (1 << len(layout.units)) - 1

    def copy(self) -> "Reach":
        other = Reach(self.toolkit, self.clues, self.masks)
        other._for_singles, other._for_tactics = self._for_singles, self._for_tactics
        return other

    @property
    def solved(self) -> bool:
        return not any(mask & (mask - 1) for mask in self.masks)

    def add_clue(self, clue: int, value: int) -> None:
        self.clues[clue] = value
        self._for_tactics |= 1 << self.layout.clue_line[clue]

    def add_given(self, cell: int, symbol: int) -> None:
        self.narrow(cell, bit(symbol))

    def narrow(self, cell: int, mask: Mask) -> None:
        self._write([cell], [mask])

    def _write(self, cells: Iterable[int], after: Iterable[Mask]) -> None:
        masks, units_through, touched = self.masks, self.toolkit.units_through, 0
        for cell, mask in zip(cells, after, strict=True):
            if masks[cell] != mask:
                masks[cell] = mask
                touched |= units_through[cell]
        self._for_singles |= touched
        self._for_tactics |= touched

    def spread(self) -> Work[None]:
        """Apply the tactics until none has more to give."""
        layout, unit, visits = self.layout, 0, 0
        full = layout.all_heights + layout.parks * PARK_BIT
        while self._for_tactics:
            self._apply_singles()
            # Round and round the units, so that each has gathered changes before its turn.
            unit = ((self._for_tactics & ((1 << unit) - 1)) or self._for_tactics).bit_length() - 1
            self._for_tactics ^= 1 << unit
            if sum(before := layout.readers[unit](self.masks)) != full:
                ends = layout.units[unit].clues
                near, far = (self.clues[ends[0]], self.clues[ends[1]]) if ends else (0, 0)
                if (after := _after_line_tactics(self.toolkit, near, far, before)) != before:
                    self._write(layout.units[unit].cells, after)
                visits += 1
                if visits % _LINES_PER_YIELD == 0:
                    yield None
            if not self._for_tactics:
                self._apply_board_tactics()
                yield None

    def _apply_singles(self) -> None:
        layout = self.layout
        while self._for_singles:
            unit = self._for_singles.bit_length() - 1
            self._for_singles ^= 1 << unit
            before = layout.readers[unit](self.masks)
            if (after := _after_singles(layout, before)) != before:
                self._write(layout.units[unit].cells, after)

    def _apply_board_tactics(self) -> None:
        before = tuple(self.masks)
        for tactic in () if self.solved else self.toolkit.board_tactics:
            if (after := _after_tactic(tactic, 0, 0, before)) != before:
                self._write(range(len(after)), after)
                return
