"""The files that puzz.link and pzv.jp save. Read only."""

import re
from collections.abc import Sequence

from pysky.errors import ParseError, shown
from pysky.formats import grid, puzzlink
from pysky.formats.text import number
from pysky.puzzle import Puzzle
from pysky.rules import Rules

# What the player wrote in a cell: a height or a sign, and any pencil marks in brackets.
_PLAYED = re.compile(r"(?:[0-9]++|[-+.])?(?:\[[0-9,]*+\])?")


def read(lines: Sequence[str], rules: Rules) -> Puzzle:
    """Takes the lines after `pzprv3`: the name, the counts of rows and columns, and the grid with its border."""
    if any(line.startswith("v:") for line in lines):
        raise ParseError("this pzprv3 file holds a puzzle with variant rules, and does not say which")
    if len(lines) < 3:
        raise ParseError("this pzprv3 file is cut short")
    puzzlink.check_name(lines[0], "pzprv3 file holds")
    n = puzzlink.size_of(columns=lines[2], rows=lines[1])
    square = [line.split() for line in lines[3:]]
    if len(square) != n + 2 or any(len(row) != n + 2 for row in square):
        raise ParseError(f"this pzprv3 file must have {n + 2} rows of {n + 2}, with its border: is it cut short?")
    top, *body, bottom = square
    if corner := next((word for word in (top[0], top[-1], bottom[0], bottom[-1]) if word != "."), None):
        raise ParseError(f"{shown(corner)} stands in a corner of the border")
    inner = [[_clue(left), *map(_given, cells), _clue(right)] for left, *cells, right in body]
    return grid.read([list(map(_clue, top)), *inner, list(map(_clue, bottom))], rules)


def _clue(word: str) -> int:
    if word == "0":
        raise ParseError("this pzprv3 file has a clue of 0, which no puzzle of pysky's has")
    return 0 if word == "." else number(word)


def _given(word: str) -> int:
    return 0 if _PLAYED.fullmatch(word) else _clue(word.removeprefix("q"))
