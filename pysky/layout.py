"""What the rules mean on a board of some size. Code asks the layout, and never works these things out from the size."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, cached_property
from itertools import compress
from math import isqrt
from operator import itemgetter
from typing import Literal, NamedTuple

from pysky.errors import PuzzleError, shown
from pysky.masks import MAX_SIZE, PARK, PARK_BIT, Mask, bit, every_height, symbols_in
from pysky.messages import say
from pysky.rules import CLASSIC, Rules

Cells = tuple[int, ...]


class Unit(NamedTuple):
    kind: Literal["row", "column", "diagonal", "box"]
    cells: tuple[int, ...]
    # A line has a clue at its start and one at its end. Other units have none.
    clues: tuple[int, ...] = ()


class Layout:
    """Get one from `layout_for`, and never change it: it is shared."""

    def __init__(self, size: int, rules: Rules) -> None:
        n = self.size = size
        self.rules = rules
        self.area = n * n

        self.parks = rules.parks
        self.tallest = n - self.parks
        if self.tallest < 1:
            raise PuzzleError(say("The parks leave no room for a tower on a {size}×{size} board.", size=n))
        self.all_heights: Mask = every_height(self.tallest)
        self.all_symbols: Mask = self.all_heights | (PARK_BIT if self.parks else 0)
        self.symbols = symbols_in(self.all_symbols)

        # What a seen tower adds to a clue, by its height.
        self.worth = (0, *(height if rules.sums else 1 for height in range(1, self.tallest + 1)))
        self.smallest_clue, self.largest_clue = self.worth[-1], sum(self.worth)

        self.units = tuple(_units(n, rules))
        self.lines = self.units[: 2 * n]
        # By cell: the units through it, its row and its column first.
        self.units_of: list[tuple[int, ...]] = [()] * self.area
        for index, unit in enumerate(self.units):
            for cell in unit.cells:
                self.units_of[cell] += (index,)
        # By unit: what reads its cells off a board.
        self.readers: tuple[Callable[[Sequence[int]], Cells], ...] = tuple(
            itemgetter(*unit.cells) if n > 1 else tuple for unit in self.units
        )

        # By clue: its line, and the cells that it looks along, nearest first.
        ends = sorted((clue, line, far) for line, unit in enumerate(self.lines) for far, clue in enumerate(unit.clues))
        self.clue_line = tuple(line for _, line, _ in ends)
        self.clue_cells = tuple(self.lines[line].cells[:: -1 if far else 1] for _, line, far in ends)

    @cached_property
    def peers(self) -> list[Cells]:
        """By cell: the other cells of its units."""
        return [
            tuple({other: None for unit in units for other in self.units[unit].cells if other != cell})
            for cell, units in enumerate(self.units_of)
        ]

    @cached_property
    def crossings(self) -> list[list[tuple[int, int, list[tuple[int, int]]]]]:
        """By unit: each place, its cell, and that cell's other units, each with the cell's place in it."""
        homes = [[(u, self.units[u].cells.index(cell)) for u in units] for cell, units in enumerate(self.units_of)]
        return [
            [(place, cell, [home for home in homes[cell] if home[0] != unit]) for place, cell in enumerate(cells)]
            for unit, (_, cells, _) in enumerate(self.units)
        ]

    def quota(self, symbol: int) -> int:
        """How often a symbol stands in each unit."""
        return self.parks if symbol == PARK else 1

    def clue_spot(self, clue: int) -> int:
        return self.area + clue

    def spots(self, cells: Iterable[int] = (), clues: Iterable[int] = ()) -> list[int]:
        return [*cells, *map(self.clue_spot, clues)]

    def seen(self, symbols: Iterable[int]) -> int:
        """What a clue reads along these, nearest first. A park is not seen and hides nothing."""
        total = tallest = 0
        for height in symbols:
            if height > tallest:
                total, tallest = total + self.worth[height], height
        return total

    def clues_of(self, cells: Sequence[int]) -> tuple[int, ...]:
        """What a full grid shows from every side."""
        return tuple([self.seen([cells[cell] for cell in along]) for along in self.clue_cells])

    def is_solved(self, cells: Sequence[int], clues: Sequence[int]) -> bool:
        """Whether every unit holds its symbols, and every clue is met."""
        full, lines = [PARK] * self.parks + list(range(1, self.tallest + 1)), [read(cells) for read in self.readers]
        return all(sorted(held) == full for held in lines) and all(
            clues[near] in (0, self.seen(held)) and clues[far] in (0, self.seen(held[::-1]))
            for held, (_, _, (near, far)) in zip(lines, self.lines, strict=False)
        )

    def cell_masks(self, cells: Sequence[int]) -> list[Mask]:
        """A filled cell's own symbol, and every symbol for an empty one."""
        return [bit(symbol) or self.all_symbols for symbol in cells]

    def free_masks(self, cells: Sequence[int]) -> list[Mask]:
        """A filled cell's own symbol, and for an empty one those that all its units still lack."""
        masks, taken = [self.all_symbols] * self.area, [0] * len(self.units)
        filled = list(compress(enumerate(cells), cells))
        for cell, symbol in filled:
            for unit in self.units_of[cell]:
                if symbol != PARK or self.readers[unit](cells).count(PARK) >= self.parks:
                    taken[unit] |= bit(symbol)
        for unit, gone in compress(enumerate(taken), taken):
            lacking = self.all_symbols & ~gone
            for cell in self.units[unit].cells:
                masks[cell] &= lacking
        for cell, symbol in filled:
            masks[cell] = bit(symbol)
        return masks

    def towers_left(self, cells: Sequence[int]) -> int:
        """How many fewer towers stand than in a full grid."""
        return max(0, self.size * self.tallest - sum(symbol > 0 for symbol in cells))

    def symbols_done(self, cells: Sequence[int]) -> list[int]:
        """Those that every unit holds as often as it should."""
        held = [read(cells) for read in self.readers]
        return [symbol for symbol in self.symbols if all(unit.count(symbol) == self.quota(symbol) for unit in held)]

    def with_parks(self, cells: Sequence[int]) -> Cells:
        """Once as many towers stand as a full grid has, its blanks are parks, marked or not."""
        if self.parks and not self.towers_left(cells):
            return tuple(symbol or PARK for symbol in cells)
        return tuple(cells)


