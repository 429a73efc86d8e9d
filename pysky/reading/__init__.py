"""The guesswork: finds the puzzles in text as people paste and save it. docs/formats.md says how it decides."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from pysky.errors import ParseError
from pysky.formats import checked_format
from pysky.formats.text import checked_text
from pysky.puzzle import Puzzle
from pysky.reading.blocks import assemble
from pysky.reading.finding import AmbiguousError, Finding, refusal
from pysky.reading.scan import count_plain_puzzles, scan

MAX_PUZZLES = 100_000


def parse(text: str, format: str | None = None) -> Puzzle:
    """The one puzzle in the text. Its format is detected unless named."""
    findings = list(islice(read_findings(text, format), 2))
    puzzles = _puzzles(findings)
    if len(puzzles) > 1:
        raise ParseError("there is more than one puzzle in this text", findings[1].line)
    if not puzzles:
        raise ParseError("there is no puzzle in this text")
    return puzzles[0]


def parse_all(text: str, format: str | None = None) -> list[Puzzle]:
    """Every puzzle in the text, which may be none. The first that cannot be read raises ParseError."""
    return _puzzles(all_findings(text, format))


def _puzzles(findings: list[Finding]) -> list[Puzzle]:
    for finding in findings:
        if finding.error:
            raise finding.error
    return [finding.puzzle for finding in findings if finding.puzzle]


def all_findings(text: str, format: str | None = None) -> list[Finding]:
    coming = read_findings(text, format)
    if count_plain_puzzles(text) <= MAX_PUZZLES:
        findings = list(islice(coming, MAX_PUZZLES + 1))
        if len(findings) <= MAX_PUZZLES:
            return findings
    raise ParseError(f"there are too many puzzles: the limit is {MAX_PUZZLES:,}")


def read_findings(text: str, format: str | None = None) -> Iterator[Finding]:
    """Each puzzle of the text, and each thing that looks like one and is not, in order and read as it is asked for.

    Lines end at CR LF, LF or CR, and nowhere else: `re.split(r"\\r\\n?|\\n", text)`, not `text.splitlines()`.
    Only text past the limit or an unknown format raises, and at once.
    """
    findings = assemble(scan(checked_text(text)), format)
    if format is None:
        return findings
    wanted = checked_format(format)
    return (_held_to(wanted, finding) for finding in findings)


def _held_to(format: str, finding: Finding) -> Finding:
    if finding.format == format or (finding.error and not isinstance(finding.error, AmbiguousError)):
        return finding
    if (finding.format, format) == ("clues", "queue"):  # a queue line may lack its second part
        return replace(finding, format=format)
    found = f": it looks like {finding.format}" if finding.format else ""
    return refusal(finding.line, finding.last_line, f"this is not in the {format} format{found}", format)
