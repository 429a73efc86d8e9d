"""A board as the human solver sees it, and the parts of it that a technique looks at."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import isqrt
from typing import NamedTuple

from pysky.layout import Cells, Layout
from pysky.masks import PARK, PARK_BIT, Mask, bit, heights_in, symbols_in, union
from pysky.puzzle import Puzzle

Masks = tuple[Mask, ...]
# All that a tactic is told: the values of a focus's two clues, 0 for none, and its candidates.
Reading = tuple[int, int, Masks]


class Fact(NamedTuple):
    """A cell has a symbol (`placed`), or does not."""

    cell: int
    symbol: int
    placed: bool


@dataclass(frozen=True)
class Snapshot:
    """A board: its symbols, and each cell's candidates. A filled cell's only candidate is its own symbol."""

    cells: Cells
    candidates: Masks

    @property
    def size(self) -> int:
        return isqrt(len(self.cells))

    def marks(self, layout: Layout) -> list[Mask]:
        """The candidates where they say more than the cell's units do, and elsewhere 0."""
        free = layout.free_masks(self.cells)
        return [0 if mask == plain else mask for mask, plain in zip(self.candidates, free, strict=True)]


class Focus(NamedTuple):
    """Some cells in order: a unit, or the whole board. A line is read from the clue `near` to the clue `far`."""

    cells: tuple[int, ...]
    unit: int = -1
    near: int = -1
    far: int = -1

    def reversed(self) -> "Focus":
        return Focus(self.cells[::-1], self.unit, self.far, self.near)

    def targets(self, facts: Sequence[Fact]) -> list[tuple[int, int]]:
        """The places and symbols that a step's facts are about. Placements that follow from removals are left out."""
        return [(self.cells.index(cell), symbol) for cell, symbol, placed in facts if placed == facts[0].placed]

    def facts(self, conclusions: Iterable[tuple[int, Mask]], *, placed: bool) -> tuple[Fact, ...]:
        cells = self.cells
        return tuple([Fact(cells[at], symbol, placed) for at, mask in conclusions for symbol in symbols_in(mask)])


@cache
def whole_board(layout: Layout) -> Focus:
    """The focus whose places are the cells themselves."""
    return Focus(tuple(range(layout.area)))


@cache
def unit_foci(layout: Layout, unit: int) -> tuple[Focus, Focus]:
    """A unit from its start, and from its end."""
    focus = Focus(layout.units[unit].cells, unit, *layout.units[unit].clues)
    return focus, focus.reversed()


