"""A quick test for master puzzles. It turns most away for far less than their walkthrough costs."""

from pysky.layout import Cells
from pysky.logic.board import Fact
from pysky.logic.fast_solve import Reach
from pysky.logic.whatif import candidates, probe
from pysky.solver import propagate
from pysky.work import Work

MOST_WHAT_IFS = 4
_PROBE_ROUNDS = 2


def after_what_ifs(reach: Reach, grid: Cells) -> Work[Reach]:
    """Say how far a few suppositions that soon fail get, from where expert techniques are stuck."""
    for _ in range(MOST_WHAT_IFS):
        if reach.solved or (yield from _line_trial_places(reach)):
            break
        board = reach.board()
        for candidate in candidates(board, [grid])[0]:
            if (yield from probe(board, candidate, _PROBE_ROUNDS)).fails:
                reach = yield from reach.without([Fact(*candidate, placed=False)])
                break
        else:
            break
    return reach


def _line_trial_places(reach: Reach) -> Work[bool]:
    """Tell whether a line trial places a height here. The walkthrough would take that before any what-if."""
    exact = (yield from propagate(reach.bare_clues(), reach.masks)) or reach.masks
    return any(before.bit_count() > after.bit_count() == 1 for before, after in zip(reach.masks, exact, strict=True))
