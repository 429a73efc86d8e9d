"""What reading gives: first leads, and then, once their rules are known, findings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NoReturn

from pysky.errors import ParseError, PuzzleError
from pysky.formats.credit import Credit
from pysky.puzzle import Puzzle, Rows
from pysky.reading.rows import TextRow
from pysky.rules import Rules


class AmbiguousError(ParseError):
    """Text that reads as a different puzzle in each of the formats in `choices`."""

    def __init__(self, cause: str, line: int | None = None, choices: tuple[str, ...] = ()) -> None:
        super().__init__(cause, line)
        self.choices = choices


class FilledGridError(ParseError):
    """Heights with no clues around them, where a puzzle is wanted. `rows` holds them, ready to be checked."""

    def __init__(self, cause: str, line: int | None = None, rows: Rows = ()) -> None:
        super().__init__(cause, line)
        self.rows = rows


@dataclass(frozen=True, slots=True)
class Finding:
    """Exactly one of `puzzle` and `error` is set. `format` is None where the text resembles no one format.

    Lines count from 1 and `last_line` is included. Findings share a line where it holds several puzzles.
    """

    line: int
    last_line: int
    format: str | None
    puzzle: Puzzle | None = None
    error: ParseError | None = None
    credit: Credit | None = None  # only a link has one


@dataclass(slots=True)
class Lead:
    """Lines that seem to hold a puzzle. They are read last, since what a clue may be depends on the rules."""

    line: int
    last_line: int
    format: str | None
    read: Callable[[Rules], Puzzle]  # takes the rules that hold if the lines name none
    rows: Sequence[TextRow] = ()  # where it is made of bare numbers
    unread: Sequence[str] | None = None  # where its reader knows just what it passed over on its lines
    credit: Credit | None = None
    title: str = ""  # the last line of words since the lead before

    def follow(self, rules: Rules) -> Finding:
        try:
            return Finding(self.line, self.last_line, self.format, self.read(rules), credit=self.credit)
        except PuzzleError as raised:
            error = raised if isinstance(raised, ParseError) else ParseError(str(raised))
        error.line = error.line or self.line
        # A batch may keep 100,000 errors, which must not each keep their frames.
        error.__traceback__ = error.__context__ = None
        return Finding(self.line, self.last_line, self.format, error=error)


def refusal(line: int, last_line: int, cause: str | ParseError, format: str | None = None) -> Lead:
    def refuse(_: Rules) -> NoReturn:
        raise ParseError(cause) if isinstance(cause, str) else cause

    return Lead(line, last_line, format, refuse)
