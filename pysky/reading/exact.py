"""Reads lines that are just as pysky writes them, which spares a command the time to import the rest."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from pysky.errors import PuzzleError
from pysky.formats import lists, objects, towers
from pysky.formats.text import checked_puzzle, numbered_lines
from pysky.puzzle import SIDES, Puzzle
from pysky.reading.doubt import OrderCheck
from pysky.reading.finding import Choices, Finding
from pysky.rules import CLASSIC, Rules

_ID = r"[0-9]{1,2}+:(?:[0-9]{0,3}+/){3,63}+[0-9]{0,3}+(?:,[a-z0-9_]{1,999}+)?+(?::[a-z0-9-]{1,99}+)?+"
_QUOTED = r'"[0-9]{1,2}+(?: [0-9]{1,2}+)*+"'
_CLUES = r"[0-9]{1,2}+(?: [0-9]{1,2}+){11,63}+"
_LIST = r"\[-?[0-9]{1,3}+(?:, -?[0-9]{1,3}+)*+\]"
_ROWS = rf"\[{_LIST}(?:, {_LIST})*+\]"
_SIDES = "".join(f', "{side}": {_LIST}' for side in SIDES)
_OBJECT = rf'\{{"size": [0-9]++{_SIDES}, "givens": {_ROWS}(?:, "rules": \[["a-z0-9, ]++\])?\}}'
_RATING = r'(?:, "level": "[a-z]++")?(?:, "rating": [0-9.]++)?'
_RECORD = rf'\{{"puzzle": "(?P<id>{_ID})", "solution": (?:null|(?P<solution>{_ROWS})){_RATING}\}}'
# The group has the name of the format.
_LINE = re.compile(
    rf"(?P<towers>{_ID}|{_RECORD})|(?P<queue>{_QUOTED} {_QUOTED})|(?P<clues>{_CLUES})|(?P<json>{_OBJECT})"
)


def findings(blocks: Iterable[str], choices: Choices) -> Iterator[Finding]:
    """Reads such lines from the top, and leaves the rest to the Reader, which alone would give the same."""
    lines = numbered_lines(blocks)
    recent: list[tuple[int, str]] = []
    waiting = None  # It is sure only once the next line is seen to be no part of it.
    for number, text in lines:
        recent = [*recent[-2:], (number, text)]
        finding = None if choices.format in lists.ORDERS else _finding(number, text, choices.rules)
        if not finding or (waiting and "clues" in (waiting.format, finding.format)):  # A list may go on, or be a board.
            break
        if waiting:
            yield waiting
        waiting = finding
    else:
        yield from [waiting] if waiting else []
        return
    from pysky.reading.settle import Reader  # slow to import

    # The last puzzle that was given goes along, since a remark is weighed differently in a batch.
    rest = iter(Reader(chain(recent, lines), choices))
    if len(recent) == 3:
        next(rest)
    yield from rest


def _finding(number: int, text: str, rules: Rules | None) -> Finding | None:
    """None where the line is of another kind, or has a fault, which the Reader will put into words."""
    with suppress(PuzzleError, json.JSONDecodeError):
        line = _LINE.fullmatch(text)
        if line and rules in (None, (puzzle := _puzzle(line, rules or CLASSIC)).rules):
            return Finding(number, number, line.lastgroup, puzzle, solution=_solution(line["solution"], puzzle))
    return None


def _puzzle(line: re.Match[str], rules: Rules) -> Puzzle:
    if line["towers"]:
        return towers.read(line["id"] or line["towers"], rules)
    if line["json"]:
        return objects.read(json.loads(line["json"]), rules)
    if line["queue"]:
        clues, cells = line["queue"].strip('"').split('" "')
        return lists.read_queue(clues, cells, rules)
    puzzle = checked_puzzle([*map(int, line["clues"].split())], None, rules)
    OrderCheck().check(puzzle, "clues")
    return puzzle


def _solution(rows: str | None, puzzle: Puzzle) -> tuple[int, ...] | None:
    with suppress(ValueError):
        return checked_puzzle(puzzle.clues, [*chain(*json.loads(rows))], puzzle.rules).cells if rows else None
    return None
