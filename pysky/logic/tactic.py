"""The form of a technique.

A tactic is made for one layout. It reads the candidates of one focus, whose cells it numbers from 0, as `at`.
`cases` lists the patterns worth trying, `cut` says what one of them proves, and `words` tells why.

`proves` is asked again on boards with earlier steps left out, and that is how a hint learns which of them it needs.
It runs `cut`, which must therefore check everything that it relies on.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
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
    says_what_is_left = False  # in a cell, where another's conclusion says what has gone
    says_where_heights_go = False  # so that it may place one that has a single cell left

    def __init__(self, layout: Layout, technique: Technique) -> None:
        self.layout, self.technique, self.size = layout, technique, technique.size

    def holds(self) -> bool:
        """Whether it is sound, and of use, under the layout's rules."""
        return True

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

    def refuted(self, near: int, far: int, masks: Masks, refutes: Callable[[int, Mask], bool]) -> Cut:
        """The candidates that fail a test. Only those that the exact filter removes are worth testing."""
        kept = line_filter(self.layout)(near, far, masks) or (0,) * len(masks)
        suspects = [(at, mask & ~kept[at]) for at, mask in enumerate(masks) if mask != kept[at] and mask & (mask - 1)]
        failed = [(at, sum(own for own in map(bit, symbols_in(some)) if refutes(at, own))) for at, some in suspects]
        return removing(masks, failed)

    def effort(self, case: Case) -> int:
        """How much harder this case is to follow than the tactic's simplest."""
        return 0


def one_by_one(case: Case, targets: Cut) -> list[tuple[Case, Cut]]:
    return [(case, [(at, bit(symbol))]) for at, symbols in targets for symbol in symbols_in(symbols)]


def removing(masks: Masks, unwanted: Iterable[tuple[int, Mask]]) -> Cut:
    """Those of the unwanted symbols that are still candidates."""
    return [(at, lost) for at, symbols in unwanted if (lost := masks[at] & symbols)]


def keeping(masks: Masks, wanted: Iterable[Mask]) -> Cut:
    return [(at, lost) for at, kept in enumerate(wanted) if (lost := masks[at] & ~kept)]
