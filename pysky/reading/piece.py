"""A piece of a text: a puzzle, a board or a solution, or something that looks like one and is not."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import NoReturn

from pysky.errors import PuzzleError
from pysky.formats.credit import Credit
from pysky.puzzle import Puzzle
from pysky.reading.cells import Row
from pysky.reading.lines import Line
from pysky.rules import CLASSIC, Rules


@dataclass(eq=False)
class Piece:
    """It is read last, since what a clue may be depends on the rules."""

    first: Line
    last: int
    format: str | None
    read: Callable[[Rules], Puzzle]  # as a puzzle by itself, under the rules that hold if it names none
    is_puzzle: bool = True  # whether it has the shape of one
    rows: Sequence[Row] = ()
    cells: Sequence[str] = ()  # where it could be the board or the solution of another piece
    role: str | None = None  # what its label names
    is_order_guessed: bool = False
    credit: Credit | None = None
    words: Sequence[str] = ()  # what an exact format leaves unread: the rest of its line, and then any prose in it

    @cached_property
    def sketch(self) -> Puzzle | None:
        """The puzzle under any rules that fit, which shows its size before its rules are known."""
        for rules in (CLASSIC, Rules("sums"), Rules("parks-sums")):
            with suppress(PuzzleError):
                return self.read(rules)
        return None


def piece_of(rows: Sequence[Row], format: str | None, read: Callable[[Rules], Puzzle], is_puzzle: bool = True) -> Piece:
    return Piece(rows[0].line, rows[-1].line.last, format, read, is_puzzle, rows, role=rows[0].role)


def refusal(error: PuzzleError) -> Callable[[Rules], Puzzle]:
    def refuse(_: Rules) -> NoReturn:
        raise error

    return refuse


# The reader of rows that are seen to be harmless.
NOTHING = refusal(PuzzleError("there is nothing to read"))
