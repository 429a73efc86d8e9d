"""What reading gives: a puzzle or an error, and the lines that it came from."""

from typing import NamedTuple

from pysky.errors import ParseError
from pysky.formats.credit import Credit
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
