"""The guesswork: finds the puzzles in text as people paste and save it. docs/formats.md says how it decides.

`exact` reads the lines that are just as pysky writes them. Any other text `lines` makes plain, leaving out what is far
from all `signs`. Then `passes` runs three passes, each drawing on the one before as it needs more.

1. `scan` makes a Lead of each puzzle that shows its own format, and a TextRow of each line of bare numbers. It tries:
       files                       another program's file
       grouping                    named parts: `tokens` cuts lines, `parts` joins names to values, `named` reads them
       jsonish                     JSON objects
       addresses                   IDs and links, which `wrapped` joins up over lines and `columns` over cells
       brackets, rows              lists in brackets, and bare numbers
2. `blocks` makes a Lead of the rows that belong together: a list of clues, or a grid that `drawn` finds.
3. `context` makes a Finding of each Lead: its puzzle under the rules named around it, or an error where something
   unread could belong to it. `remarks` tells what a line says in words, by the patterns in `phrases`.

`vocabulary` holds the names, blanks and rule words. Beside the passes, `glance` counts a batch that is too long to
read, and `heights` reads a grid to check.
"""

from collections.abc import Iterable, Iterator
from itertools import islice

from pysky.errors import ParseError
from pysky.formats import SOURCE_FORMATS, checked_format
from pysky.formats.text import checked_text
from pysky.puzzle import Puzzle, plain
from pysky.reading import exact
from pysky.reading.finding import AmbiguousError, Finding
from pysky.reading.glance import count_at_a_glance
from pysky.rules import Rules

MAX_PUZZLES = 100_000
_GLANCE_AFTER = 500  # puzzles; a shorter batch, or a short text, needs no count in advance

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
    if len(findings) < _GLANCE_AFTER or len(text) < 10 * MAX_PUZZLES or count_at_a_glance(text) <= MAX_PUZZLES:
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
    text, given = checked_text(text), None if rules is None else Rules(plain(rules))
    findings = exact.findings(text, wanted, given)
    return (_held_to(wanted, finding) for finding in findings) if wanted else findings


def _held_to(format: str, finding: Finding) -> Finding:
    if finding.format == format or (finding.error and not isinstance(finding.error, AmbiguousError)):
        return finding
    if (finding.format, format) == ("clues", "queue"):  # a queue line may lack its second part
        return finding._replace(format=format)
    if finding.format == "named" and format not in ("towers", "puzzlink"):
        return finding
    cause = f"this is not in the {format} format" + (f": it looks like {finding.format}" if finding.format else "")
    return Finding(finding.line, finding.last_line, format, error=ParseError(cause, finding.line))
