"""How far some techniques get on a puzzle that has a solution. It keeps no log, which suits the generator."""

from collections.abc import Iterable
from functools import cache, lru_cache
from operator import and_
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.board import Fact, Masks, PencilBoard, lone_symbols, used_up
from pysky.logic.ladder import rungs_through, screening_rung, tactics_for
from pysky.logic.tactic import Effect, Scope, Tactic
from pysky.logic.techniques.latin import LastHeight, LastPlace
from pysky.logic.techniques.lists import LineTrial
from pysky.masks import Mask, bit, settled_symbol, unsettled_symbols
from pysky.puzzle import Puzzle, build_puzzle
from pysky.solver import line_filter
from pysky.work import Work

Units = int  # a bit for each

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
    trials = [rung for rung, tactic in enumerate(tactics_for(layout)) if isinstance(tactic, LineTrial)]
    return Toolkit(layout, min([rungs_through(layout, level), *trials]))


@lru_cache(maxsize=4096)
def _after_singles(layout: Layout, masks: Masks) -> Masks:
    settled = used_up(layout, masks)
    lone = lone_symbols(layout, masks) & ~settled
    return tuple([(mask & lone or mask & ~settled) if mask & (mask - 1) else mask for mask in masks])


def _after_tactic(tactic: Tactic, near: int, far: int, masks: Masks) -> Masks:
    after = list(masks)
    for case in tactic.cases(near, far, masks):
        for at, symbols in tactic.conclusions(near, far, masks, case):
            after[at] &= symbols if tactic.effect is Effect.PLACES else ~symbols
    return tuple(after)


@lru_cache(maxsize=4096)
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


@cache
def _from_clue_alone(toolkit: Toolkit, clue: int) -> Masks:
    """What a clue leaves of an empty line. It is the same on every board, and saves several visits to the line."""
    return spread_in_line(toolkit, clue, 0, (toolkit.layout.all_symbols,) * toolkit.layout.size)


class Reach(NamedTuple):
    """Some clues, and the candidates at which a toolkit is stuck. Whatever is added, it goes on from there."""

    toolkit: Toolkit
    clues: tuple[int, ...]
    masks: Masks

    @property
    def solved(self) -> bool:
        return not unsettled_symbols(self.masks)

    def board(self) -> PencilBoard:
        return PencilBoard(self.toolkit.layout, self.clues, [*map(settled_symbol, self.masks)], [*self.masks])

    def bare_clues(self) -> Puzzle:
        """For the exact solver, which takes the masks in place of givens."""
        return build_puzzle(self.clues, None, self.toolkit.layout.rules)

    def showing(self, numbers: Iterable[tuple[int, int]]) -> Work["Reach"]:
        """With more givens and clues, each a spot and its number."""
        layout, clues, masks, changed = self.toolkit.layout, [*self.clues], [*self.masks], 0
        for spot, number in numbers:
            if number and spot < layout.area:
                changed |= _write(self.toolkit, masks, [spot], [bit(number)])
            elif number:
                clue = spot - layout.area
                clues[clue], cells = number, layout.clue_cells[clue]
                left = map(and_, [masks[cell] for cell in cells], _from_clue_alone(self.toolkit, number))
                changed |= 1 << layout.clue_line[clue] | _write(self.toolkit, masks, cells, left)
                yield None
        return (yield from _spread(self.toolkit, tuple(clues), masks, changed))

    def without(self, removals: Iterable[Fact]) -> Work["Reach"]:
        masks, changed = [*self.masks], 0
        for cell, symbol, _ in removals:
            changed |= _write(self.toolkit, masks, [cell], [masks[cell] & ~bit(symbol)])
        return _spread(self.toolkit, self.clues, masks, changed)

    def at_level(self, level: str) -> Work["Reach"]:
        layout = self.toolkit.layout
        return _spread(toolkit(layout, level), self.clues, [*self.masks], (1 << len(layout.units)) - 1)


def reach_of(toolkit: Toolkit, numbers: Iterable[tuple[int, int]]) -> Work[Reach]:
    layout = toolkit.layout
    return Reach(toolkit, (0,) * len(layout.clue_cells), (layout.all_symbols,) * layout.area).showing(numbers)


def _write(toolkit: Toolkit, masks: list[Mask], cells: Iterable[int], after: Iterable[Mask]) -> Units:
    """Returns the units that it changes."""
    changed = 0
    for cell, mask in zip(cells, after, strict=True):
        if masks[cell] != mask:
            masks[cell] = mask
            changed |= toolkit.units_through[cell]
    return changed


def _apply_singles(toolkit: Toolkit, masks: list[Mask], changed: Units) -> Units:
    """Follow some changes through, and return all the units that have then changed."""
    layout, waiting = toolkit.layout, changed
    while waiting:
        unit = waiting.bit_length() - 1
        waiting ^= 1 << unit
        before = layout.readers[unit](masks)
        if (after := _after_singles(layout, before)) != before:
            waiting |= _write(toolkit, masks, layout.units[unit].cells, after)
            changed |= waiting
    return changed


def _apply_board_tactics(toolkit: Toolkit, masks: list[Mask]) -> Units:
    before = tuple(masks)
    for tactic in toolkit.board_tactics if unsettled_symbols(masks) else ():
        if (after := _after_tactic(tactic, 0, 0, before)) != before:
            return _write(toolkit, masks, range(len(masks)), after)
    return 0


def _spread(toolkit: Toolkit, clues: tuple[int, ...], masks: list[Mask], changed: Units) -> Work[Reach]:
    """Apply the tactics until none has more to give."""
    layout, unit, visits = toolkit.layout, 0, 0
    waiting = _apply_singles(toolkit, masks, changed)
    while waiting:
        # Round and round the units, so that each has gathered changes before its turn.
        unit = ((waiting & ((1 << unit) - 1)) or waiting).bit_length() - 1
        waiting ^= 1 << unit
        if unsettled_symbols(before := layout.readers[unit](masks)):
            _, cells, ends = layout.units[unit]
            near, far = (clues[ends[0]], clues[ends[1]]) if ends else (0, 0)
            if (after := _after_line_tactics(toolkit, near, far, before)) != before:
                waiting |= _apply_singles(toolkit, masks, _write(toolkit, masks, cells, after))
            visits += 1
            if visits % _LINES_PER_YIELD == 0:
                yield None
        if not waiting:
            waiting = _apply_singles(toolkit, masks, _apply_board_tactics(toolkit, masks))
            yield None
    return Reach(toolkit, clues, tuple(masks))
