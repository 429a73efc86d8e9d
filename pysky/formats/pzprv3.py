"""The files that puzz.link and pzv.jp save. Read only."""

import re
from collections.abc import Sequence

from pysky.formats import grid, puzzlink
from pysky.formats.text import cut_short, number, stray
from pysky.puzzle import Puzzle
from pysky.rules import Rules

# What the player wrote in a cell: a height or a sign, and any pencil marks in brackets.
_PLAYED = re.compile(r"(?:[0-9]++|[-+.])?(?:\[[0-9,]*+\])?")


def read(lines: Sequence[str], rules: Rules) -> Puzzle:
    """Takes the lines after `pzprv3`: the name, the counts of rows and columns, and the grid with its border."""
    puzzlink.check_no_variant(lines)
    if len(lines) < 3:
        raise cut_short()
    puzzlink.check_name(lines[0])
    n = puzzlink.square_size(columns=lines[2], rows=lines[1])
    square = [line.split() for line in lines[3:]]
    if len(square) != n + 2 or any(len(row) != n + 2 for row in square):
        raise cut_short()
    top, *body, bottom = square
    if corner := next((word for word in (top[0], top[-1], bottom[0], bottom[-1]) if word != "."), None):
        raise stray(corner)
    inner = [[_clue(left), *map(_given, cells), _clue(right)] for left, *cells, right in body]
    return grid.read([list(map(_clue, top)), *inner, list(map(_clue, bottom))], rules)


def _clue(word: str) -> int:
    if word == "0":
        raise stray(word)
    return 0 if word == "." else number(word)


def _given(word: str) -> int:
    return 0 if _PLAYED.fullmatch(word) else _clue(word.removeprefix("q"))
