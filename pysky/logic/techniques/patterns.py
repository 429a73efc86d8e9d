"""Patterns that span several lines. The focus is the whole board, so a place is a cell.

X-wing   If rows 1 and 4 have room for their 5s only in columns 2 and 3, no other row has a 5 in those columns.
         A swordfish is the same with three rows and three columns.
XY-wing  If r1c1 is 1 or 2, r1c4 is 1 or 3, and r4c1 is 2 or 3, one of the last two is 3. So r4c4 is not.
         A chain is the same with more cells between its ends.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pysky.logic.board import Masks, unique_symbols
from pysky.logic.reasons.units import EitherEnd, Forces, LinesConfined, LinesSupplied, PassesOn
from pysky.logic.scene import Scene, Thought, in_runs
from pysky.logic.tactic import Conclusions, Scope, Tactic, removing
from pysky.logic.techniques.crossing import shared_units
from pysky.logic.techniques.latin import closed_sets
from pysky.masks import Mask, bit, settled_symbol, symbols_in

_LINKS_IN_A_BEAT = 2


class FishPattern(NamedTuple):
    symbol: int
    lines: tuple[int, ...]  # parallel lines, which have room for it in only as many that cross them


class ChainPattern(NamedTuple):
    symbol: int
    cells: tuple[int, ...]  # a path of cells with two candidates, one of whose ends has the symbol


class Fish(Tactic):
    scope = Scope.BOARD

    def _cells(self, lines: Sequence[int]) -> list[int]:
        return [cell for line in lines for cell in self.layout.lines[line].cells]

    def _corners(self, masks: Masks, case: FishPattern) -> tuple[list[int], list[int]]:
        """The cells of its lines that may hold its symbol, and the lines that cross there."""
        cells = [cell for cell in self._cells(case.lines) if masks[cell] & bit(case.symbol)]
        return cells, sorted({line for cell in cells for line in self.layout.units_of[cell][:2]} - set(case.lines))

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[FishPattern]:
        n, unique = self.layout.size, unique_symbols(self.layout)
        places = {symbol: [0] * (2 * n) for symbol in reversed(symbols_in(unique))}
        for cell, mask in enumerate(masks):
            if mask & (mask - 1):
                row, column = divmod(cell, n)
                for symbol in symbols_in(mask & unique):
                    places[symbol][row] |= 1 << column
                    places[symbol][n + column] |= 1 << row
        for symbol, by_line in places.items():
            # With fewer lines open, the lines outside the pattern make a smaller one that proves the same.
            if n - by_line[:n].count(0) >= 2 * self.size:
                for first in (0, n):
                    for chosen in closed_sets(by_line[first : first + n], self.size):
                        yield FishPattern(symbol, tuple(first + index for index in chosen))

    def conclusions(self, near: int, far: int, masks: Masks, case: FishPattern) -> Conclusions:
        corners, crossing = self._corners(masks, case)
        if len(crossing) > self.size:
            return []
        return removing(masks, [(cell, bit(case.symbol)) for cell in self._cells(crossing) if cell not in corners])

    def reasons(self, scene: Scene, case: FishPattern) -> list[Thought]:
        (corners, crossing), are_rows = self._corners(scene.masks, case), case.lines[0] < scene.n
        return [
            Thought(LinesConfined(case.symbol, self.size, are_rows, corners), scene, self._cells(case.lines)),
            Thought(LinesSupplied(case.symbol, self.size, not are_rows), scene, self._cells(crossing)),
        ]


def _forced(masks: Masks, case: ChainPattern) -> list[int] | None:
    """The symbol that each cell of a chain takes if the first lacks the chain's own; None if a link is broken."""
    last, symbols = bit(case.symbol), []
    for cell in case.cells:
        if masks[cell].bit_count() != 2 or not masks[cell] & last:
            return None
        last ^= masks[cell]
        symbols.append(settled_symbol(last))
    return symbols


def _with_towers(scene: Scene, cells: Sequence[int], symbols: Sequence[int]) -> Scene:
    """The scene with these cells supposed. Every other cell keeps its candidates, for the reader to check."""
    other = scene.with_masks(scene.masks)
    for cell, symbol in zip(cells, symbols, strict=True):
        other.symbols[cell] = symbol
    return other


class Chain(Tactic):
    """The technique's size is the most cells that a chain may have."""

    scope = Scope.BOARD

    def cases(self, near: int, far: int, masks: Masks) -> Iterator[ChainPattern]:
        peers, unique = self.layout.peers, unique_symbols(self.layout)
        pairs = {cell: None for cell, mask in enumerate(masks) if mask.bit_count() == 2 and not mask & ~unique}
        links = {cell: [other for other in peers[cell] if other in pairs] for cell in pairs}
        # Each path has the symbol that its first cell is supposed to lack, and the one that its last cell then takes.
        paths: list[tuple[int, tuple[int, ...], Mask]] = [
            (symbol, (cell,), masks[cell] ^ bit(symbol)) for cell in pairs for symbol in symbols_in(masks[cell])
        ]
        reached = set()
        for _ in range(self.size - 1):  # The search is breadth first, so that the shortest chain comes first.
            longer = []
            for symbol, path, last in paths:
                for cell in links[path[-1]]:
                    if masks[cell] & last and (link := (symbol, path[0], cell, last)) not in reached:
                        reached.add(link)
                        if cell not in path:
                            longer.append((symbol, (*path, cell), masks[cell] ^ last))
            paths = longer
            for symbol, path, last in paths:
                if last == bit(symbol) and path[0] < path[-1]:
                    yield ChainPattern(symbol, path)

    def conclusions(self, near: int, far: int, masks: Masks, case: ChainPattern) -> Conclusions:
        peers, (symbol, cells) = self.layout.peers, case
        between = [cell for cell in peers[cells[0]] if cell in peers[cells[-1]] and cell not in cells]
        return removing(masks, [(cell, bit(symbol)) for cell in between]) if _forced(masks, case) else []

    def effort(self, case: ChainPattern) -> int:
        return len(case.cells) + 1

    def reasons(self, scene: Scene, case: ChainPattern) -> list[Thought]:
        cells, symbols = case.cells, _forced(scene.masks, case)
        assert symbols is not None
        thoughts: list[Thought] = []
        if len(cells) == 3:
            # A wing is plainest from its middle cell: each of its two candidates forces one end.
            first, middle, last = cells
            for symbol, end in sorted([(symbols[0], first), (symbols[1], last)]):
                forces = Forces(middle, symbol, end, case.symbol, is_second=bool(thoughts))
                thoughts.append(Thought(forces, scene, cells, arrows=[(middle, end)]))
        else:
            opening = Forces(cells[0], symbols[0], cells[1], symbols[1], is_second=False)
            thoughts.append(Thought(opening, scene, cells[:2], arrows=[(cells[0], cells[1])]))
            for run in in_runs(range(2, len(cells)), _LINKS_IN_A_BEAT):
                start, end = run[0], run[-1] + 1
                links = PassesOn(cells[start - 1], symbols[start - 1], cells[start:end], symbols[start:end])
                so_far = _with_towers(scene, cells[:start], symbols[:start])
                thoughts.append(Thought(links, so_far, cells[:end], arrows=list(pairwise(cells[:end]))))
        ends = [cells[0], cells[-1]]
        return [*thoughts, Thought(EitherEnd(case.symbol, ends), scene), shared_units(scene, ends)]
