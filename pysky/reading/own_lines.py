"""Reads the lines at the top of a text that are just as pysky writes them, without waiting to import the rest."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise

from pysky.formats import lists, objects, towers
from pysky.formats.text import checked_puzzle, whole_lines
from pysky.puzzle import SIDES
from pysky.reading.doubt import OrderCheck
from pysky.reading.finding import Choices, Finding
from pysky.rules import CLASSIC, Rules

_LIST = r"[1-9](?: [1-9]){11,}+\n"
_SIDES = "".join(rf', "{side}": \[[0-9, ]++\]' for side in SIDES)
_LINE = re.compile(  # Each named group is a format.
    r"(?:(?P<towers>[0-9]{1,2}+:[0-9/]++(?:,[a-z0-9_]++)?(?::[a-z0-9-]++)?)"
    r'|(?P<queue>"([0-9 ]++)" "([0-9 ]++)")'
    rf'|(?P<json>\{{"size": [0-9]++{_SIDES}, "givens": \[(?:\[[-0-9, ]++\],? ?)++\]'
    r'(?:, "rules": \[["\w, ]++\])?\}))\n++'
)


def findings(blocks: Iterable[str], choices: Choices) -> Iterator[Finding]:
    """The rest of the text goes to the Reader, which alone would give the same."""
    parts, number = whole_lines(blocks), 1
    last_two: list[tuple[Finding, str]] = []  # The last is sure only once the next line is seen to be no part of it.
    first = next(parts, "")
    if choices.format is None and re.fullmatch(_LIST, first):
        # Beside any other line, a list could be a part of something else.
        if second := next(parts, ""):
            first += second
        elif lone := _lone_list(first, choices.rules):
            yield lone
            return
    for part in chain([first], parts):
        position = len(part) - len(part.lstrip("\n"))
        number += position
        while (line := _LINE.match(part, position)) and (finding := _finding(line, number, choices.rules)):
            if last_two:
                yield last_two[-1][0]
            last_two = [*last_two[-1:], (finding, line[0].rstrip())]
            position, number = line.end(), number + line[0].count("\n")
        if position < len(part):
            from pysky.reading.settle import Reader  # slow to import

            # Both lines go along, at their own numbers, since a remark is weighed differently in a batch.
            ends = [1, *(finding.line for finding, _ in last_two), number]
            texts = ["", *(text for _, text in last_two)]
            above = (text + "\n" * (end - start) for text, (start, end) in zip(texts, pairwise(ends), strict=True))
            yield from islice(Reader(chain(above, [part[position:]], parts), choices), len(last_two) // 2, None)
            return
    yield from (finding for finding, _ in last_two[-1:])


def _lone_list(text: str, given: Rules | None) -> Finding | None:
    """Read a text that is only a list of clues. Return None if it has a fault, or if its order is in doubt."""
    with suppress(ValueError):
        puzzle = checked_puzzle([*map(int, text.split())], None, given or CLASSIC)
        OrderCheck().check(puzzle, "clues")
        return Finding(1, 1, "clues", puzzle)
    return None


def _finding(line: re.Match[str], number: int, given: Rules | None) -> Finding | None:
    """None where the line has a fault, which the Reader will put into words."""
    with suppress(ValueError):
        if line["towers"]:
            puzzle = towers.read(line["towers"], given or CLASSIC)
        elif line["json"]:
            puzzle = objects.read(json.loads(line["json"]), given or CLASSIC)
        else:
            puzzle = lists.read_queue(line[3], line[4], given or CLASSIC)
        return Finding(number, number, line.lastgroup, puzzle) if given in (None, puzzle.rules) else None
    return None
