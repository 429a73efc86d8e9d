"""The form of a technique.

A tactic is made for one layout. It reads the candidates of one focus, whose cells it numbers from 0, as `at`.
`cases` lists the patterns worth trying, `cut` says what one of them proves, and `words` tells why.

`proves` is asked again on boards with earlier steps left out, and that is how a hint learns which of them it needs.
It runs `cut`, which must therefore check everything that it relies on.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.board import Masks
from pysky.logic.scene import Scene, Words
from pysky.masks import Mask, bit, symbols_in
from pysky.rules import CLASSIC, Rules
from pysky.solver import line_filter

Case = tuple[int, ...]
Cut = list[tuple[int, Mask]]  # each at once, with the symbols to place or remove there

BROKEN: Cut = [(0, 0)]  # the cut of a contradiction
ONE_CASE: tuple[Case] = ((),)


class Scope(Enum):
    CLUE = auto()  # a line as one of its clues sees it
    UNIT = auto()
    BOARD = auto()


class Effect(Enum):
    PLACES = auto()
    REMOVES = auto()
    BREAKS = auto()


class Technique(NamedTuple):
    name: str
    level: str
    summary: str
    tactics: tuple[type["Tactic"], ...] = ()
    size: int = 0  # of its pattern, where several techniques share a tactic
    rules: Rules = CLASSIC  # those of its practice position


class Tactic(ABC):
    scope = Scope.CLUE
    effect = Effect.REMOVES
    needs: tuple[str, ...] = ()  # rules, of which one must hold for it to be of use
    unless: tuple[str, ...] = ()  # rules under which it is not sound
    says_what_is_left = False  # in a cell, where another's conclusion says what has gone
    says_where_heights_go = False  # so that it may place one that has a single cell left

    def __init__(self, layout: Layout, technique: Technique) -> None:
        self.layout, self.technique, self.size = layout, technique, technique.size

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return ONE_CASE

    @abstractmethod
    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut: ...

    @abstractmethod
    def words(self, scene: Scene, case: Case) -> Words: ...

    def proves(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> bool:
        cut = self.cut(near, far, masks, case)
        proved = dict(cut)
        return bool(cut) and all(not symbols & ~proved.get(at, 0) for at, symbols in targets)

    def parts(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> list[tuple[Case, Cut]]:
        """Some of a cut, in groups that one argument covers. Each is told as a step, and may have a case of its own."""
        return [(case, targets)]

    def in_full(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> Cut:
        """All that the argument for these targets proves."""
        return self.cut(near, far, masks, case)

    def effort(self, case: Case) -> int:
        """How much harder this case is to follow than the tactic's simplest."""
        return 0


class Supposition(Tactic):
    """It tries one candidate at a time, so each is an argument of its own, which proves nothing more."""

    def parts(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> list[tuple[Case, Cut]]:
        return [(case, [target]) for target in one_by_one(targets)]

    def in_full(self, near: int, far: int, masks: Masks, case: Case, targets: Cut) -> Cut:
        return targets

    def refuted(self, near: int, far: int, masks: Masks, case: Case) -> Cut:
        """The candidates against which it `proves`. Only those that the exact filter removes are worth trying."""
        kept = line_filter(self.layout)(near, far, masks) or (0,) * len(masks)
        suspects = [(at, mask & ~kept[at]) for at, mask in enumerate(masks) if mask != kept[at] and mask & (mask - 1)]
        return merged(one for one in one_by_one(suspects) if self.proves(near, far, masks, case, [one]))


def one_by_one(cut: Cut) -> Cut:
    return [(at, bit(symbol)) for at, symbols in cut for symbol in symbols_in(symbols)]


def merged(targets: Iterable[tuple[int, Mask]]) -> Cut:
    by_cell: dict[int, Mask] = {}
    for at, symbols in targets:
        by_cell[at] = by_cell.get(at, 0) | symbols
    return list(by_cell.items())


def after_cut(masks: Masks, cut: Cut) -> Masks:
    lost = dict(cut)
    return tuple([mask & ~lost.get(at, 0) for at, mask in enumerate(masks)])


def removing(masks: Masks, unwanted: Iterable[tuple[int, Mask]]) -> Cut:
    """Those of the unwanted symbols that are still candidates."""
    return [(at, lost) for at, symbols in unwanted if (lost := masks[at] & symbols)]


def keeping(masks: Masks, wanted: Iterable[Mask]) -> Cut:
    return [(at, lost) for at, kept in enumerate(wanted) if (lost := masks[at] & ~kept)]
