"""Runs the three passes over a text, and gives up on one that goes on too long with no puzzle."""

import re
from collections import deque
from collections.abc import Iterator

from pysky.errors import ParseError
from pysky.reading.blocks import assemble
from pysky.reading.context import settle
from pysky.reading.finding import Finding
from pysky.reading.lines import TextLine, plain_lines
from pysky.reading.remarks import Remark, remark_in
from pysky.reading.scan import MAX_LINE, scan
from pysky.rules import Rules

# So many numbers with no puzzle among them are the wrong file, and reading on would take a minute.
MAX_BARREN_LINES, MAX_BARREN_CHARACTERS = 20_000, 500_000
_BARREN = f"no puzzle stands in the last {MAX_BARREN_LINES:,} lines or {MAX_BARREN_CHARACTERS:,} characters of numbers"
# Only a line of numbers or blanks, with no letter and no comment, counts: "1 2", but not "see page 2".
_NUMBERS_ALONE = re.compile(r"(?=[^0-9.]*+[0-9.])(?![ \t]*+(?:#|//))[\W0-9_]++")


def guessed_findings(text: str, format: str | None, rules: Rules | None) -> Iterator[Finding]:
    remarks: deque[Remark] = deque()
    lines = characters = faults = 0  # since the last puzzle

    def watched_lines() -> Iterator[TextLine]:
        nonlocal lines, characters
        for line in plain_lines(text):
            if lines > MAX_BARREN_LINES or characters > MAX_BARREN_CHARACTERS:
                raise ParseError(_BARREN, line.number)
            if _NUMBERS_ALONE.fullmatch(line.text):
                lines, characters = lines + 1, characters + min(len(line.text), MAX_LINE)
            if remark := remark_in(*line):
                remarks.append(remark)
            yield line

    leads = assemble(scan(watched_lines(), format, has_sums=bool(rules and rules.sums)), format)
    for finding in settle(leads, remarks, rules):
        if finding.puzzle:
            lines = characters = faults = 0
        elif (faults := faults + 1) > MAX_BARREN_LINES:  # One line may hold them all.
            raise ParseError(f"more than {MAX_BARREN_LINES:,} faults stand in a row, with no puzzle", finding.line)
        yield finding
