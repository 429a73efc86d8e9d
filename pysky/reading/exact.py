"""Reads a text that is just as pysky writes it, which spares a command the time to import the rest."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from pysky.errors import PuzzleError
from pysky.formats import lists, objects, towers
from pysky.formats.text import checked_puzzle
from pysky.puzzle import SIDES, Puzzle
from pysky.reading.doubt import OrderCheck
from pysky.reading.finding import Choices, Finding
from pysky.rules import CLASSIC, Rules

_ID = r"[0-9]{1,2}+:(?:[0-9]{0,3}+/){3,63}+[0-9]{0,3}+(?:,[a-z0-9_]{1,999}+)?+(?::[a-z0-9-]{1,99}+)?+"
_QUOTED = r'"[0-9]{1,2}+(?: [0-9]{1,2}+)*+"'
_CLUES = r"\A[0-9]{1,2}+(?: [0-9]{1,2}+){11,63}+(?=\s*+\Z)"  # Several such lines could be one puzzle.
_LIST = r"\[-?[0-9]{1,3}+(?:, -?[0-9]{1,3}+)*+\]"
_SIDES = "".join(f', "{side}": {_LIST}' for side in SIDES)
_OBJECT = rf'\{{"size": [0-9]++{_SIDES}, "givens": \[{_LIST}(?:, {_LIST})*+\](?:, "rules": \[["a-z0-9, ]++\])?\}}'
_RECORD = (
    rf'\{{"puzzle": "(?P<id>{_ID})", "solution": (?P<solution>null|\[{_LIST}(?:, {_LIST})*+\])'
    r'(?:, "level": "[a-z]++")?(?:, "rating": [0-9.]++)?\}'
)
# With the empty lines below it. Its group has the name of its format.
_LINE = re.compile(
    rf"(?:(?P<towers>{_ID}|{_RECORD})|(?P<queue>{_QUOTED} {_QUOTED})|(?P<clues>{_CLUES})|(?P<json>{_OBJECT}))"
    r"(?:(?:\r?\n)++|\Z)"
)
_LOOKAHEAD = 4096  # characters, which is more than any such line has


def findings(text: str, choices: Choices, more: Iterable[str] = ()) -> Iterator[Finding]:
    """Reads such lines from the top, and leaves the rest to the Reader, which alone would give the same.

    The text may go on in `more` blocks. Each is taken only when it is near, and what has been read is let go.
    """
    blocks = iter(more)
    text = _extended(text, blocks)
    line, number = None if choices.format in lists.ORDERS else _LINE.match(text), 1
    last_line, last_number, start = "", 0, 0
    while line and (puzzle := _puzzle(line, choices.rules)):
        end = line.end()
        if len(text) - end < _LOOKAHEAD:
            text, start, end = text[start:end] + _extended(text[end:], blocks), 0, end - start
        below = _LINE.match(text, end)
        if not below and end < len(text):  # Anything else below could be a part of this puzzle.
            break
        yield Finding(number, number, line.lastgroup, puzzle, solution=_solution(line, puzzle) if line["id"] else None)
        if not below:
            return
        last_line, last_number, start = line[0], number, end
        line, number = below, number + line[0].count("\n")
    from pysky.reading.settle import Reader  # slow to import

    # The last puzzle goes along, since a remark is weighed differently in a batch. Empty lines keep the numbering.
    rest = iter(Reader("".join(["\n" * (last_number - 1), last_line, text[start:], *blocks]), choices))
    if last_number:
        next(rest)
    yield from rest


def _extended(text: str, blocks: Iterator[str]) -> str:
    while len(text) < _LOOKAHEAD and (block := next(blocks, None)) is not None:
        text += block
    return text


def _solution(line: re.Match[str], puzzle: Puzzle) -> tuple[int, ...] | None:
    with suppress(TypeError, ValueError):
        return checked_puzzle(puzzle.clues, [*chain(*json.loads(line["solution"]))], puzzle.rules).cells
    return None


def _puzzle(line: re.Match[str], rules: Rules | None) -> Puzzle | None:
    """None where the line has a fault, which the Reader will put into words."""
    try:
        if line["towers"]:
            puzzle = towers.read(line["id"] or line["towers"], rules or CLASSIC)
        elif line["queue"]:
            clues, cells = line["queue"].strip('"').split('" "')
            puzzle = lists.read_queue(clues, cells, rules or CLASSIC)
        elif line["clues"]:
            puzzle = checked_puzzle([*map(int, line["clues"].split())], None, rules or CLASSIC)
            OrderCheck().check(puzzle, "clues")
        else:
            puzzle = objects.read(json.loads(line["json"]), rules or CLASSIC)
    except (PuzzleError, json.JSONDecodeError):
        return None
    return puzzle if rules in (None, puzzle.rules) else None
