"""How far some techniques get on a puzzle that has a solution. It keeps no log, which suits the generator."""

from collections.abc import Iterable
from functools import lru_cache

from pysky.logic.board import Masks
from pysky.logic.rule import Effect, Rule, Scope
from pysky.logic.techniques.latin import LastHeight, LastPlace, lone_heights
from pysky.masks import Mask, bit, every_height
from pysky.puzzle import cell_lines, clue_line, line_cells, line_clues
from pysky.solver import filter_line
from pysky.work import Work

_LINES_PER_YIELD = 8


class Toolkit:
    """Some rules, sorted for speed. The two singles are always among them."""

    def __init__(self, rules: Iterable[Rule], *, screened: bool) -> None:
        """`screened` asks the exact filter first whether a line has anything to give. It pays with costly rules."""
        useful = [
            rule for rule in rules if rule.effect is not Effect.BREAKS and not isinstance(rule, LastHeight | LastPlace)
        ]
        self.screened = screened
        self.line_rules = [rule for rule in useful if rule.scope is not Scope.BOARD]
        self.board_rules = [rule for rule in useful if rule.scope is Scope.BOARD]


def _after_singles(masks: Masks) -> Masks:
    settled = 0
    for mask in masks:
        if not mask & (mask - 1):
            settled |= mask
    lone = lone_heights(masks) & ~settled
    return tuple([(mask & lone or mask & ~settled) if mask & (mask - 1) else mask for mask in masks])


def _after_rule(rule: Rule, near: int, far: int, masks: Masks) -> Masks:
    after = list(masks)
    for case in rule.cases(near, far, masks):
        for at, heights in rule.cut(near, far, masks, case):
            after[at] &= heights if rule.effect is Effect.PLACES else ~heights
    return tuple(after)


@lru_cache(maxsize=8192)
def _after_line_rules(toolkit: Toolkit, near: int, far: int, masks: Masks) -> Masks:
    """A line's candidates after the first rule that changes them."""
    if toolkit.screened and filter_line(near, far, masks) == masks:
        return masks
    for rule in toolkit.line_rules:
        after = _after_rule(rule, near, far, masks) if near or rule.scope is Scope.LINE else masks
        if far and rule.scope is Scope.CLUE:
            after = _after_rule(rule, far, near, after[::-1])[::-1]
        if after != masks:
            return after
    return masks


class Reach:
    """Clues and candidates, to which more clues and givens can be added without starting again."""

    def __init__(self, toolkit: Toolkit, clues: Iterable[int], masks: Iterable[Mask] = ()) -> None:
        self.toolkit, self.clues = toolkit, list(clues)
        n = self.n = len(self.clues) // 4
        self.masks = list(masks) or [every_height(n)] * (n * n)
        # Sets of lines, a bit each, that the singles and the other rules have yet to see.
        self._for_singles = self._for_rules = (1 << 2 * n) - 1

    def copy(self) -> "Reach":
        other = Reach(self.toolkit, self.clues, self.masks)
        other._for_singles, other._for_rules = self._for_singles, self._for_rules
        return other

    @property
    def solved(self) -> bool:
        return not any(mask & (mask - 1) for mask in self.masks)

    def add_clue(self, clue: int, value: int) -> None:
        self.clues[clue] = value
        self._for_rules |= 1 << clue_line(self.n, clue)

    def add_given(self, cell: int, height: int) -> None:
        self.narrow(cell, bit(height))

    def narrow(self, cell: int, mask: Mask) -> None:
        if self.masks[cell] != mask:
            self.masks[cell] = mask
            row, column = cell_lines(self.n, cell)
            self._for_singles |= 1 << row | 1 << column
            self._for_rules |= 1 << row | 1 << column

    def spread(self) -> Work[None]:
        """Apply the rules until none has more to give."""
        n, masks, line, visits = self.n, self.masks, 0, 0
        while self._for_singles or self._for_rules:
            singles = bool(self._for_singles)
            if singles:
                chosen = self._for_singles.bit_length() - 1
                self._for_singles ^= 1 << chosen
            else:  # round and round the lines, so that each has gathered changes before its turn
                line = chosen = ((self._for_rules & ((1 << line) - 1)) or self._for_rules).bit_length() - 1
                self._for_rules ^= 1 << chosen
            before = tuple(masks[chosen * n : chosen * n + n] if chosen < n else masks[chosen - n :: n])
            if singles:
                after = _after_singles(before)
            elif sum(before) == every_height(n):
                after = before
            else:
                near, far = line_clues(n, chosen)
                after = _after_line_rules(self.toolkit, self.clues[near], self.clues[far], before)
                visits += 1
                if visits % _LINES_PER_YIELD == 0:
                    yield None
            if after != before:
                for cell, old, new in zip(line_cells(n, chosen), before, after, strict=True):
                    if old != new:
                        self.narrow(cell, new)
            if not self._for_singles and not self._for_rules:
                self._apply_board_rules()
                yield None

    def _apply_board_rules(self) -> None:
        before = tuple(self.masks)
        for rule in self.toolkit.board_rules:
            if (after := _after_rule(rule, 0, 0, before)) != before:
                for cell, mask in enumerate(after):
                    self.narrow(cell, mask)
                return
