"""The guesswork: finds the puzzles in text as people paste and save it. docs/formats.md says how it decides.

`lines` makes the text plain. Then come three passes, each drawing on the one before as it needs more.

1. `scan` makes a Lead of each puzzle that shows its own format, and a TextRow of each line of bare numbers. It tries:
       files                       another program's file
       grouping                    named parts: `tokens` cuts lines, `parts` joins names to values, `named` reads them
       jsonish                     JSON objects
       addresses                   IDs and links, which `wrapped` joins up over lines
       brackets, rows              lists in brackets, and bare numbers
2. `blocks` makes a Lead of the rows that belong together: a list of clues, or a grid that `drawn` finds.
3. `context` makes a Finding of each Lead: its puzzle under the rules named around it, or an error where something
   unread could belong to it. `remarks` tells what a line says in words, by the patterns in `phrases`.

`finding` defines Lead and Finding, and `vocabulary` holds the names, blanks and rule words. Beside the passes, `glance`
counts a batch that is too long to read, and `heights` reads a grid to check.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from pysky.errors import ParseError
from pysky.formats import SOURCE_FORMATS, checked_format
from pysky.formats.text import checked_text
from pysky.puzzle import Puzzle, plain
from pysky.reading.blocks import assemble
from pysky.reading.context import settle
from pysky.reading.finding import AmbiguousError, Finding
from pysky.reading.glance import count_at_a_glance
from pysky.reading.lines import TextLine, plain_lines
from pysky.reading.remarks import Remark, remark_in
from pysky.reading.scan import MAX_LINE, scan
from pysky.rules import Rules

MAX_PUZZLES = 100_000
# So many numbers with no puzzle among them are the wrong file, and reading on would take a minute.
MAX_BARREN_LINES, MAX_BARREN_CHARACTERS = 20_000, 500_000
_BARREN = f"no puzzle stands in the last {MAX_BARREN_LINES:,} lines or {MAX_BARREN_CHARACTERS:,} characters of numbers"
# Only a line of numbers or blanks, with no letter and no comment, counts: "1 2", but not "see page 2".
_NUMBERS_ALONE = re.compile(r"(?=[^0-9.]*+[0-9.])(?![ \t]*+(?:#|//))[\W0-9_]++")
_GLANCE_AFTER = 500  # puzzles; a shorter batch needs no count in advance

GivenRules = str | Iterable[str] | None


def parse(text: str, format: str | None = None, *, rules: GivenRules = None) -> Puzzle:
    """The one puzzle in the text. Its format is detected unless named.

    `rules` hold where the text names none, and a text that names others is an error.
    """
    findings = list(islice(read_findings(text, format, rules), 2))
    puzzles = _puzzles(findings)
    if len(puzzles) > 1:
        raise ParseError("there is more than one puzzle in this text", findings[1].line)
    if not puzzles:
        raise ParseError("there is no puzzle in this text")
    return puzzles[0]


def parse_all(text: str, format: str | None = None, *, rules: GivenRules = None) -> list[Puzzle]:
    """Every puzzle in the text, which may be none. The first that cannot be read raises ParseError."""
    return _puzzles(all_findings(text, format, rules))


def _puzzles(findings: list[Finding]) -> list[Puzzle]:
    for finding in findings:
        if finding.error:
            raise finding.error
    return [finding.puzzle for finding in findings if finding.puzzle]


def all_findings(text: str, format: str | None = None, rules: GivenRules = None) -> list[Finding]:
    coming = read_findings(text, format, rules)
    findings = list(islice(coming, _GLANCE_AFTER))
    if len(findings) < _GLANCE_AFTER or count_at_a_glance(text) <= MAX_PUZZLES:
        findings += islice(coming, MAX_PUZZLES + 1)
        if len(findings) <= MAX_PUZZLES:
            return findings
    raise ParseError(f"there are too many puzzles: the limit is {MAX_PUZZLES:,}")


def read_findings(text: str, format: str | None = None, rules: GivenRules = None) -> Iterator[Finding]:
    """Each puzzle of the text, and each thing that looks like one and is not, in order and read as it is asked for.

    Lines end at CR LF, LF or CR, and nowhere else: `re.split(r"\\r\\n?|\\n", text)`, not `text.splitlines()`.
    Only a bad argument raises, at once, and text that passes a limit.
    """
    wanted = None if format is None else checked_format(format, SOURCE_FORMATS)
    return _findings(checked_text(text), wanted, None if rules is None else Rules(plain(rules)))


def _findings(text: str, format: str | None, rules: Rules | None) -> Iterator[Finding]:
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
        yield _held_to(format, finding) if format else finding


def _held_to(format: str, finding: Finding) -> Finding:
    if finding.format == format or (finding.error and not isinstance(finding.error, AmbiguousError)):
        return finding
    if (finding.format, format) == ("clues", "queue"):  # a queue line may lack its second part
        return replace(finding, format=format)
    if finding.format == "named" and format not in ("towers", "puzzlink"):
        return finding
    cause = f"this is not in the {format} format" + (f": it looks like {finding.format}" if finding.format else "")
    return Finding(finding.line, finding.last_line, format, error=ParseError(cause, finding.line))
