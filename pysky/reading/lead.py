"""What the first passes find: lines that seem to hold a puzzle, and how to read them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NoReturn

from pysky.errors import ParseError, PuzzleError
from pysky.formats.credit import Credit
from pysky.puzzle import Puzzle
from pysky.reading.finding import Finding
from pysky.reading.rows import TextRow
from pysky.rules import Rules


@dataclass(slots=True)
class Lead:
    """It is read last, since what a clue may be depends on the rules."""

    line: int
    last_line: int
    format: str | None
    read: Callable[[Rules], Puzzle]  # takes the rules that hold if the lines name none
    rows: Sequence[TextRow] = ()  # where it is made of bare numbers
    unread: Sequence[str] | None = None  # where its reader knows just what it passed over on its lines
    credit: Credit | None = None
    title: str = ""  # the last line of words since the lead before

    def follow(self, rules: Iterable[str] = ()) -> Finding:
        try:
            return Finding(self.line, self.last_line, self.format, self.read(Rules(rules)), credit=self.credit)
        except PuzzleError as raised:
            error = raised if isinstance(raised, ParseError) else ParseError(str(raised))
        error.line = error.line or self.line
        # A batch may keep 100,000 errors, which must not each keep their frames.
        error.__traceback__ = error.__context__ = None
        return Finding(self.line, self.last_line, self.format, error=error)


def refusal(line: int, last_line: int, cause: str | ParseError, format: str | None = None) -> Lead:
    def refuse(_: Rules) -> NoReturn:
        raise ParseError(cause) if isinstance(cause, str) else cause

    return Lead(line, last_line, format, refuse, unread=())
