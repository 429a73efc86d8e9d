"""What can be made: by size, rules, level and style. The answers come at once, from limits that were measured."""

from itertools import compress
from typing import NamedTuple

from pysky.errors import PuzzleError
from pysky.layout import layout_for
from pysky.logic.step import LEVELS
from pysky.masks import MAX_SIZE
from pysky.rules import CLASSIC, Rules


class Style(NamedTuple):
    symmetric: bool = False  # the places of the clues and givens look the same after a half turn
    no_givens: bool = False
    every_clue: bool = False


PLAIN = Style()

# The sizes up to 9×9 at which each level comes readily, from `python -m tests.benchmarks.offering`. The
# columns are: any clues and givens; every clue; no givens; both. With givens, easy is left out: every grid has one.
#                           med har exp mas   med har exp mas   eas med har exp mas   eas med har exp mas
_TABLE = """
classic                     4-9 4-9 4-9 4-9 | 4-9 5-9 5-9 5-9 | 1-5 4-7 4-7 4-6 4-6 | 1-5 4-7 5-7 --- 5-6
sums                        4-9 5-9 4-9 5-9 | 4-9 --- --- --- | 1-7 4-7 5-7 4-4 --- | 1-7 4-7 --- --- ---
boxes                       4-9 4-9 4-9 4-9 | 4-9 6-9 --- --- | 1-4 4-6 4-6 4-4 4-6 | 1-4 4-6 6-6 --- 6-6
diagonals                   4-9 4-9 5-9 4-9 | 4-9 7-9 7-9 7-9 | 1-6 4-7 4-7 5-6 4-7 | 1-6 4-7 --- --- ---
parks                       4-9 4-9 4-9 4-9 | 4-9 4-9 5-9 4-9 | 3-3 4-6 4-7 4-6 4-7 | 3-3 4-6 5-7 5-6 4-7
parks2                      4-9 4-9 5-9 4-9 | 5-9 4-9 6-9 5-9 | 4-4 4-6 4-7 --- 5-7 | 4-4 5-6 5-7 --- 5-7
parks3                      5-9 5-9 6-9 5-9 | 6-9 5-9 7-9 5-9 | --- --- --- --- --- | --- --- --- --- ---
boxes-sums                  4-9 6-9 6-9 6-9 | 6-9 --- --- --- | 1-6 4-6 6-6 --- --- | 1-6 6-6 6-6 --- ---
diagonals-sums              4-9 5-9 5-9 5-9 | 7-9 --- --- --- | 1-7 4-7 5-7 --- --- | 1-7 --- --- --- ---
diagonals-boxes             4-9 4-9 6-9 4-9 | 4-9 --- --- --- | 1-6 4-6 6-6 --- --- | 1-6 4-6 6-6 --- ---
parks-sums                  4-9 5-9 4-9 6-9 | 4-9 --- --- --- | 3-6 4-7 5-7 --- --- | 3-6 4-7 --- --- ---
parks-boxes                 4-9 4-9 6-9 6-9 | 4-9 6-9 --- --- | --- 4-6 6-6 --- --- | --- 4-6 6-6 --- ---
parks-diagonals             4-9 4-9 4-9 5-9 | 4-9 6-9 --- --- | 5-6 4-7 4-7 --- --- | 5-6 4-7 --- --- ---
parks2-sums                 4-9 4-9 --- 4-9 | 5-9 --- --- --- | 4-4 5-7 --- --- --- | 4-4 5-7 --- --- ---
parks2-boxes                4-9 4-9 6-9 6-9 | 6-9 4-9 --- --- | --- 6-6 6-6 --- --- | --- 6-6 6-6 --- ---
parks2-diagonals            4-9 4-9 5-9 4-9 | 5-9 6-9 --- --- | 4-4 4-6 5-7 --- --- | 4-4 5-6 --- --- ---
parks3-sums                 5-9 5-9 --- 5-9 | 6-9 --- --- --- | --- --- --- --- --- | --- --- --- --- ---
parks3-boxes                6-9 6-9 6-9 6-9 | 6-9 6-9 --- --- | --- --- --- --- --- | --- --- --- --- ---
parks3-diagonals            5-9 5-9 6-9 5-9 | 5-9 5-9 --- --- | 5-5 5-5 5-5 --- --- | 5-5 5-5 --- --- ---
diagonals-boxes-sums        4-9 6-9 --- 6-9 | --- --- --- --- | 1-6 4-6 6-6 --- --- | 1-6 6-6 --- --- ---
parks-boxes-sums            4-9 6-9 6-9 6-9 | 6-9 --- --- --- | 4-6 4-6 6-6 --- --- | 4-6 6-6 --- --- ---
parks-diagonals-sums        4-9 5-9 4-9 5-9 | 6-9 --- --- --- | 4-7 4-7 5-7 --- --- | 4-7 5-7 --- --- ---
parks-diagonals-boxes       4-9 4-9 4-9 6-9 | 4-9 --- --- --- | 6-6 4-6 4-6 --- --- | 6-6 4-6 6-6 --- ---
parks2-boxes-sums           4-9 4-9 --- 6-9 | 6-9 --- --- --- | 6-6 6-6 6-6 --- --- | 6-6 6-6 --- --- ---
parks2-diagonals-sums       4-9 5-9 6-9 4-9 | 5-9 --- --- --- | 4-6 4-7 5-7 --- --- | 4-6 5-7 --- --- ---
parks2-diagonals-boxes      4-9 4-9 6-9 4-9 | 6-9 --- --- --- | 4-4 4-6 6-6 --- --- | 4-4 6-6 6-6 --- ---
parks3-boxes-sums           6-9 6-9 --- 6-9 | 6-9 --- --- --- | --- 6-6 --- --- --- | --- 6-6 --- --- ---
parks3-diagonals-sums       5-9 5-9 7-9 5-9 | 5-9 --- --- --- | 5-5 5-7 --- --- --- | 5-5 5-7 --- --- ---
parks3-diagonals-boxes      6-9 6-9 6-9 6-9 | 6-9 --- --- --- | --- --- --- --- --- | --- --- --- --- ---
parks-diagonals-boxes-sums  4-9 6-9 6-9 6-9 | 6-9 --- --- --- | 4-6 4-6 6-6 --- --- | 4-6 6-6 --- --- ---
parks2-diagonals-boxes-sums 4-9 6-9 --- 4-9 | 6-9 --- --- --- | 4-6 4-6 6-6 --- --- | 4-6 6-6 --- --- ---
parks3-diagonals-boxes-sums 6-9 6-9 6-9 6-9 | 6-9 --- --- --- | --- --- --- --- --- | --- --- --- --- ---
"""
_SPANS = {row.split()[0]: row.split(maxsplit=1)[1].split("|") for row in _TABLE.strip().splitlines()}
_LARGE_CLASSIC = range(10, 13)  # these have medium and hard too


def why_no_grid(size: int, rules: Rules) -> str | None:
    """Why no grid of a size keeps the rules; None where some grid does."""
    try:
        layout_for(size, rules)
    except PuzzleError as error:
        return str(error)
    if rules.diagonals and size in (2, 3):
        return f"no {size}×{size} grid has every height once on both diagonals: choose 4×4 or larger"
    return None


def sizes_for(rules: Rules) -> tuple[int, ...]:
    """The sizes that have a grid. Each has easy puzzles, and puzzles by percentages."""
    return tuple(size for size in range(1, MAX_SIZE + 1) if not why_no_grid(size, rules))


def levels_for(size: int, rules: Rules = CLASSIC, style: Style = PLAIN) -> tuple[str, ...]:
    """The levels that can be made, easiest first. There may be none."""
    if why_no_grid(size, rules):
        return ()
    spans = _SPANS[rules.text or "classic"][2 * style.no_givens + style.every_clue].split()
    within = [span != "---" and int(span[0]) <= size <= int(span[-1]) for span in spans]
    if style.no_givens:
        return tuple(compress(LEVELS, within))
    return LEVELS[:3] if size in _LARGE_CLASSIC and not rules else tuple(compress(LEVELS, [True, *within]))
