"""What reading gives: a puzzle or an error, and the lines that it came from."""

from collections.abc import Callable
from dataclasses import dataclass

from pysky.errors import ParseError, PuzzleError
from pysky.puzzle import Puzzle, Rows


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


def attempt(line: int, last_line: int, format: str | None, read: Callable[[], Puzzle]) -> Finding:
    """Run a reader, and place any error that it raises."""
    try:
        return Finding(line, last_line, format, read())
    except PuzzleError as raised:
        error = raised if isinstance(raised, ParseError) else ParseError(str(raised))
    error.line = error.line or line
    # A batch may keep 100,000 errors, which must not each keep their frames.
    error.__traceback__ = error.__context__ = None
    return Finding(line, last_line, format, error=error)


def refusal(line: int, last_line: int, cause: str, format: str | None = None) -> Finding:
    return Finding(line, last_line, format, error=ParseError(cause, line))
