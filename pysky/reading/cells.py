"""Rows of cells, as the tokeniser gives them, and what a cell stands for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import takewhile
from math import inf, isqrt
from typing import Literal

from pysky.errors import ParseError, shown
from pysky.formats.lists import ORDERS
from pysky.formats.text import is_number, number
from pysky.masks import MAX_SIZE, PARK
from pysky.messages import say
from pysky.reading.finding import Choices
from pysky.reading.lines import Line
from pysky.reading.vocabulary import BLANKS, BLANKS_OR_PARKS, PARK_SIGN
from pysky.rules import Rules

# What parts a row's cells. Semicolons count as commas; "quotes" and "brackets" hold a whole list.
Parting = Literal["spaces", "tabs", "commas", "bars", "quotes", "brackets"]


@dataclass(slots=True, eq=False)
class Row:
    """A run of cells. An empty field of a table is ""."""

    line: Line
    cells: list[str]
    parting: Parting
    label: str = ""  # the words beside it, or else the title above it
    role: str | None = None  # what the label names
    opens: bool = False  # whether a blank line or a label parts it from the row before
    is_cut: bool = False  # whether it has a quote or a bracket at one end only
    start: int = field(init=False)  # the number of its line, or of its title's
    words: list[str] = field(init=False)  # the cells without a table's padding, or a list's bullet
    largest: float = field(init=False)  # among the words

    def __post_init__(self) -> None:
        self.start = self.line.number
        text = "\n".join(self.cells).strip("\n")
        words = text.split("\n") if text else []
        self.words = words[1:] if len(words) > 12 and len(words) % 4 == 1 and words[0] in "-*xXpP" else words
        self.largest = max(map(magnitude, self.words), default=0)


class Block:
    """The rows that are coming. The first few of them make the next piece."""

    def __init__(self, rows: list[Row], choices: Choices) -> None:
        self.rows, self.choices = rows, choices
        self.paragraph = [rows[0], *takewhile(lambda row: not row.opens, rows[1:])]
        self.order = choices.format if choices.format in ORDERS else None  # as the caller chose it

    def is_list(self, rows: Sequence[Row]) -> bool:
        """Whether the rows together are the clues of a puzzle."""
        n, spare = divmod(sum(len(row.words) for row in rows), 4)
        largest = n * (n + 1) // 2 if self.choices.rules and self.choices.rules.sums else n
        return not spare and 1 <= n <= MAX_SIZE and max(row.largest for row in rows) <= largest

    def is_whole(self, row: Row) -> bool:
        """Whether the row alone is a list of clues, for size 3 or more."""
        return len(row.words) >= 12 and self.is_list([row])


def cells_of(rows: Sequence[Row]) -> list[str]:
    """Row by row. A table's padding is left out, if that leaves a square."""
    table = [spread(row.cells) for row in rows]
    while len(table) > len(table[0]) and not any(table[-1]):
        table.pop()
    if len(table) > 1 and {len(row) for row in table} == {len(table) + 1}:
        is_first, is_last = (not any(row[end] for row in table) for end in (0, -1))
        table = [row[1:] if is_first else row[:-1] for row in table] if is_first != is_last else table
    return [cell for row in table for cell in row]


def spread(cells: Sequence[str]) -> list[str]:
    """Cells that were run together, as in "12.4", one by one."""
    width = len(cells[0]) if cells else 0
    is_run_together = width > 2 and all(len(cell) == width and not is_blank(cell) for cell in cells)
    return list("".join(cells) if is_run_together else cells)


@lru_cache(maxsize=1024)
def magnitude(cell: str) -> float:
    """Its value, or infinity if it is no number that a puzzle could hold."""
    return int(cell) if is_number(cell) and len(cell) <= (2 if cell[0] == "0" else 3) else inf


@lru_cache(maxsize=1024)
def is_blank(cell: str) -> bool:
    return cell.lower() in BLANKS or cell.lower() in BLANKS_OR_PARKS


@lru_cache(maxsize=1024)
def is_cell(word: str) -> bool:
    return is_number(word) or is_blank(word) or word.lower() == PARK_SIGN


def is_sparse(cells: Sequence[str]) -> bool:
    return 2 * sum(map(is_blank, cells)) > len(cells)


def is_board(cells: Sequence[str]) -> bool:
    """Whether the cells could be a square board, with no height twice in a line."""
    n = isqrt(len(cells))
    if not 0 < n <= MAX_SIZE or len(cells) != n * n:
        return False
    seen: set[tuple[str, str, int]] = set()
    for place, cell in enumerate(cells):
        if not is_blank(cell) and cell.lower() != PARK_SIGN:
            lines = {(cell, "row", place // n), (cell, "column", place % n)}
            if magnitude(cell) > n or lines & seen:
                return False
            seen |= lines
    return True


def clue_values(cells: Iterable[str]) -> list[int]:
    return [0 if is_blank(cell) else number(cell) for cell in cells]


def cell_values(cells: Sequence[str], rules: Rules) -> list[int]:
    """X, * and -1 are blanks where no other kind is. Beside another they could be parks, and -1 then is one."""
    blanks = {cell.lower() for cell in set(cells) if is_blank(cell)}
    values = {}
    for cell in dict.fromkeys(cells):
        is_unclear = cell.lower() in BLANKS_OR_PARKS and len(blanks) > 1
        if cell.lower() == PARK_SIGN or (is_unclear and cell == "-1"):
            if not rules.parks:
                raise ParseError(
                    say("{text} is a park, and the rules have none: add 'Rules: parks'.", text=shown(cell))
                )
            values[cell] = PARK
        elif is_unclear:
            raise ParseError(say("{text} is unclear: write . for a blank, and P for a park.", text=shown(cell)))
        else:
            values[cell] = 0 if is_blank(cell) else number(cell)
    return [values[cell] for cell in cells]


def check_rows(rows: Iterable[Row]) -> None:
    """Refuse, at its own line, a row that is cut short or that has something else among its cells."""
    for row in rows:
        if row.is_cut:
            raise ParseError(say("This list is never closed, or never opened: is it cut short?"), row.line.number)
        for cell in set(row.cells):
            if not is_cell(cell) and not all(map(is_cell, spread([cell]))):
                raise ParseError(say("{text} is not a clue or a height.", text=shown(cell)), row.line.number)
