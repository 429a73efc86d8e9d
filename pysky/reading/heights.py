"""Reads a full or partial grid of heights, to be checked against a puzzle."""

import re
from itertools import islice

from pysky.errors import ParseError, PuzzleError
from pysky.formats.text import check_cells, checked_text
from pysky.layout import Layout
from pysky.messages import say
from pysky.puzzle import Rows, as_rows
from pysky.reading import drawn
from pysky.reading.pieces import Piece, Row, cell_values, check_rows
from pysky.reading.scan import Scanner

_MAX_ITEMS = 400


def parse_grid(text: str, layout: Layout) -> Rows:
    """Takes rows, one list of all cells, nested lists, what `pysky solve` prints, or a puzzle's givens."""
    try:
        cells = _cells(checked_text(text), layout)
    except PuzzleError as error:
        raise error if isinstance(error, ParseError) else ParseError(error.message) from None
    check_cells(cells, layout.size, layout.tallest)
    return as_rows(cells, layout.size)


def _cells(text: str, layout: Layout) -> list[int]:
    n = layout.size
    if solved := re.search(r'"grid":\s*+(\[[^"}]*\])', text):
        text = solved[1]
    if n == 2:  # Two digits are else one number.
        text = re.sub(r"(?<![^\s/])([0-2.])([0-2.])(?![^\s/])", r"\1 \2", text)
    if n <= 2 or (text.count("/") == n - 1 and ":" not in text):  # A list of one cell is no list to the tokeniser.
        text = re.sub(r"[\[\]()/]", " ", text)
    items = list(islice(Scanner([text]), _MAX_ITEMS))
    if not items:
        raise ParseError(say("There is no grid in this text."))
    if len(items) > 1 and _is_command(items[0]) and not _is_command(items[1]):
        del items[0]
    if isinstance(items[0], Piece) and len(items) == 1:
        return list(items[0].read(layout.rules).cells)
    rows = [item for item in items if isinstance(item, Row)]
    if len(rows) < len(items):
        raise ParseError(say("There is more than one grid in this text."))
    grid = drawn.find(rows) if len(rows) >= n + 2 else None
    if grid and not any(row.filled for row in rows[len(grid.rows) :]):
        return list(grid.read(layout.rules).cells)
    check_rows(rows)
    cells: list[str] = []
    for row in rows if len(rows) == n else [row for row in rows if row.filled]:
        fields = row.cells if len(row.cells) in (n, n * n) else row.filled
        if len(rows) > 1 and len(fields) != n:
            raise ParseError(say("This row does not fit a {size}×{size} puzzle.", size=n), row.line.number)
        cells += fields
    return cell_values(cells, layout.rules)


def _is_command(item: Piece | Row) -> bool:
    """Whether it is a puzzle as a shell shows it, above the answer that a program printed."""
    if isinstance(item, Piece):
        return item.format in ("towers", "puzzlink", "queue")
    return len(item.cells) >= 12 and item.parting != "brackets" and (item.parting == "quotes" or "/" in item.line.text)
