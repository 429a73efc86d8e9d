"""Reads what needs no guesswork: IDs, queue lines, JSON lines and a lone list of clues, just as pysky writes them."""

import json
import re
from collections.abc import Iterator
from itertools import islice

from pysky.formats import lists, objects, towers
from pysky.puzzle import SIDES, Puzzle, build_puzzle
from pysky.reading.finding import Finding
from pysky.rules import CLASSIC, Rules

_ID = r"[0-9]{1,2}+:(?:[0-9]{0,3}+/){3,63}+[0-9]{0,3}+(?:,[a-z0-9_]{1,999}+)?+(?::[a-z0-9-]{1,99}+)?+"
_QUOTED = r'"[0-9]{1,2}+(?: [0-9]{1,2}+)*+"'
_CLUES = r"\A[0-9]{1,2}+(?: [0-9]{1,2}+){11,63}+(?=\s*+\Z)"  # Several such lines could be one puzzle.
_LIST = r"\[[-0-9, ]++\]"
_SIDES = "".join(f', "{side}": {_LIST}' for side in SIDES)
_OBJECT = rf'\{{"size": [0-9]++{_SIDES}, "givens": \[{_LIST}(?:, {_LIST})*+\](?:, "rules": \[["a-z0-9, ]++\])?\}}'
# With the empty lines below it. Its group has the name of its format.
_LINE = re.compile(
    rf"(?:(?P<towers>{_ID})|(?P<queue>{_QUOTED} {_QUOTED})|(?P<clues>{_CLUES})|(?P<json>{_OBJECT}))(?:(?:\r?\n)++|\Z)"
)


def findings(text: str, format: str | None, rules: Rules | None) -> Iterator[Finding]:
    """Reads such lines from the top, and leaves the rest to the guesswork, which alone would give the same."""
    line, number = None if format in lists.ORDERS else _LINE.match(text), 1
    last_start = last_number = 0
    while line and (puzzle := _puzzle(line, rules)):
        below = _LINE.match(text, line.end())
        if not below and line.end() < len(text):  # Anything else below could be a part of this puzzle.
            break
        yield Finding(number, number, line.lastgroup, puzzle)
        if not below:
            return
        last_start, last_number = line.start(), number
        line, number = below, number + line[0].count("\n")
    from pysky.reading.passes import guessed_findings  # slow to import

    # The last puzzle goes along, since a remark is weighed differently in a batch. Empty lines keep the numbering.
    rest = "\n" * (last_number - 1) + text[last_start:]
    yield from islice(guessed_findings(rest, format, rules), 1 if last_number else 0, None)


def _puzzle(line: re.Match[str], rules: Rules | None) -> Puzzle | None:
    """None where the line has a fault, which the guesswork will put into words."""
    try:
        if line["towers"]:
            puzzle = towers.read(line["towers"], rules or CLASSIC)
        elif line["queue"]:
            clues, cells = line["queue"].strip('"').split('" "')
            puzzle = lists.read_queue(clues, cells, rules or CLASSIC)
        elif line["clues"]:
            puzzle = build_puzzle([*map(int, line["clues"].split())], None, rules or CLASSIC)
        else:
            puzzle = objects.read(json.loads(line["json"]), rules or CLASSIC)
    except ValueError:
        return None
    return puzzle if rules in (None, puzzle.rules) else None
