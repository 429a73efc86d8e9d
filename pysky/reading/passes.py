"""Runs the three passes over a text, and gives up on one that goes on too long with no puzzle."""

from collections import deque
from collections.abc import Iterator

from pysky.errors import ParseError
from pysky.reading.blocks import assemble
from pysky.reading.context import settle
from pysky.reading.finding import Finding
from pysky.reading.lines import MAX_BARREN_LINES, Lines, TextLine, plain_lines
from pysky.reading.remarks import Remark, remark_in
from pysky.reading.scan import scan
from pysky.rules import Rules


def guessed_findings(text: str, format: str | None, rules: Rules | None) -> Iterator[Finding]:
    remarks: deque[Remark] = deque()

    def heeded(line: TextLine) -> TextLine:
        if remark := remark_in(*line):
            remarks.append(remark)
        return line

    lines = Lines(map(heeded, plain_lines(text)))
    leads = assemble(scan(lines, format, has_sums=bool(rules and rules.sums)), format)
    faults: list[Finding] = []  # since the last puzzle
    try:
        for finding in settle(leads, remarks, rules):
            if finding.puzzle:
                faults.clear()
                lines.renew_patience()
            else:
                faults.append(finding)
            if len(faults) > MAX_BARREN_LINES:  # One line may hold them all.
                raise ParseError(f"more than {MAX_BARREN_LINES:,} faults stand in a row, with no puzzle", finding.line)
            yield finding
    except ParseError as limit:
        # A whole batch may have one fault, such as rules that it does not name.
        first = f". The first fault is on {faults[0].error}" if faults else ""
        raise ParseError(limit.cause + first, limit.line) from None
