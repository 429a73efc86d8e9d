"""`puzzlink`: addresses of puzz.link and pzv.jp, as in https://puzz.link/p?skyscrapers/4/4/k13h4j3g."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from pysky.errors import ParseError, shown
from pysky.formats.text import number
from pysky.formats.towers import blanks
from pysky.layout import checked_size
from pysky.puzzle import Puzzle, build_puzzle
from pysky.rules import CLASSIC, Rules

_NAME = re.compile(r"(skyscrapers?|building)(_edit|_play)?", re.IGNORECASE)
_SLOT = re.compile(r"-[0-9a-f]{2}|.")
_RUNS = "ghijklmnopqrstuvwxyz"


def read(path: str, rules: Rules = CLASSIC) -> Puzzle:
    """`path` is NAME/COLS/ROWS/BODY."""
    name, *parts = path.rstrip("/").split("/")
    check_name(name, "link is to")
    if parts and parts[0].startswith("v:"):
        raise ParseError("this link is to a puzzle with variant rules, and does not say which")
    if len(parts) not in (2, 3):
        raise ParseError("a puzz.link address ends in skyscrapers/COLUMNS/ROWS/BODY")
    n = size_of(columns=parts[0], rows=parts[1])
    tokens = (match[0] for match in _SLOT.finditer("".join(parts[2:]).lower()))
    clues, cells = _section(tokens, 4 * n), _section(tokens, n * n)
    if spare := next(tokens, None):
        raise ParseError(f"the link goes on, with {shown(spare)}, past the last cell of a {n}×{n} puzzle")
    return build_puzzle(clues, cells, rules)


def check_name(name: str, holder: str) -> None:
    if not _NAME.fullmatch(name):
        raise ParseError(f"this {holder} a {shown(name)} puzzle, not Skyscrapers")


def size_of(columns: str, rows: str) -> int:
    if number(columns) != number(rows):
        raise ParseError(f"the board must be square, and this one is {columns}×{rows}")
    return checked_size(number(rows))


def _section(tokens: Iterator[str], length: int) -> list[int]:
    values: list[int] = []
    while len(values) < length and (token := next(tokens, None)):
        if token in _RUNS:
            values += [0] * (_RUNS.index(token) + 1)
        elif token in (".", "0", "-00"):
            raise ParseError(f"{shown(token)} in the link is a zero or a question mark, which no classic puzzle has")
        elif re.fullmatch(r"-..|[1-9a-f]", token):
            values.append(int(token.removeprefix("-"), 16))
        else:
            raise ParseError(f"{shown(token)} does not belong in a puzz.link address")
    return (values + [0] * length)[:length]


def write(puzzle: Puzzle) -> str:
    body = _written(puzzle.clues) + (_written(puzzle.cells) if any(puzzle.cells) else "")
    return f"https://puzz.link/p?skyscrapers/{puzzle.size}/{puzzle.size}/{body}"


def _written(values: Sequence[int]) -> str:
    return "".join(
        "".join(f"{value:x}" if value < 16 else f"-{value:x}" for value in run) if given else blanks(run, _RUNS)
        for given, run in groupby(values, bool)
    )
