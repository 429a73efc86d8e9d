"""Givens that stand apart from their ID: a spreadsheet parts it at its comma, and its columns may be in any order."""

import re
from collections.abc import Callable
from functools import lru_cache
from math import isqrt

from pysky.errors import ParseError, shown
from pysky.formats import towers
from pysky.masks import MAX_SIZE
from pysky.puzzle import Puzzle
from pysky.reading.rows import fits, is_partial_board
from pysky.rules import RULE_WORDS, Rules

_GIVENS = r"""(?x:
    (?<![^\s,;|"'])                              # a word by itself,
    (?=[a-z_]*+[0-9]) (?![0-9]++\b)              # with a number and more,
    (?: [z0-9_] | [a-y](?![a-z]) )++             # in which only z stands before a letter: m1f2d
    (?![\w/])
)"""
_LABEL = "[a-z][0-9]++|[0-9]++[a-z]"  # x1 and 2x, which also cover a 5×5
_WITH_RULES = rf"{_GIVENS}:((?:{'|'.join(RULE_WORDS)}|-)+)\b"
_OWN_GIVENS = r"(?:/|%2f)[0-9]*+,(?=[a-z_]*+[0-9])\w++"


def with_givens(read: Callable[[Rules], Puzzle], line: str, is_alone: bool, rules: Rules) -> Puzzle:
    """The puzzle with the givens from any other cell of its line, which is in lower case. A doubt is refused."""
    named = is_alone and re.search(r":[a-z]", line) and re.search(_WITH_RULES, line)
    puzzle = read(Rules(named[1]) if named else rules)
    whole, doubtful = _boards(line, puzzle.size)
    if is_alone and len(whole) == 1 and not any(puzzle.cells) and not _may_be_label(whole[0], line):
        return puzzle.with_spots(dict(enumerate(towers.read_cells(whole[0], puzzle.size, puzzle.rules))))
    if whole or (doubtful and not any(puzzle.cells)):
        advice = "put them behind its ID, with a comma between, or remove it"
        raise ParseError(f"{shown((whole or doubtful)[0])} could hold givens, and was not read: {advice}")
    return puzzle


def _may_be_label(word: str, line: str) -> bool:
    return bool(re.fullmatch(_LABEL, word)) and not re.search(rf'/[0-9]*+["\s,;|]++{word}\b', line)


@lru_cache(MAX_SIZE)  # One line may hold thousands of puzzles.
def _boards(line: str, n: int) -> tuple[list[str], list[str]]:
    """The words that cover a board of that size; and what may be givens with a slip, or a board cell by cell."""
    line = re.sub(_OWN_GIVENS, "/", line)
    words = re.findall(_GIVENS, line)
    doubtful = [word for word in words if _is_like_givens(word, n)]
    for run in re.findall(rf"[-0-9._x,;|\s]{{{n * n},}}", line.replace('"', "")):
        fields = re.split(r" *+[,;|\t] *+| ++", run)
        cells = [cell for field in fields for cell in (field if len(field) in (n, n * n) else [field])]
        # A few other cells may stand beside them. More than that are padding.
        cells = cells if len(cells) < n * n + 4 else list(filter(None, cells))
        if any(is_partial_board(cells[start : start + n * n], n) for start in range(4)):
            doubtful.append(run.strip(" \t,;|"))
    return [word for word in words if towers.area(word) == n * n and _fits(word, MAX_SIZE)], doubtful


def givens_with_no_id(line: str) -> re.Match[str] | None:
    """A word that covers a board of some size, on a line in lower case."""
    for word in () if "/" in line or "%2f" in line else re.finditer(_GIVENS, line):
        n = isqrt(area := towers.area(word[0]))
        if area == n * n and 3 <= n <= MAX_SIZE and _fits(word[0], n) and not re.fullmatch(_LABEL, word[0]):
            return word
    return None


def _is_like_givens(word: str, n: int) -> bool:
    """Whether it has too many parts for a name, or covers the board digit by digit, as in an ID without its size."""
    spread = "_".join(word)
    is_long = len(re.findall("[a-z]|[0-9]++", word)) > 4
    return (is_long and _fits(word, n)) or (towers.area(spread) == n * n and _fits(spread, n))


def _fits(word: str, n: int) -> bool:
    return all(fits(number, n) for number in re.findall("[0-9]++", word))
