"""The form of a technique.

A tactic is made for one layout. It reads the candidates of one focus, whose cells it numbers from 0, as `at`.
`cases` lists the patterns worth trying, `cut` says what one of them proves, and `words` tells why.

`cut` must check everything that it relies on, and prove no less when candidates go. It is run again on boards with
earlier steps left out, and that is how a hint learns which of them it needs.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.board import Fact, Masks
from pysky.logic.scene import Scene, Words
from pysky.masks import Mask

Case = tuple[int, ...]
Cut = list[tuple[int, Mask]]  # at, and the heights to place or remove there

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


class Tactic(ABC):
    scope = Scope.CLUE
    effect = Effect.REMOVES

    def __init__(self, layout: Layout, technique: Technique) -> None:
        self.layout, self.technique, self.size = layout, technique, technique.size

    def holds(self) -> bool:
        """Whether it is sound under the layout's rules."""
        return not self.layout.rules

    def cases(self, near: int, far: int, masks: Masks) -> Iterable[Case]:
        return ONE_CASE

    @abstractmethod
    def cut(self, near: int, far: int, masks: Masks, case: Case) -> Cut: ...

    @abstractmethod
    def words(self, scene: Scene, case: Case) -> Words: ...

    def parts(self, facts: tuple[Fact, ...]) -> list[tuple[Fact, ...]]:
        """The facts in groups that one argument covers. Each group is told as a step."""
        return [facts]

    def effort(self, case: Case) -> int:
        """How much harder this case is to follow than the tactic's simplest."""
        return 0


def removing(masks: Masks, unwanted: Iterable[tuple[int, Mask]]) -> Cut:
    """Those of the unwanted heights that are still candidates."""
    return [(at, lost) for at, heights in unwanted if (lost := masks[at] & heights)]


def keeping(masks: Masks, wanted: Iterable[Mask]) -> Cut:
    return [(at, lost) for at, kept in enumerate(wanted) if (lost := masks[at] & ~kept)]
