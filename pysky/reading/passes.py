"""Runs the three passes over a text, and gives up on one that goes on too long with no puzzle."""

import re
from collections import deque
from collections.abc import Iterator

from pysky.errors import ParseError
from pysky.reading.blocks import assemble
from pysky.reading.context import settle
from pysky.reading.finding import Finding
from pysky.reading.lines import MAX_BARREN_LINES, Lines, TextLine, plain_lines
from pysky.reading.phrases import NO_WORDS
from pysky.reading.scan import scan
from pysky.rules import Rules

# In any table of digits, a row here and there is a puzzle by chance. Meant ones are at least one finding in so many.
_MAX_RARITY = 10
_NO_WORDS = re.compile(NO_WORDS)


def guessed_findings(text: str, format: str | None, rules: Rules | None) -> Iterator[Finding]:
    unweighed: deque[TextLine] = deque()

    def heeded(line: TextLine) -> TextLine:
        if not _NO_WORDS.fullmatch(line.text):
            unweighed.append(line)
        return line

    lines = Lines(map(heeded, plain_lines(text)))
    leads = assemble(scan(lines, format, has_sums=bool(rules and rules.sums)), format)
    faults: list[Finding] = []  # since patience was last renewed
    puzzles = 0
    try:
        for count, finding in enumerate(settle(leads, unweighed, rules), 1):
            if finding.error:
                faults.append(finding)
            elif (puzzles := puzzles + 1) * _MAX_RARITY >= count:
                faults.clear()
                lines.renew_patience()
            if len(faults) > MAX_BARREN_LINES:  # One line may hold them all.
                raise ParseError(
                    f"more than {MAX_BARREN_LINES:,} faults have next to no puzzle among them", finding.line
                )
            yield finding
    except ParseError as limit:
        # A whole batch may have one fault, such as rules that it does not name.
        first = f". The first fault is on {faults[0].error}" if faults else ""
        raise ParseError(limit.cause + first, limit.line) from None
