"""What the learning search tries next: a cell that had a part in the latest dead ends, and a symbol for it.

Two ways take turns, a restart each, since each is slow on boards that the other finds easy. Where the clues are what is
hard, tall towers come first, because they decide what is seen. Where the units are, it is best to win back the fullest
board so far, and otherwise to take least from a cell's peers.

Take a cell with the candidates 3 and 9, whose peers could hold a 3 in two places and a 9 in seven. The first way tries
the 9. The second tries the 3, unless the fullest board had the 9 there.

Any choice is sound, since the search goes on to the other candidates if it fails.
"""

from collections.abc import Iterable

from pysky.masks import MAX_SIZE, PARK_BIT, heights_in, settled_symbol
from pysky.solver.deducing import Deducer

_FADING = 1.05  # each dead end counts this many times as much as the one before
_LARGEST_SHARE = 1e50
_RECORD_FADING = 0.999  # an old record gives way in the end, since it may lead nowhere
# How much a cell is favoured for its tallest candidate.
_TALL_FIRST = [height**8 for height in range(MAX_SIZE + 1)]
_TALL_EARLY = [height**2 for height in range(MAX_SIZE + 1)]


class Brancher:
    """What the dead ends on a board have shown about where to look."""

    def __init__(self, board: Deducer) -> None:
        self._board = board
        self._blame, self._share = [0.001] * board.layout.area, 1.0  # by cell; and what the next dead end adds
        self._fullest, self._record = [0] * board.layout.area, 0.0  # by cell, a settled mask; and how many there were

    def note_dead_end(self, cells: Iterable[int]) -> None:
        """These cells had a part in it. The board must still hold the choice that led there."""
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

    def branch(self, *, tall_first: bool) -> tuple[int, int] | None:
        """A cell and one of its symbols; None where all are settled."""
        board, favour = self._board, _TALL_FIRST if tall_first else _TALL_EARLY
        board.effort.spend(2 * board.layout.size)
        scores = [
            blame * favour[(mask % PARK_BIT).bit_length()] / mask.bit_count() if mask & (mask - 1) else 0
            for mask, blame in zip(board.masks, self._blame, strict=True)
        ]
        if not (best := max(scores)):
            return None
        cell = scores.index(best)
        heights = heights_in(board.masks[cell])[::-1]
        if tall_first:
            return cell, heights[0]
        if earlier := self._fullest[cell] & board.masks[cell]:
            return cell, settled_symbol(earlier)
        return cell, min(heights, key=lambda height: (board.homes[height] & board.peers[cell]).bit_count())
