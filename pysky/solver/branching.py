"""What the learning search tries next. It looks where the latest dead ends were, and where there is little choice.

Three ways take turns, a restart each, since each is slow on boards that another finds easy. Where the clues are what is
hard, it is best to find a tall tower its home, because tall towers decide what is seen. One way does that afresh, and
one as on the fullest board so far. The third fills a cell, as on the fullest board or else with what the fewest peers
would lose. It gets most of the turns where the dead ends owe little to the clues.

Take a row whose 9 has two homes left, one with three candidates and one with six. Afresh, the 9 goes where there are
three, since that cell is the harder to fill otherwise.

Any choice is sound, since the search goes on to the other candidates if it fails.
"""

from collections.abc import Iterable
from math import fsum
from operator import itemgetter
from typing import Literal

from pysky.masks import MAX_SIZE, PARK_BIT, bit, heights_in, settled_symbol
from pysky.solver.deducing import Deducer, members

_FADING = 1.05  # each dead end counts this many times as much as the one before
_LARGEST_SHARE = 1e50
_RECORD_FADING = 0.999  # an old record gives way in the end, since it may lead nowhere
_FEW_DEAD_ENDS = 10  # most boards need fewer, so until then it fills cells, which costs least
_MANY_CLUES = 6  # the clues are what is hard where the average dead end blames them this often
# How much a cell is favoured for its tallest candidate.
_TALL_FIRST = [height**8 for height in range(MAX_SIZE + 1)]
_TALL_EARLY = list(range(MAX_SIZE + 1))

Branch = tuple[int, int]  # a cell, and one of its symbols
Way = Literal["height afresh", "height as before", "cell"]

_FOR_CLUES: list[Way] = ["height afresh", "height as before", "cell"]
_FOR_UNITS: list[Way] = ["cell", "cell", "cell", "height as before"]


class Brancher:
    """What the dead ends on a board have shown about where to look."""

    def __init__(self, board: Deducer) -> None:
        self._board = board
        self._readers = [itemgetter(*unit.cells) for unit in board.layout.units]
        self._blame, self._share = [0.001] * board.layout.area, 1.0  # by cell; and what the next dead end adds
        self._fullest, self._record = [0] * board.layout.area, 0.0  # by cell, a settled mask; and how many there were
        self._dead_ends, self._turn, self._way = 0, 0, _FOR_CLUES[0]

    def note_dead_end(self, cells: Iterable[int]) -> None:
        """These cells had a part in it. The board must still hold the choice that led there."""
        self._dead_ends += 1
        for cell in cells:
            self._blame[cell] += self._share
        self._share *= _FADING
        if self._share > _LARGEST_SHARE:
            self._blame, self._share = [blame / self._share + 1 / _LARGEST_SHARE for blame in self._blame], 1.0

        masks = self._board.levels[-1].masks
        self._record *= _RECORD_FADING
        if (settled := list(map(int.bit_count, masks)).count(1)) > self._record:
            self._record = settled
            self._fullest = [old if mask & (mask - 1) else mask for mask, old in zip(masks, self._fullest, strict=True)]

    def take_turn(self) -> None:
        """Go on to the next way, at a restart."""
        self._turn += 1
        ways = _FOR_CLUES if sum(self._board.clues_blamed) >= _MANY_CLUES * self._dead_ends else _FOR_UNITS
        self._way = ways[self._turn % len(ways)]

    def branch(self) -> Branch | None:
        """None where every cell is settled."""
        layout = self._board.layout
        self._board.effort.spend(3 * layout.size)
        if self._dead_ends < _FEW_DEAD_ENDS and layout.units != layout.lines:  # else guessing takes the easy boards
            return self._by_cell(_TALL_FIRST)
        return self._by_cell(_TALL_EARLY) if self._way == "cell" else self._by_height()

    def _rivals(self, cell: int, height: int) -> int:
        """How many peers would lose the height."""
        return (self._board.homes[height] & self._board.peers[cell]).bit_count()

    def _by_cell(self, favour: list[int]) -> Branch | None:
        masks = self._board.masks
        scores = [
            blame * favour[(mask % PARK_BIT).bit_length()] / mask.bit_count() if mask & (mask - 1) else 0
            for mask, blame in zip(masks, self._blame, strict=True)
        ]
        if not (best := max(scores)):
            return None
        cell = scores.index(best)
        if earlier := self._fullest[cell] & masks[cell]:
            return cell, settled_symbol(earlier)
        return cell, min(reversed(heights_in(masks[cell])), key=lambda height: self._rivals(cell, height))

    def _by_height(self) -> Branch | None:
        height, homes = self._most_pressing()
        if not homes:
            return None
        earlier = (
            [cell for cell in homes if self._fullest[cell] == bit(height)] if self._way == "height as before" else []
        )
        masks = self._board.masks
        return min(earlier or homes, key=lambda cell: (masks[cell].bit_count(), self._rivals(cell, height))), height

    def _most_pressing(self) -> tuple[int, list[int]]:
        """A height and its homes in some unit. It is tall, and they are few and much to blame."""
        board, best = self._board, 0.0
        blames = [blame if mask & (mask - 1) else 0 for mask, blame in zip(board.masks, self._blame, strict=True)]
        # No home has more blame than its unit's worst cell, which spares most units a closer look.
        worst_cells = [max(read(blames)) for read in self._readers]
        units = sorted(zip(worst_cells, board.units, strict=True), reverse=True)
        found: tuple[int, list[int]] = 0, []
        for height in range(board.layout.tallest, 0, -1):
            favour, everywhere = height**4, board.homes[height]
            for worst, cells in units:
                if worst * favour <= 2 * best:
                    break
                if (count := (everywhere & cells).bit_count()) > 1 and worst * favour > count * best:
                    homes = members(everywhere & cells)
                    # Unlike `sum`, `fsum` rounds alike in every version of Python.
                    if (score := favour * fsum(map(blames.__getitem__, homes)) / count**2) > best:
                        best, found = score, (height, homes)
        return found