def _units(n: int, rules: Rules) -> Iterator[Unit]:
    for row in range(n):
        yield Unit("row", tuple(range(row * n, row * n + n)), (2 * n + row, 3 * n + row))
    for column in range(n):
        yield Unit("column", tuple(range(column, n * n, n)), (column, n + column))
    if rules.diagonals:
        yield Unit("diagonal", tuple(row * n + row for row in range(n)))
        yield Unit("diagonal", tuple(row * n + n - 1 - row for row in range(n)))
    if rules.boxes:
        tall, wide = _box_shape(n)
        inside = [row * n + column for row in range(tall) for column in range(wide)]
        for row in range(0, n, tall):
            for column in range(0, n, wide):
                yield Unit("box", tuple(row * n + column + offset for offset in inside))


def _box_shape(n: int) -> tuple[int, int]:
    tall = max(divisor for divisor in range(1, isqrt(n) + 1) if n % divisor == 0)
    if tall == 1 < n:
        raise PuzzleError(say("A {size}×{size} board cannot be parted into boxes, since {size} is prime.", size=n))
    return tall, n // tall


def checked_size(size: object) -> int:
    if isinstance(size, bool) or not isinstance(size, int) or not 1 <= size <= MAX_SIZE:
        raise PuzzleError(f"the size must be from 1 to {MAX_SIZE}, not {shown(size)}")
    return size


_shared = cache(Layout)


def layout_for(size: int, rules: Rules = CLASSIC) -> Layout:
    return _shared(checked_size(size), rules)
