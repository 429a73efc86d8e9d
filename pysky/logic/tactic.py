"""The form of a technique.

A tactic is made for one layout, and reads the candidates of one focus. Take a naked pair in the row 12, 12, 134, 34:

    cases        lists the patterns worth trying: here the cells 0 and 1.
    conclusions  says what one of them proves: cell 2 loses the 1.
    reasons      says why: the cells 0 and 1 use up the heights 1 and 2.

A hint learns which earlier steps it needs by asking `proves` again on boards that lack them. That runs `conclusions`,
which must therefore check everything that it relies on.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from pysky.layout import Layout
from pysky.logic.board import Masks
from pysky.logic.scene import Scene, Thought
from pysky.masks import Mask, bit, symbols_in
from pysky.rules import Rules
from pysky.solver import line_filter

# Each tactic has its own type of case. One that has only one pattern uses None.
Case: TypeAlias = Any
# Some cells of the focus, each named once, with the symbols to place or to remove there.
Conclusions = list[tuple[int, Mask]]
# Some conclusions in groups, each with the case that argues it.
Parts = list[tuple[Case, Conclusions]]

# What a tactic concludes when it has found a contradiction.
BROKEN: Conclusions = [(0, 0)]


class Scope(Enum):
    CLUE = auto()  # a line as one of its clues sees it
    UNIT = auto()
    BOARD = auto()


class Effect(Enum):
    PLACES = auto()
    REMOVES = auto()
    BREAKS = auto()


class Technique(NamedTuple):
    """A rung of the ladder. Its `id` never changes, since links and saved progress name its lesson by it."""

    id: str
    level: str
    tactics: tuple[type["Tactic"], ...] = ()
    # The rule words under which it is sound. It is switched off by any other.
    sound_under: tuple[str, ...] = ()
    # If there are any, it is of use only where one of these rule words holds.
    needs: tuple[str, ...] = ()
    # The size of its pattern, where several techniques share a tactic.
    size: int = 0

    @property
    def rules(self) -> Rules:
        """The simplest rules under which it is of use."""
        return Rules(self.needs[:1])

    def suits(self, rules: Rules) -> bool:
        is_of_use = not self.needs or any(word in rules for word in self.needs)
        return is_of_use and all(word in self.sound_under for word in rules)


class Tactic(ABC):
    scope = Scope.CLUE
    effect = Effect.REMOVES
    # Whether its argument shows what is left in a cell, rather than what has gone. It may then place a last height.
    says_what_is_left = False
    # Whether its argument shows where a height can go. It may then place a height that has one cell left.
    says_where_heights_go = False

    def __init__(self, layout: Layout, technique: Technique) -> None:
        self.layout, self.technique, self.size = layout, technique, technique.size

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return (None,)

    @abstractmethod
    def conclusions(self, near: int, far: int, masks: Masks, case: Case) -> Conclusions: ...

    @abstractmethod
    def reasons(self, scene: Scene, case: Case) -> list[Thought]:
        """The argument for the scene's targets, without its conclusion."""

    def proves(self, near: int, far: int, masks: Masks, case: Case, targets: Conclusions) -> bool:
        proved = dict(self.conclusions(near, far, masks, case))
        return bool(proved) and all(not symbols & ~proved.get(at, 0) for at, symbols in targets)

    def parts(self, near: int, far: int, masks: Masks, case: Case, targets: Conclusions) -> Parts:
        """Split the targets into groups that one argument covers. Each becomes a step, and may have its own case."""
        return [(case, targets)]

    def in_full(self, scene: Scene, case: Case, targets: Conclusions) -> Conclusions:
        """Return all that the argument for these targets proves."""
        return self.conclusions(scene.near, scene.far, scene.masks, case)

    def effort(self, case: Case) -> int:
        """Say how much harder this case is to follow than the tactic's simplest."""
        return 0


class Supposition(Tactic):
    """A tactic that tries one candidate at a time. Each try is an argument of its own, which proves nothing more."""

    def parts(self, near: int, far: int, masks: Masks, case: Case, targets: Conclusions) -> Parts:
        return [(case, [target]) for target in one_by_one(targets)]

    def in_full(self, scene: Scene, case: Case, targets: Conclusions) -> Conclusions:
        return targets

    def refuted(self, near: int, far: int, masks: Masks, case: Case) -> Conclusions:
        """Find the candidates that it `proves` wrong. Only those that the exact filter removes are worth trying."""
        kept = line_filter(self.layout)(near, far, masks) or (0,) * len(masks)
        suspects = [(at, mask & ~kept[at]) for at, mask in enumerate(masks) if mask != kept[at] and mask & (mask - 1)]
        return merged(one for one in one_by_one(suspects) if self.proves(near, far, masks, case, [one]))


def one_by_one(conclusions: Conclusions) -> Conclusions:
    """List each symbol of each cell by itself. `merged` undoes this."""
    return [(at, bit(symbol)) for at, symbols in conclusions for symbol in symbols_in(symbols)]


def by_symbol(conclusions: Conclusions) -> list[Conclusions]:
    """Split some conclusions into a part for each symbol."""
    parts: dict[Mask, Conclusions] = {}
    for at, symbol in one_by_one(conclusions):
        parts.setdefault(symbol, []).append((at, symbol))
    return list(parts.values())


def merged(targets: Iterable[tuple[int, Mask]]) -> Conclusions:
    by_cell: dict[int, Mask] = {}
    for at, symbols in targets:
        by_cell[at] = by_cell.get(at, 0) | symbols
    return list(by_cell.items())


def after_removing(masks: Masks, removals: Conclusions) -> Masks:
    lost = dict(removals)
    return tuple([mask & ~lost.get(at, 0) for at, mask in enumerate(masks)])


def removing(masks: Masks, unwanted: Iterable[tuple[int, Mask]]) -> Conclusions:
    """Return those of the unwanted symbols that are still candidates."""
    return [(at, lost) for at, symbols in unwanted if (lost := masks[at] & symbols)]


def keeping(masks: Masks, wanted: Iterable[Mask]) -> Conclusions:
    """Return the removals that leave each cell with only its wanted symbols."""
    return [(at, lost) for at, kept in enumerate(wanted) if (lost := masks[at] & ~kept)]
