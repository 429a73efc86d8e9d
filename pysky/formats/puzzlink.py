"""`puzzlink`: addresses of puzz.link and pzv.jp, as in https://puzz.link/p?skyscrapers/4/4/k13h4j3g."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from pysky.errors import ParseError, shown
from pysky.formats.text import checked_puzzle, checked_size, cut_short, not_square, number, other_genre, stray
from pysky.formats.towers import blanks
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.rules import CLASSIC, Rules

_NAME = re.compile(r"(skyscrapers?|building)(_edit|_play)?", re.IGNORECASE)
_SLOT = re.compile(r"-[0-9a-f]{2}|.")
_RUNS = "ghijklmnopqrstuvwxyz"


def read(path: str, rules: Rules = CLASSIC) -> Puzzle:
    """`path` is NAME/COLS/ROWS/BODY."""
    name, *parts = path.rstrip("/").split("/")
    check_name(name)
    check_no_variant(parts)
    if len(parts) != 3:
        raise cut_short() if len(parts) < 3 else stray("/".join(parts[3:]))
    n = square_size(columns=parts[0], rows=parts[1])
    tokens = (match[0] for match in _SLOT.finditer(parts[2].lower()))
    clues, cells = _section(tokens, 4 * n), _section(tokens, n * n)
    if not clues:
        raise cut_short()
    if spare := next(tokens, None):
        raise ParseError(say("The address goes on past the last cell, with {text}.", text=shown(spare)))
    return checked_puzzle(clues, cells, rules)


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        raise other_genre(name)


def check_no_variant(parts: Sequence[str]) -> None:
    if any(part.startswith("v:") for part in parts):
        raise ParseError(say("This puzzle has variant rules, and does not say which."))


def square_size(columns: str, rows: str) -> int:
    if number(columns) != number(rows):
        raise not_square()
    return checked_size(number(rows))


def _section(tokens: Iterator[str], length: int) -> list[int] | None:
    """None where the address has ended before it. Writers spell out every blank, so a part of one is a fault."""
    values: list[int] = []
    while len(values) < length and (token := next(tokens, None)):
        if token in _RUNS:
            values += [0] * (_RUNS.index(token) + 1)
        elif re.fullmatch(r"-(?!00)..|[1-9a-f]", token):
            values.append(int(token.removeprefix("-"), 16))
        else:
            raise cut_short() if token == "-" else stray(token)
    if 0 < len(values) < length:
        raise cut_short()
    return values[:length] or None


def write(puzzle: Puzzle) -> str:
    body = _written(puzzle.clues) + (_written(puzzle.cells) if any(puzzle.cells) else "")
    return f"https://puzz.link/p?skyscrapers/{puzzle.size}/{puzzle.size}/{body}"


def _written(values: Sequence[int]) -> str:
    return "".join(
        "".join(f"{value:x}" if value < 16 else f"-{value:x}" for value in run) if given else blanks(run, _RUNS)
        for given, run in groupby(values, bool)
    )
