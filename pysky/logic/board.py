"""A board as the human solver sees it, and the parts of it that a technique looks at."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from pysky.layout import Layout
from pysky.logic.step import Snapshot
from pysky.masks import Mask, bit
from pysky.puzzle import Puzzle

Masks = tuple[Mask, ...]


class Fact(NamedTuple):
    """A cell has a height (`placed`), or does not."""

    cell: int
    height: int
    placed: bool


class Focus(NamedTuple):
    """Some cells in order: a unit, or the whole board. A line is read from the clue `near` to the clue `far`."""

    cells: tuple[int, ...]
    unit: int = -1
    near: int = -1
    far: int = -1

    def reversed(self) -> "Focus":
        return Focus(self.cells[::-1], self.unit, self.far, self.near)


@cache
def unit_foci(layout: Layout, unit: int) -> tuple[Focus, Focus]:
    """A unit from its start, and from its end."""
    focus = Focus(layout.units[unit].cells, unit, *layout.units[unit].clues)
    return focus, focus.reversed()


@dataclass
class PencilBoard:
    """Heights and candidates. A placed height is never a candidate elsewhere in its units."""

    layout: Layout
    clues: tuple[int, ...]
    cells: list[int]
    masks: list[Mask]

    @classmethod
    def of(cls, puzzle: Puzzle, cells: Sequence[int] | None = None, marks: Sequence[Mask] = ()) -> "PencilBoard":
        """What a player sees. A cell with no marks may hold any height that its units lack."""
        heights = list(puzzle.cells if cells is None else cells)
        masks = puzzle.layout.free_masks(heights)
        for cell, marked in enumerate(marks):
            if marked and not heights[cell]:
                masks[cell] &= marked
        return cls(puzzle.layout, puzzle.clues, heights, masks)

    def copy(self) -> "PencilBoard":
        return PencilBoard(self.layout, self.clues, self.cells[:], self.masks[:])

    def snapshot(self) -> Snapshot:
        return Snapshot(tuple(self.cells), tuple(self.masks))

    def reading(self, focus: Focus) -> tuple[int, int, Masks]:
        """All that a tactic is told: the values of a focus's two clues, and its candidates."""
        if focus.unit < 0:
            return 0, 0, tuple(self.masks)
        masks = self.masks
        return self.clues[focus.near], self.clues[focus.far], tuple([masks[cell] for cell in focus.cells])

    def learn(self, fact: Fact) -> list[tuple[int, Mask]]:
        """Write a fact down. Returns each cell that it touches, with the candidates lost there."""
        cell, height, placed = fact
        masks, own = self.masks, bit(height)
        if placed:
            self.cells[cell] = height
            losses = [(other, own) for other in self.layout.peers[cell] if masks[other] & own]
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
