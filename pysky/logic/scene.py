"""The board as an argument has it, and the thoughts that the argument is made of."""

from collections.abc import Sequence
from copy import copy
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeVar

from pysky.logic.board import Fact, Focus, Masks, PencilBoard, places_with, supposing, whole_board
from pysky.logic.reasons import Reason
from pysky.logic.tally import Tally, tally_of
from pysky.masks import Mask, bit, settled_symbol

Order = tuple[int, ...]  # a way to fill a line, with 0 in a cell that is left open
Arrow = tuple[int, int]  # from spot to spot

T = TypeVar("T")


class Thought(NamedTuple):
    """A reason, the scene in which it holds, and what it points at. The reason's places are those of that scene."""

    reason: Reason
    scene: "Scene"
    cells: Sequence[int] = ()  # Those that its sentence names are lit in any case.
    clues: Sequence[int] = ()
    arrows: Sequence[Arrow] = ()
    orders: Sequence[Order] = ()  # each read from the scene's near clue


class Scene:
    """The board just before a step, the focus that the step looks at, and the facts that it is to prove.

    With no focus, it looks at the whole board.
    `masks` and `symbols` are those of the focus, with whatever the argument has supposed so far. A scene never changes.
    A `textbook` scene asks for the technique's own argument, as a lesson does, even where another would be shorter.
    """

    def __init__(
        self, board: PencilBoard, focus: Focus | None = None, facts: Sequence[Fact] = (), *, textbook: bool = False
    ) -> None:
        focus = focus or whole_board(board.layout)
        self.board, self.focus, self.facts, self.textbook = board, focus, facts, textbook
        self.layout, self.n, self.tallest = board.layout, board.layout.size, board.layout.tallest
        self.near, self.far, self.masks = board.reading(focus)
        self.symbols = [board.cells[cell] for cell in focus.cells]

    @property
    def targets(self) -> list[tuple[int, int]]:
        return self.focus.targets(self.facts)

    @property
    def tally(self) -> Tally:
        return tally_of(self.layout, self.masks)

    def reversed(self) -> "Scene":
        other = Scene(self.board, self.focus.reversed(), self.facts, textbook=self.textbook)
        other.masks, other.symbols = self.masks[::-1], self.symbols[::-1]
        return other

    def proving(self, facts: Sequence[Fact]) -> "Scene":
        other = copy(self)
        other.facts = facts
        return other

    def with_masks(self, masks: Masks) -> "Scene":
        """The same scene with other candidates. A cell that has more than one again is empty again."""
        other = copy(self)
        other.masks = masks
        other.symbols = [symbol if mask == bit(symbol) else 0 for symbol, mask in zip(self.symbols, masks, strict=True)]
        return other

    def supposing(self, at: int, symbol: int) -> "Scene":
        other = self.with_masks(supposing(self.layout, self.masks, at, symbol))
        other.symbols[at] = symbol
        return other

    def narrowed(self, at: int, candidates: Mask) -> "Scene":
        """The scene once a cell is supposed to have one of these candidates."""
        if symbol := settled_symbol(candidates):
            return self.supposing(at, symbol)
        return self.with_masks((*self.masks[:at], candidates, *self.masks[at + 1 :]))

    def places_of(self, symbol: int) -> list[int]:
        return places_with(self.masks, bit(symbol))

    def supposed_board(self) -> PencilBoard:
        """The whole board, with what the scene has supposed."""
        board = self.board.copy()
        for cell, symbol, mask in zip(self.focus.cells, self.symbols, self.masks, strict=True):
            board.cells[cell] = board.cells[cell] or symbol
            board.masks[cell] &= mask
        return board

    def in_unit(self, reason: Reason, orders: Sequence[Order] = ()) -> Thought:
        """A thought that points at the cells of the focus."""
        return Thought(reason, self, self.focus.cells, orders=orders)

    def from_clue(self, reason: Reason, orders: Sequence[Order] = ()) -> Thought:
        """A thought that points at the near clue and its line."""
        return Thought(reason, self, self.focus.cells, [self.focus.near], orders=orders)


def in_runs(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Share some items out evenly among as few beats as can hold them."""
    beats = ceil(len(items) / most)
    ends = [len(items) * beat // beats for beat in range(1, beats + 1)]
    return [items[start:end] for start, end in pairwise([0, *ends])]
