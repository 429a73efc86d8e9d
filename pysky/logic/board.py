"""A board as the human solver sees it, and the parts of it that a technique looks at."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pysky.logic.step import Position
from pysky.masks import Mask, bit
from pysky.puzzle import Puzzle, clue_cells, free_masks, line_cells, line_clues, peers

Masks = tuple[Mask, ...]


class Fact(NamedTuple):
    """A cell has a height (`placed`), or does not."""

    cell: int
    height: int
    placed: bool


class View(NamedTuple):
    """Some cells in order: a line, from the clue `near` to the clue `far`, or the whole board, which has neither."""

    cells: tuple[int, ...]
    line: int = -1
    near: int = -1
    far: int = -1


@cache
def line_views(n: int, line: int) -> tuple[View, View]:
    """A line from its start, and from its end."""
    start, end = line_clues(n, line)
    return View(line_cells(n, line), line, start, end), View(clue_cells(n, end), line, end, start)


@cache
def board_view(n: int) -> View:
    return View(tuple(range(n * n)))


@dataclass
class Board:
    """Heights and candidates. A placed height is never a candidate elsewhere in its row or column."""

    n: int
    clues: tuple[int, ...]
    cells: list[int]
    masks: list[Mask]

    @classmethod
    def of(cls, puzzle: Puzzle, cells: Sequence[int] | None = None, marks: Sequence[Mask] = ()) -> "Board":
        """What a player sees. A cell with no marks may hold any height that its row and column lack."""
        heights = list(puzzle.cells if cells is None else cells)
        masks = free_masks(heights, puzzle.size)
        for cell, marked in enumerate(marks):
            if marked and not heights[cell]:
                masks[cell] &= marked
        return cls(puzzle.size, puzzle.clues, heights, masks)

    def copy(self) -> "Board":
        return Board(self.n, self.clues, self.cells[:], self.masks[:])

    def position(self) -> Position:
        return Position(tuple(self.cells), tuple(self.masks))

    def sight(self, view: View) -> tuple[int, int, Masks]:
        """All that a rule is told: the values of a view's two clues, and its candidates."""
        if view.line < 0:
            return 0, 0, tuple(self.masks)
        masks = self.masks
        return self.clues[view.near], self.clues[view.far], tuple([masks[cell] for cell in view.cells])

    def learn(self, fact: Fact) -> list[tuple[int, Mask]]:
        """Write a fact down. Returns each cell that it touches, with the candidates lost there."""
        cell, height, placed = fact
        masks, own = self.masks, bit(height)
        if placed:
            self.cells[cell] = height
            losses = [(other, own) for other in peers(self.n, cell) if masks[other] & own]
            losses.append((cell, masks[cell] & ~own))
        else:
            losses = [(cell, own)]
        for loser, lost in losses:
            masks[loser] &= ~lost
        return losses

    def learn_all(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self.learn(fact)


def is_single(mask: Mask) -> bool:
    return mask.bit_count() == 1


def lowest(mask: Mask) -> int:
    return (mask & -mask).bit_length()


def union(masks: Iterable[Mask]) -> Mask:
    every = 0
    for mask in masks:
        every |= mask
    return every


def supposing(masks: Masks, at: int, height: int) -> Masks:
    """A line's candidates with a height put in one of its cells."""
    own = bit(height)
    return tuple([own if place == at else mask & ~own for place, mask in enumerate(masks)])
