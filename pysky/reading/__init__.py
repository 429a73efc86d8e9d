"""Finds the puzzles in text as people paste and save it. docs/formats.md says how it decides.

Every run of numbers is used, is seen to be harmless, or is quoted in a refusal. A text that is just as pysky writes it
needs only `own_lines`. Any other goes through these steps, each drawing on the one before as it needs more.

    source    plain text, in a window that moves on
    scan      a Piece for each puzzle in an exact format (`files`, `addresses`), a Row for each other run of cells
              (`tokens`), and a Remark for words that say something of a puzzle (`remarks`)
    shapes    a Piece for the Rows of named sides or a list (`clues`), a `drawn` grid, or bare heights
    settle    a Finding for each puzzle, with the grids `beside` it and its rules; the solver settles `doubt`

`vocabulary` holds the names, blanks and rule words. `account` tells the page what became of each line, and `heights`
reads a grid to check.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from pysky.errors import ParseError
from pysky.formats import SOURCE_FORMATS, checked_format
from pysky.formats.text import MAX_PUZZLES, checked_text
from pysky.literals import RuleNames, SourceFormatName
from pysky.puzzle import Puzzle, plain
from pysky.reading import own_lines
from pysky.reading.finding import AmbiguousError, Choices, Finding
from pysky.rules import Rules

MAX_FAULTS = 20_000

GivenRules = str | Iterable[str] | None


def parse(text: str, format: SourceFormatName | None = None, *, rules: RuleNames | None = None) -> Puzzle:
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


def parse_all(text: str, format: SourceFormatName | None = None, *, rules: RuleNames | None = None) -> list[Puzzle]:
    """Every puzzle in the text, which may be none. The first that cannot be read raises ParseError."""
    return _puzzles(list(within_limits(read_findings(text, format, rules))))


def _puzzles(findings: list[Finding]) -> list[Puzzle]:
    for finding in findings:
        if finding.error:
            raise finding.error
    return [finding.puzzle for finding in findings if finding.puzzle]


def within_limits(findings: Iterable[Finding]) -> Iterator[Finding]:
    """Pass the findings on, and raise ParseError once there are too many puzzles or faults."""
    faults, first_fault = 0, None
    for place, finding in enumerate(findings, 1):
        faults, first_fault = faults + bool(finding.error), first_fault or finding.error
        if faults > MAX_FAULTS:
            raise ParseError(f"there are more than {MAX_FAULTS:,} faults, and the first is on {first_fault}")
        if place > MAX_PUZZLES:
            raise ParseError(f"there are too many puzzles: the limit is {MAX_PUZZLES:,}")
        yield finding


def read_findings(
    text: str, format: str | None = None, rules: GivenRules = None, more: Iterable[str] = ()
) -> Iterator[Finding]:
    """Each puzzle of the text, and each thing that looks like one and is not, in order and read as it is asked for.

    Lines end at CR LF, LF or CR, and nowhere else: `re.split(r"\\r\\n?|\\n", text)`, not `text.splitlines()`.
    Only a bad argument raises, at once, and text that passes a limit. The text may go on in `more` blocks.
    """
    wanted = None if format is None else checked_format(format, SOURCE_FORMATS)
    text, given = checked_text(text), None if rules is None else Rules(plain(rules))
    findings = own_lines.findings(chain([text], more), Choices(wanted, given))
    return (_held_to(wanted, finding) for finding in findings) if wanted else findings


def _held_to(format: str, finding: Finding) -> Finding:
    if finding.format == format or (finding.error and not isinstance(finding.error, AmbiguousError)):
        return finding
    if (finding.format, format) == ("clues", "queue"):  # a queue line may lack its second part
        return finding._replace(format=format)
    if finding.format == "named" and format not in ("towers", "puzzlink", "penpa"):
        return finding
    cause = f"this is not in the {format} format" + (f": it looks like {finding.format}" if finding.format else "")
    return Finding(finding.line, finding.last_line, format, error=ParseError(cause, finding.line))
