"""What a text is cut into: Rows of cells, and the Pieces that those make."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import filterfalse, islice
from math import inf, isqrt
from typing import Generic, Literal, NoReturn, TypeVar

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats.credit import Credit
from pysky.formats.text import is_number, number
from pysky.masks import PARK
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.reading.finding import FilledGridError
from pysky.reading.source import Line
from pysky.reading.vocabulary import BLANKS, BLANKS_OR_PARKS
from pysky.rules import CLASSIC, Rules

T = TypeVar("T")
Read = Callable[[Rules], Puzzle]
# What parts a row's cells. Quotes and brackets hold a whole list, and digits that run together have "nothing".
Parting = Literal["spaces", "tabs", "commas", "bars", "quotes", "brackets", "nothing"]


@dataclass(slots=True, eq=False)
class Row:
    """A run of cells. An empty field of a table is ""."""

    line: Line
    cells: list[str]
    parting: Parting
    label: str = ""  # the words beside it, or else the title above it
    role: str | None = None  # what the label names
    gap: float = inf  # the blank lines above it; endless where words or another puzzle stand between
    is_cut: bool = False  # whether it has a quote or a bracket at one end only
    is_whole: bool = False  # whether it alone is a list of clues, for size 3 or more

    @property
    def filled(self) -> list[str]:
        """The cells without a table's padding, or a list's bullet."""
        cells = "\n".join(self.cells).strip("\n").split("\n") if any(self.cells) else []
        return cells[1:] if len(cells) > 12 and len(cells) % 4 == 1 and cells[0] in "-*" else cells


@dataclass(eq=False)
class Piece:
    """A puzzle, a grid of heights, or something that could be either. It is read last, when its rules are known."""

    line: Line  # all of its lines
    format: str | None
    read: Read  # as a puzzle by itself, under the rules that hold if it names none
    rows: Sequence[Row] = ()
    role: str | None = None
    cells: Sequence[str] = ()  # where it could be the board or the solution of another piece
    is_puzzle: bool = True
    is_order_guessed: bool = False
    credit: Credit | None = None

    @cached_property
    def sketch(self) -> Puzzle | None:
        """The puzzle under any rules that fit, which shows its size before its rules are known."""
        for rules in (CLASSIC, Rules("sums"), Rules("parks-sums")):
            with suppress(PuzzleError):
                return self.read(rules)
        return None


def piece_of(rows: Sequence[Row], format: str | None, read: Read) -> Piece:
    return Piece(rows[0].line._replace(last=rows[-1].line.last), format, read, rows, rows[0].role)


def bare_heights(line: Line, cells: Sequence[str], role: str | None, rows: Sequence[Row] = ()) -> Piece:
    error = FilledGridError(say("This is a filled or partly filled grid with no clues, not a puzzle."))
    return Piece(line, "grid", refusal(error), rows, role, cells, is_puzzle=False)


def refusal(error: PuzzleError) -> Read:
    def refuse(_: Rules) -> NoReturn:
        raise error

    return refuse


class Lookahead(Generic[T]):
    """An iterator that shows what is coming. An item is taken by removing it from `coming`."""

    def __init__(self, items: Iterator[T]) -> None:
        self._items = items
        self.coming: list[T] = []

    def peek(self, count: int = 1) -> list[T]:
        if len(self.coming) < count:
            self.coming += islice(self._items, count - len(self.coming))
        return self.coming[:count]


@lru_cache(maxsize=1024)
def is_blank(cell: str) -> bool:
    return cell.lower() in BLANKS or cell.lower() in BLANKS_OR_PARKS


@lru_cache(maxsize=1024)
def is_cell(word: str) -> bool:
    """Whether it is a blank, a park, or a number that is small enough for a clue."""
    return is_blank(word) or word in ("p", "P") or (is_number(word) and len(word) <= 3 and int(word) < 137)


def is_board(cells: Sequence[str]) -> bool:
    """Whether the cells could be a square board, with no height twice in a line."""
    n = isqrt(len(cells))
    if len(cells) != n * n or not all(map(is_cell, cells)):
        return False
    heights = [(int(cell), place) for place, cell in enumerate(cells) if cell.isdigit() and not is_blank(cell)]
    in_rows, in_columns = {(each, at // n) for each, at in heights}, {(each, at % n) for each, at in heights}
    return len(heights) == len(in_rows) == len(in_columns) and all(height <= n for height, _ in heights)


def clue_values(cells: Iterable[str]) -> list[int]:
    return [0 if is_blank(cell) else number(cell) for cell in cells]


def cell_values(cells: Sequence[str], rules: Rules) -> list[int]:
    """X, * and -1 are blanks where no other kind is. Beside another they could be parks, and -1 then is one."""
    blanks = {cell.lower() for cell in set(cells) if is_blank(cell)}
    parks = ("p", "P", "-1") if len(blanks) > 1 else ("p", "P")
    for cell in dict.fromkeys(cells):
        if cell in parks and not rules.parks:
            raise ParseError(say("{text} is a park, and the rules have none: add 'Rules: parks'.", text=shown(cell)))
        if cell not in parks and cell.lower() in BLANKS_OR_PARKS and len(blanks) > 1:
            raise ParseError(say("{text} is unclear: write . for a blank, and P for a park.", text=shown(cell)))
    return [PARK if cell in parks else 0 if is_blank(cell) else number(cell) for cell in cells]


def check_rows(rows: Iterable[Row]) -> None:
    """Refuse, at its own line, a row that is cut short or that has something else among its cells."""
    for row in rows:
        if row.is_cut:
            raise ParseError(say("This list is never closed, or never opened: is it cut short?"), row.line.number)
        for cell in filterfalse(is_cell, row.cells):
            raise ParseError(say("{text} is not a clue or a height.", text=shown(cell)), row.line.number)
