"""Candidates on a large board, with the reason for each loss, so that `learning` can trace a dead end to its causes.

A fact is that a cell has lost some symbols, and a reason gives the earlier facts that forced a loss. A nogood is a list
of facts that cannot all hold: once all but one do, the cell of that one must take one of its symbols.

Take a row where only the first cell can still hold the 7. That cell loses all else, because the others lack the 7. Its
column then loses the 7, because that cell lacks all else. Few reasons are ever asked for, so each is a call put off.

It is sound because each loss follows from its reason by one rule, one clue or one nogood.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial, reduce
from operator import and_, itemgetter, or_
from typing import NamedTuple

from pysky.layout import Layout
from pysky.masks import MAX_SIZE, PARK, PARK_BIT, Mask, bit, settled_symbol, symbols_in
from pysky.puzzle import Puzzle
from pysky.solver.effort import Effort, QuietWork
from pysky.solver.views import blame, view

CellSet = int  # a bit for each cell
Fact = tuple[int, Mask]
Nogood = list[Fact]  # its first two facts are watched: it needs no look while neither holds
# It takes the cell, and those of its lost symbols that are asked about.
Reason = Callable[[int, Mask], Iterable[Fact]]
# A cell, what it lost, all that the reason rules out there, and the reason.
Loss = tuple[int, Mask, Mask, Reason]

_FEW_HOMES = 4  # a height with more homes in a unit seldom has them all in another


class DeadEnd(Exception):
    """These facts hold, and no solution has them all."""

    def __init__(self, facts: Iterable[Fact]) -> None:
        self.facts = facts


class Level(NamedTuple):
    """How things stood just before a choice."""

    losses: int
    masks: list[Mask]
    homes: list[CellSet]
    relied_on: list[list[Mask]]


def members(cells: CellSet) -> list[int]:
    found = []
    while cells:
        found.append(cell := cells.bit_length() - 1)
        cells ^= 1 << cell
    return found


@lru_cache(maxsize=8)
def _cell_sets(layout: Layout) -> tuple[list[CellSet], list[CellSet]]:
    """The cells of each unit, and the peers of each cell."""
    units = [sum(1 << cell for cell in unit.cells) for unit in layout.units]
    return units, [reduce(or_, map(units.__getitem__, own)) ^ 1 << cell for cell, own in enumerate(layout.units_of)]


@lru_cache(maxsize=8192)
def _peers_of_all(layout: Layout, unit: int, cells: CellSet) -> CellSet:
    """Those outside the unit."""
    units, peers = _cell_sets(layout)
    return reduce(and_, map(peers.__getitem__, members(cells)), ~units[unit])


def _all_lack(cells: CellSet, symbols: Mask, *_: int) -> list[Fact]:
    return [(cell, symbols) for cell in members(cells)]


def _other_facts(nogood: Nogood, cell: int, _: Mask) -> list[Fact]:
    return [fact for fact in nogood if fact[0] != cell]


def unexplained(*_: int) -> list[Fact]:
    """The reason for a choice, or for a loss before any choice. Neither is ever traced further."""
    return []


class Deducer:
    """A board whose losses can be explained and undone."""

    def __init__(self, puzzle: Puzzle, masks: Sequence[Mask], effort: Effort) -> None:
        layout = self.layout = puzzle.layout
        self.effort, self.masks = effort, list(masks)
        self.root = self.masks  # the candidates before any choice
        self.units, self.peers = _cell_sets(layout)
        self.homes: list[CellSet] = [0] * (MAX_SIZE + 2)  # by symbol
        for symbol in layout.symbols:
            digits = "".join(["1" if mask & bit(symbol) else "0" for mask in reversed(masks)])
            self.homes[symbol] = int(digits, 2)
        self._quotas = {symbol: layout.quota(symbol) for symbol in layout.symbols}
        self.losses: list[Loss] = []
        self.levels: list[Level] = []
        self.watching: list[list[tuple[Mask, Nogood]]] = [[] for _ in masks]

        self._clues = [(clue, cells) for clue, cells in zip(puzzle.clues, layout.clue_cells, strict=True) if clue]
        self._readers = [itemgetter(*cells) for _, cells in self._clues]
        self._seen_by: list[list[tuple[int, int]]] = [[] for _ in masks]  # by cell: a clue, and the place in its line
        for number, (_, cells) in enumerate(self._clues):
            for place, cell in enumerate(cells):
                self._seen_by[cell].append((number, place))
        self._relied_on: list[list[Mask]] = [[0] * layout.size for _ in self._clues]
        self.clues_blamed = [0] * len(self._clues)  # how often each clue has had a part in a dead end

        # What is yet to be followed up: the losses from this one on, each unit's lost symbols, and some clues.
        self._followed = 0
        self._units_due = dict.fromkeys(range(len(self.units)), layout.all_symbols)
        self._clues_due = dict.fromkeys(range(len(self._clues)))
        self.losses += [(cell, 0, 0, unexplained) for cell, mask in enumerate(masks) if not mask & (mask - 1)]

    def remove(self, cell: int, symbols: Mask, reason: Reason) -> None:
        """The cell must still have some of these symbols."""
        lost, homes, own = self.masks[cell] & symbols, self.homes, 1 << cell
        self.masks[cell] ^= lost
        self.losses.append((cell, lost, symbols, reason))
        for symbol in symbols_in(lost):
            homes[symbol] ^= own
        if not self.masks[cell]:
            raise DeadEnd([(cell, self.layout.all_symbols)])

    def choose(self, cell: int, symbol: int) -> None:
        self.levels.append(Level(len(self.losses), self.masks[:], self.homes[:], self._relied_on[:]))
        self.root = self.levels[0].masks
        self.remove(cell, self.masks[cell] ^ bit(symbol), unexplained)

    def undo(self, kept: int) -> None:
        """Keep only so many choices."""
        if kept < len(self.levels):
            self._followed, self.masks, self.homes, self._relied_on = self.levels[kept]
            del self.levels[kept:], self.losses[self._followed :]
            self._units_due, self._clues_due = {}, {}

    def watch(self, nogood: Nogood) -> None:
        for cell, symbols in nogood[:2]:
            self.watching[cell].append((symbols, nogood))

    def enforce(self, nogood: Nogood) -> None:
        """All its facts hold but the first, which must now fail."""
        cell, symbols = nogood[0]
        self.remove(cell, self.layout.all_symbols ^ symbols, partial(_other_facts, nogood))

    def deduce(self) -> QuietWork[None]:
        """Follow up every loss, the cheapest rules first. It raises DeadEnd where it meets one."""
        while True:
            if self._followed < len(self.losses):
                cost = self._follow_losses()
            elif self._units_due:
                cost = self._find_homes()
            elif self._clues_due:
                cost = self._look(max(self._clues_due, key=self.clues_blamed.__getitem__))
            else:
                return
            if self.effort.spend(cost):
                yield None

    def _follow_losses(self) -> int:
        masks, units_of, units_due, relied_on = self.masks, self.layout.units_of, self._units_due, self._relied_on
        losses, self._followed = self.losses[self._followed :], len(self.losses)
        for cell, lost, _, _ in losses:
            mask = masks[cell]
            if not mask & (mask - 1):
                self._clear_peers(cell, mask)
            for unit in units_of[cell]:
                units_due[unit] = units_due.get(unit, 0) | lost
            for number, place in self._seen_by[cell]:
                if relied_on[number][place] & lost:
                    self._clues_due[number] = None
            for watch in [watch for watch in self.watching[cell] if watch[0] & lost and not watch[0] & mask]:
                self._review(cell, watch)
        return 4 * len(losses)

    def _clear_peers(self, cell: int, mask: Mask) -> None:
        """A unit that has its share of a symbol loses it everywhere else."""
        layout = self.layout
        if mask != PARK_BIT:
            self._clear(self.homes[mask.bit_length()] & self.peers[cell], mask, 1 << cell, layout.all_symbols ^ mask)
            return
        for unit in layout.units_of[cell]:
            if len(parks := [1 << at for at in layout.units[unit].cells if self.masks[at] == mask]) >= layout.parks:
                share = sum(parks[: layout.parks])
                self._clear(self.homes[PARK] & self.units[unit] & ~share, mask, share, layout.all_heights)

    def _clear(self, cells: CellSet, symbols: Mask, causes: CellSet, lacking: Mask) -> None:
        """`cells` lose `symbols`, because `causes` lack `lacking`."""
        reason = partial(_all_lack, causes, lacking)
        while cells:
            cell = cells.bit_length() - 1
            cells ^= 1 << cell
            if self.masks[cell] & symbols:
                self.remove(cell, symbols, reason)

    def _find_homes(self) -> int:
        """A symbol takes its last homes in a unit. Where few are left, it leaves any cell that is a peer of all."""
        layout, homes, peers, quotas = self.layout, self.homes, self.peers, self._quotas
        due, self._units_due = self._units_due, {}
        most = _FEW_HOMES if len(self.units) > 2 * layout.size else 1
        for unit, lost in due.items():
            cells = self.units[unit]
            for symbol in symbols_in(lost):
                left = homes[symbol] & cells
                if (spare := left.bit_count() - quotas[symbol]) >= most:
                    continue
                if spare < 0:
                    raise DeadEnd(_all_lack(cells ^ left, bit(symbol)))
                if not spare:
                    self._clear(left, layout.all_symbols ^ bit(symbol), cells ^ left, bit(symbol))
                elif quotas[symbol] == 1 and (outside := homes[symbol] & _peers_of_all(layout, unit, left)):
                    for cell in members(outside):
                        self.remove(cell, bit(symbol), partial(_all_lack, cells & ~peers[cell], bit(symbol)))
        return 2 * len(due)

    def _review(self, cell: int, watch: tuple[Mask, Nogood]) -> None:
        """A watched fact has come to hold. Watch one that does not, or else enforce the nogood."""
        masks, nogood = self.masks, watch[1]
        if nogood[0][0] == cell:
            nogood[0], nogood[1] = nogood[1], nogood[0]
        if not masks[nogood[0][0]] & ~nogood[0][1]:
            return  # the other can no longer come to hold
        for index in range(2, len(nogood)):
            other, symbols = fact = nogood[index]
            if masks[other] & symbols:
                self.watching[cell].remove(watch)
                self.watching[other].append((symbols, nogood))
                nogood[1], nogood[index] = fact, nogood[1]
                return
        self.enforce(nogood)

    def _look(self, number: int) -> int:
        """Filter a line by one clue."""
        del self._clues_due[number]
        (clue, cells), line = self._clues[number], self._readers[number](self.masks)
        if not (seen := view(self.layout, clue, line)):
            raise DeadEnd(self._clue_facts(number, line))
        self._relied_on[number] = seen.relied_on + [0] * (len(line) - len(seen.kept))
        reason = partial(self._clue_facts, number, line)
        for cell, before, after in zip(cells, line, seen.kept_in(line), strict=True):
            if before != after:
                self.remove(cell, before ^ after, reason)
        return 10 + 4 * len(seen.kept)

    def _clue_facts(self, number: int, line: Sequence[Mask], cell: int = -1, symbols: Mask = 0) -> list[Fact]:
        """Why a clue cannot come true on this line; or why it could not, if `cell` took one of `symbols`."""
        (clue, cells), supposed, widest = self._clues[number], list(line), list(self._readers[number](self.root))
        if settled_symbol(symbols) > 0:
            supposed, widest = [mask & ~symbols for mask in line], [mask & ~symbols for mask in widest]
        if symbols:
            place = cells.index(cell)
            supposed[place] = widest[place] = symbols
        self.clues_blamed[number] += 1
        self.effort.spend(5 * len(line))
        if (blamed := blame(self.layout, clue, supposed, widest)) is None:
            # A height was lost because the clue needs it in another cell, which shows only when it is supposed alone.
            return [fact for one in symbols_in(symbols) for fact in self._clue_facts(number, line, cell, bit(one))]
        return [fact for fact in zip(cells, blamed, strict=True) if fact[1] and fact[0] != cell]
