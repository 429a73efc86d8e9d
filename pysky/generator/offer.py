"""What can be made: by size, rules, level and style. The answers come at once, from limits that were measured."""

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

# The least and the greatest size of each level, by whether there are no givens, and whether there is every clue.
_SIZES = {
    (False, False): ((1, 16), (4, 12), (4, 12), (4, 9), (4, 9)),
    (False, True): ((1, 16), (4, 12), (5, 12), (5, 9), (5, 9)),
    (True, False): ((1, 5), (4, 6), (4, 7), (4, 7), (4, 7)),
    (True, True): ((1, 5), (4, 6), (5, 7), (5, 7), (5, 7)),
}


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
    if why_no_grid(size, rules) or (rules and style.no_givens):
        return ()
    if rules:
        return LEVELS[:3] if 5 <= size <= 9 else LEVELS[:1]
    spans = _SIZES[style.no_givens, style.every_clue]
    return tuple(level for level, (least, most) in zip(LEVELS, spans, strict=True) if least <= size <= most)
