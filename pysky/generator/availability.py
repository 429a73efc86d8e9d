"""Which kinds of puzzle can be made, and which of them may take long. The answers come at once."""

from typing import NamedTuple

from pysky.errors import PuzzleError
from pysky.layout import layout_for
from pysky.logic.ladder import WHAT_IF
from pysky.logic.levels import EASY, HARD, LEVELS, MEDIUM
from pysky.masks import MAX_SIZE
from pysky.messages import Message, say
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


def why_no_grid(size: int, rules: Rules) -> Message | None:
    """Say why no grid of this size keeps the rules. Return None if some grid does."""
    try:
        layout_for(size, rules)
    except PuzzleError as error:
        if not isinstance(error.message, Message):
            raise
        return error.message
    if rules.diagonals and size in (2, 3):
        return say("No {size}×{size} grid has every height once on both diagonals.", size=size)
    return None


def sizes_for(rules: Rules) -> tuple[int, ...]:
    """List the sizes that have a grid. Each has easy puzzles, and puzzles by percentages."""
    return tuple(size for size in range(1, MAX_SIZE + 1) if not why_no_grid(size, rules))


def why_refused(size: int, level: str, rules: Rules = CLASSIC, style: Style = PLAIN) -> Message | None:
    """Say why a kind of puzzle is impossible or out of reach. Return None if it is worth a try."""
    if reason := why_no_grid(size, rules):
        return reason
    if not WHAT_IF.suits(rules):  # A new rule has no technique until the ladder names it.
        return say("No technique can grade a puzzle under these rules.")
    if not is_slow(size, level, rules, style):
        return None
    if size <= 3 and is_slow(size, level, rules):
        return say("A {size}×{size} board is too small for that level.", size=size)
    if size <= 3 or (size == 4 and not rules):
        return say("A {size}×{size} board is too small for that level in that style.", size=size)
    if style.no_givens and size > _largest_without_givens(level, rules):
        return say("That level needs some givens at {size}×{size}.", size=size)
    return None


def _largest_without_givens(level: str, rules: Rules) -> int:
    """Beyond this size, the search finds no grid that its clues settle. A sum says more than a count does."""
    return (6 if level == EASY else 10) + (2 if rules.sums else 0)


def levels_for(size: int, rules: Rules = CLASSIC, style: Style = PLAIN) -> tuple[str, ...]:
    """List the levels that are worth a try, easiest first. There may be none."""
    return tuple(level for level in LEVELS if not why_refused(size, level, rules, style))


def is_slow(size: int, level: str, rules: Rules = CLASSIC, style: Style = PLAIN) -> bool:
    """Tell whether a puzzle of this kind may take more than a few seconds, or may not be found at all."""
    if level in (MEDIUM, HARD) and size <= 12 and not style.no_givens:
        size = min(size, 9)  # With givens, these levels come as readily up to 12×12.
    spans = _SPANS[rules.text or "classic"][2 * style.no_givens + style.every_clue].split()
    within = [span != "---" and int(span[0]) <= size <= int(span[-1]) for span in spans]
    if not style.no_givens:
        within = [True, *within]
    return not within[LEVELS.index(level)]
