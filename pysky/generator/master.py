"""Master puzzles: one clue or given beyond what expert techniques can finish."""

from collections.abc import Callable, Sequence

from pysky.layout import Cells
from pysky.logic.board import PencilBoard
from pysky.logic.reach import Reach, Toolkit
from pysky.logic.whatif import candidates, probe
from pysky.masks import Mask, bit
from pysky.puzzle import Puzzle
from pysky.rng import Rng
from pysky.solver import propagate, some_solutions
from pysky.work import Work

MOST_WHAT_IFS = 4
_PROBE_ROUNDS = 2
_MOST_REPAIRS = 40


def past_expert(
    puzzle: Puzzle, square: Cells, expert: Toolkit, rng: Rng, accepted: Callable[[Puzzle], Work[bool]]
) -> Work[Puzzle | None]:
    """Take one more clue or given from a puzzle that can spare none at a lower level, until the result is accepted.

    Where that goes too far, one given elsewhere often brings it back within reach of a few short what-ifs.
    """
    clues_first = sorted(enumerate(puzzle.spots), key=lambda numbered: numbered[0] < len(square))
    repairs = []
    for spot in rng.shuffled(spot for spot, value in clues_first if value):
        harder = puzzle.with_spots({spot: 0})
        masks = yield from propagate(harder)
        if masks and _open_cells(masks) and len((yield from some_solutions(harder, 2, masks))) == 1:
            reach = Reach(expert, harder.clues, harder.layout.cell_masks(harder.cells))
            yield from reach.spread()
            if (yield from _promising(harder, reach.copy(), square)) and (yield from accepted(harder)):
                return harder
            repairs += [(spot, cell, reach) for cell in _open_cells(masks)]
    for spot, cell, stuck in rng.shuffled(repairs)[:_MOST_REPAIRS]:
        eased, reach = puzzle.with_spots({spot: 0, cell: square[cell]}), stuck.copy()
        reach.add_given(cell, square[cell])
        if (yield from _promising(eased, reach, square)) and (yield from accepted(eased)):
            return eased
    return None


def _open_cells(masks: Sequence[Mask]) -> list[int]:
    return [cell for cell, mask in enumerate(masks) if mask & (mask - 1)]


def _promising(puzzle: Puzzle, reach: Reach, square: Cells) -> Work[bool]:
    """Whether a few quick probes finish the puzzle. It turns most away for far less than their walkthrough costs."""
    for what_ifs in range(MOST_WHAT_IFS + 1):
        still_open = _open_cells((yield from propagate(puzzle, reach.masks)) or ())
        if not still_open:
            return what_ifs > 0
        yield from reach.spread()
        if still_open != _open_cells(reach.masks):  # a line trial would come before the what-if
            return False
        board = PencilBoard(puzzle.layout, puzzle.clues, [0] * len(square), reach.masks)
        for cell, height in candidates(board, [square])[0]:
            if (yield from probe(board, (cell, height), _PROBE_ROUNDS)).fails:
                reach.narrow(cell, reach.masks[cell] ^ bit(height))
                break
        else:
            break
    return False
