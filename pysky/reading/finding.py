"""What reading gives: a puzzle or an error, and the lines that it came from."""

from typing import NamedTuple

from pysky.errors import ParseError, PuzzleError
from pysky.formats.credit import Credit
from pysky.messages import Message
from pysky.puzzle import Puzzle
from pysky.rules import Rules


class Choices(NamedTuple):
    """What the caller says about a text."""

    format: str | None = None  # or the order of its lists
    rules: Rules | None = None
    overrules: bool = False  # whether those rules replace any that the text names, which would else be an error
    # A queue that was stored as text was pasted bit by bit, and accepted as it stood. So a grid's rules end with it,
    # and a puzzle is not doubted for lacking a single solution.
    is_queue: bool = False


class AmbiguousError(ParseError):
    """Text that reads as a different puzzle in each of the formats in `choices`."""

    def __init__(self, cause: Message | str, line: int | None = None, choices: tuple[str, ...] = ()) -> None:
        super().__init__(cause, line)
        self.choices = choices


class FilledGridError(ParseError):
    """Heights with no clues around them, where a puzzle is wanted."""


class Finding(NamedTuple):
    """Exactly one of `puzzle` and `error` is set. `format` is None where the text resembles no one format.

    Lines count from 1 and `last_line` is included. Findings share a line where it holds several puzzles.
    """

    line: int
    last_line: int
    format: str | None
    puzzle: Puzzle | None = None
    error: ParseError | None = None
    credit: Credit | None = None  # only a link has one
    solution: tuple[int, ...] | None = None  # the cells of a filled grid that stood beside the puzzle
    entries: tuple[int, ...] | None = None  # by cell, what a player has entered in a picture


def failed(finding: Finding, raised: PuzzleError, line: int) -> Finding:
    """The finding with an error, which is on `line` unless it knows its own."""
    error = raised if isinstance(raised, ParseError) else ParseError(raised.message)
    error.line = error.line or line
    # A batch may keep many thousands of errors, which must not each keep their frames.
    error.__traceback__ = error.__context__ = None
    return finding._replace(error=error)
