"""A quick test for master puzzles. It turns most away for far less than their walkthrough costs."""

from pysky.layout import Cells
from pysky.logic.board import PencilBoard
from pysky.logic.reach import Reach
from pysky.logic.whatif import candidates, probe
from pysky.masks import bit
from pysky.puzzle import Puzzle
from pysky.solver import propagate
from pysky.work import Work

MOST_WHAT_IFS = 4
_PROBE_ROUNDS = 2


def spread_what_ifs(puzzle: Puzzle, expert: Reach, grid: Cells) -> Work[None]:
    """Take a reach on from where expert techniques are stuck, by a few suppositions that soon fail."""
    for _ in range(MOST_WHAT_IFS):
        if expert.solved or (yield from _line_trial_places(puzzle, expert)):
            return
        board = PencilBoard(puzzle.layout, puzzle.clues, [0] * len(grid), expert.masks)
        for cell, symbol in candidates(board, [grid])[0]:
            if (yield from probe(board, (cell, symbol), _PROBE_ROUNDS)).fails:
                expert.narrow(cell, expert.masks[cell] ^ bit(symbol))
                yield from expert.spread()
                break
        else:
            return


def _line_trial_places(puzzle: Puzzle, expert: Reach) -> Work[bool]:
    """It would then come before the what-if."""
    exact = (yield from propagate(puzzle, expert.masks)) or expert.masks
    return any(before.bit_count() > after.bit_count() == 1 for before, after in zip(expert.masks, exact, strict=True))
