"""What a technique has to hand when it puts its argument into words.

Heights and clues are written in digits and counts in words, so that "three towers" is never taken for a height.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple

from pysky.logic.board import Fact, Focus, Masks, PencilBoard, homes, supposing
from pysky.logic.phrases import cells_named, cells_within, clauses
from pysky.logic.step import Lot, LotSight, Orders, Skyline, Step
from pysky.logic.tally import Tally, tally_of
from pysky.masks import PARK_BIT, Mask, bit, heights_in
from pysky.names import unit_name

_SIDES = ("above", "below", "left of", "right of")


class Words(NamedTuple):
    """An argument, without its conclusion, and its evidence."""

    why: str
    where: str
    cells: Sequence[int] = ()
    clues: Sequence[int] = ()
    orders: Orders | None = None
    chain: tuple[Step, ...] = ()
    skylines: tuple[Skyline, ...] = ()


class Scene:
    """The board just before a step, the focus that the step looks at, and the facts that it is to prove.

    `masks` and `symbols` are the focus's, with whatever the argument has supposed so far. An argument that would be
    too long is told with `brevity`: at 1 it keeps only its first side reason, at 2 none, and at 3 it gives a count
    without naming the towers. The marks show the rest.
    """

    def __init__(self, board: PencilBoard, focus: Focus, facts: tuple[Fact, ...], *, brevity: int = 0) -> None:
        self.board, self.focus, self.facts, self.brevity = board, focus, facts, brevity
        self.layout, self.n, self.tallest = board.layout, board.layout.size, board.layout.tallest
        self.near, self.far, self.masks = board.reading(focus)
        self.symbols = [board.cells[cell] for cell in focus.cells]
        self.targets = [(focus.cells.index(fact.cell), fact.symbol) for fact in facts if fact.placed == facts[0].placed]

    def reversed(self) -> "Scene":
        other = Scene(self.board, self.focus.reversed(), self.facts, brevity=self.brevity)
        other.masks, other.symbols = self.masks[::-1], self.symbols[::-1]
        return other

    def narrowed(self, masks: Masks) -> "Scene":
        other = copy(self)
        other.masks = masks
        return other

    def widened(self, masks: Masks) -> "Scene":
        other = self.narrowed(masks)
        other.symbols = [symbol if mask == bit(symbol) else 0 for symbol, mask in zip(self.symbols, masks, strict=True)]
        return other

    def supposing(self, at: int, symbol: int) -> "Scene":
        other = self.concluding(at, symbol)
        other.symbols = [*self.symbols[:at], symbol, *self.symbols[at + 1 :]]
        return other

    def concluding(self, at: int, symbol: int) -> "Scene":
        return self.narrowed(supposing(self.layout, self.masks, at, symbol))

    @property
    def tally(self) -> Tally:
        return tally_of(self.layout, self.masks)

    @property
    def unit(self) -> str:
        return str(unit_name(self.layout, self.focus.unit))

    @property
    def clue(self) -> str:
        """The near clue, as in "the clue 3 above column 2"."""
        return f"the clue {self.near} {_SIDES[self.focus.near // self.n]} {self.unit}"

    @property
    def both_clues(self) -> str:
        return f"the clues {self.near} and {self.far} at the ends of {self.unit}"

    def named(self, *ats: int, last: str = "and") -> str:
        """Cells of the unit, as in "columns 2 and 3"."""
        return cells_within(self.layout, self.focus.unit, self.cells(ats), last)

    def places(self, height: int, *, nearest: bool) -> str:
        """Where a height can stand, in words that follow "is": each place if few, or else the nearest or furthest."""
        ats = homes(self.masks, bit(height))
        if len(ats) <= 2:
            return f"in {self.named(*ats, last='or')}"
        return f"no nearer than {self.named(ats[0])}" if nearest else f"no further back than {self.named(ats[-1])}"

    def since(self, reasons: Sequence[str]) -> str:
        kept = reasons[: (len(reasons), 1, 0, 0)[self.brevity]]
        return f", since {clauses(kept)}" if kept else ""

    def named_in_full(self, *ats: int) -> str:
        return cells_named(self.n, self.cells(ats))

    def shared_kind(self, cell: int, peer: int) -> str:
        units_of = self.layout.units_of
        return next(self.layout.units[unit].kind for unit in units_of[cell] if unit in units_of[peer])

    def cells(self, ats: Iterable[int]) -> list[int]:
        return [self.focus.cells[at] for at in ats]

    def from_clue(self, why: str, ats: Iterable[int] = (), *skylines: Skyline) -> Words:
        """An argument that rests on the near clue and some cells of its line."""
        return Words(why, f"Look at {self.clue}.", self.cells(ats), [self.focus.near], skylines=skylines)

    def from_both_clues(self, why: str, ats: Iterable[int] = (), *skylines: Skyline) -> Words:
        clues = [self.focus.near, self.focus.far]
        return Words(why, f"Look at {self.both_clues}.", self.cells(ats), clues, skylines=skylines)

    def from_unit(self, why: str, ats: Iterable[int]) -> Words:
        return Words(why, f"Look at {self.unit}.", self.cells(ats))

    def skyline(self, caption: str, showing: Iterable[int] = (), heights: Mask = 0, *, only: bool = False) -> Skyline:
        """The line from the near clue. The argument adds cells and heights that must show, or that `only` may."""
        tally, lots = self.tally, []
        shown, sure = {*showing, *tally.sure_cells}, heights | tally.sure_heights
        for at, (cell, mask) in enumerate(zip(self.focus.cells, self.masks, strict=True)):
            sight: LotSight = "open" if tally.hopeful[at] & (sure if only else -1) else "hidden"
            if mask == PARK_BIT:
                sight = "park"
            elif at in shown or not mask & ~sure:
                sight = "shows"
            supposed = mask != self.board.masks[cell] and not mask & (mask - 1) and bool(self.symbols[at])
            lots.append(Lot(cell, tally.low(at), tally.high(at), sight, supposed))
        unplaced = tuple(height for height in heights_in(sure) if bit(height) not in self.masks)
        return Skyline(self.focus.near, self.near, caption, tuple(lots), unplaced)