@dataclass
class PencilBoard:
    """Symbols and candidates. A unit that has all it needs of a symbol has it as a candidate nowhere else."""

    layout: Layout
    clues: tuple[int, ...]
    cells: list[int]
    masks: list[Mask]

    @classmethod
    def of(cls, puzzle: Puzzle, cells: Sequence[int] | None = None, marks: Sequence[Mask] = ()) -> "PencilBoard":
        """What a player sees. A cell with no marks may hold any symbol that its units lack."""
        symbols = list(puzzle.cells if cells is None else cells)
        masks = puzzle.layout.free_masks(symbols)
        for cell, marked in enumerate(marks):
            if marked and not symbols[cell]:
                masks[cell] &= marked
        return cls(puzzle.layout, puzzle.clues, symbols, masks)

    def copy(self) -> "PencilBoard":
        return PencilBoard(self.layout, self.clues, self.cells[:], self.masks[:])

    def snapshot(self) -> Snapshot:
        return Snapshot(tuple(self.cells), tuple(self.masks))

    def reading(self, focus: Focus) -> Reading:
        masks = self.masks
        seen = tuple(masks) if len(focus.cells) == len(masks) else tuple([masks[cell] for cell in focus.cells])
        return (0, 0, seen) if focus.near < 0 else (self.clues[focus.near], self.clues[focus.far], seen)

    def learn(self, fact: Fact) -> list[tuple[int, Mask]]:
        """Write a fact down. Returns each cell that it touches, with the candidates lost there."""
        cell, symbol, placed = fact
        masks, own = self.masks, bit(symbol)
        if placed:
            self.cells[cell] = symbol
            barred = self._beside_full_parks(cell) if symbol == PARK else self.layout.peers[cell]
            losses = [(other, own) for other in barred if masks[other] & own]
            losses.append((cell, masks[cell] & ~own))
        else:
            losses = [(cell, own)]
        for loser, lost in losses:
            masks[loser] &= ~lost
        return losses

    def _beside_full_parks(self, park: int) -> Sequence[int]:
        """The empty cells of those units through a park that have all their parks."""
        layout, cells = self.layout, self.cells
        units = [layout.units[unit].cells for unit in layout.units_of[park]]
        full = [unit for unit in units if sum(cells[cell] == PARK for cell in unit) >= layout.parks]
        return sorted({cell for unit in full for cell in unit if not cells[cell]})

    def holders(self, cell: int, symbol: int) -> tuple[int, list[int]] | None:
        """The first unit through a cell that has all it needs of a symbol elsewhere, and the cells that hold it."""
        for unit in self.layout.units_of[cell]:
            held = [other for other in self.layout.units[unit].cells if other != cell and self.cells[other] == symbol]
            if len(held) >= self.layout.quota(symbol):
                return unit, held
        return None

    def learn_all(self, facts: Iterable[Fact]) -> None:
        for fact in facts:
            self.learn(fact)

    def after(self, facts: Iterable[Fact]) -> "PencilBoard":
        """A copy that has learnt these facts."""
        board = self.copy()
        board.learn_all(facts)
        return board

    def lacks(self, fact: Fact) -> bool:
        """Whether the board has yet to learn a fact."""
        return not self.cells[fact.cell] if fact.placed else bool(self.masks[fact.cell] & bit(fact.symbol))


def is_single(mask: Mask) -> bool:
    return mask.bit_count() == 1


def lowest(mask: Mask) -> int:
    return (mask & -mask).bit_length()


def places_with(masks: Sequence[Mask], symbols: Mask) -> list[int]:
    """The places that have any of these symbols as a candidate."""
    return [at for at, mask in enumerate(masks) if mask & symbols]


def supposing(layout: Layout, masks: Masks, at: int, symbol: int) -> Masks:
    """A unit's candidates with a symbol put in one of its cells."""
    own, after = bit(symbol), list(masks)
    holders = [at]
    if symbol == PARK:
        holders += [other for other, mask in enumerate(masks) if mask == PARK_BIT and other != at][: layout.parks - 1]
    if len(holders) == layout.quota(symbol):
        after = [mask & ~own for mask in masks]
    for holder in holders:
        after[holder] = own
    return tuple(after)


def unique_symbols(layout: Layout) -> Mask:
    """The symbols that stand in a unit just once. Sets, fish and chains count on that."""
    return layout.all_symbols if layout.parks == 1 else layout.all_heights


def lone_symbols(layout: Layout, masks: Masks) -> Mask:
    """The symbols of a unit that have no more places than they need."""
    once = twice = 0
    for mask in masks:
        twice |= once & mask
        once |= mask
    if layout.parks > 1 and len(places_with(masks, PARK_BIT)) == layout.parks:
        twice &= ~PARK_BIT
    return once & ~twice


def used_up(layout: Layout, masks: Masks) -> Mask:
    """The symbols that have all their cells."""
    settled = 0
    for mask in masks:
        if not mask & (mask - 1):
            settled |= mask
    return settled & ~PARK_BIT if layout.parks > 1 and masks.count(PARK_BIT) < layout.parks else settled


def short_of_places(layout: Layout, masks: Masks) -> list[int]:
    """The symbols of a unit that have fewer places than they need."""
    symbols = list(heights_in(layout.all_heights & ~union(masks)))
    if layout.parks and len(places_with(masks, PARK_BIT)) < layout.parks:
        symbols.append(PARK)
    return symbols
