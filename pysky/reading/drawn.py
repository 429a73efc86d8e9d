"""Finds a drawn grid among rows: framed or bare, with or without its corners, or somewhere in a spreadsheet."""

from collections.abc import Sequence
from itertools import product, takewhile
from typing import NoReturn

from pysky.errors import ParseError
from pysky.formats.text import checked_puzzle
from pysky.masks import MAX_SIZE
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.reading.cells import Row, cell_values, check_rows, clue_values, is_blank, spread
from pysky.rules import Rules

Sheet = list[list[str]]


def find(rows: Sequence[Row], paragraph: int) -> tuple[int, Sheet] | None:
    """The grid that the rows begin with: how many rows it takes, and its cells as a square with blank corners.

    The first `paragraph` rows have no blank line between them.
    """
    if found := _cornerless(rows) or _hollow(rows):
        return found
    sheet = [row.cells for row in rows[:paragraph]]
    return (_in_sheet(sheet) if rows[0].parting in ("tabs", "commas", "bars") else None) or _square(rows)


def _cornerless(rows: Sequence[Row]) -> tuple[int, Sheet] | None:
    top = rows[0].cells
    n = len(top)
    if len(rows) < n + 2 or any(len(row.cells) != n + 2 for row in rows[1 : n + 1]):
        return None
    *body, bottom = (row.cells for row in rows[1 : n + 2])
    if len(bottom) != n:
        return None
    if not bottom[0] and bottom[-1]:  # A spreadsheet's row looks the same once its last empty cells are trimmed.
        raise _unclear_margin()
    return n + 2, [["", *top, ""], *body, ["", *bottom, ""]]


def _hollow(rows: Sequence[Row]) -> tuple[int, Sheet] | None:
    """Every clue, drawn around nothing but spaces."""
    top = rows[0].words
    n = len(top)
    if not 3 <= n <= len(rows) - 2 or len(rows[n + 1].words) != n or "" in top + rows[n + 1].words:
        return None
    body = list(takewhile(lambda ends: len(ends) == 2, ([*filter(None, row.cells)] for row in rows[1 : n + 1])))
    if len(body) < n or any(row.parting in ("tabs", "commas") for row in rows[: n + 2]):
        return None
    if not _in_two_columns([row.line.text for row in rows[1 : n + 1]]):
        return None
    return n + 2, [["", *top, ""], *([left, *[""] * n, right] for left, right in body), ["", *rows[n + 1].words, ""]]


def _in_two_columns(lines: list[str]) -> bool:
    """Whether the lines' first numbers stand one above another, and their last. One that strays may be a given."""
    starts = [len(line) - len(line.lstrip(" |")) for line in lines]
    ends = [len(line.rstrip(" |")) for line in lines]
    return all(max(places) - min(places) <= 1 for places in (starts, ends))  # two digits take one place more


def _square(rows: Sequence[Row]) -> tuple[int, Sheet] | None:
    width = len(spread(rows[0].cells))
    table = [spread(row.cells) for row in rows[:width]]
    if not 3 <= width == len(table) or any(len(cells) != width for cells in table):
        return None
    # Whether an empty row is the border or a margin is for _in_sheet to judge.
    return (width, table) if any(table[0]) and any(table[-1]) and _has_blank_corners(table) else None


def _in_sheet(sheet: Sheet) -> tuple[int, Sheet] | None:
    """A spreadsheet may have empty rows and columns around the grid, and may drop the empty cells that end a row."""
    width = max(map(len, sheet))
    if width > 4 * MAX_SIZE or any(len(row) < width and not row[-1] and any(row) for row in sheet):
        return None
    sheet = [row + [""] * (width - len(row)) for row in sheet]
    used = [column for row in sheet for column, cell in enumerate(row) if cell] or [0, width - 1]
    first = next((place for place, row in enumerate(sheet) if any(row)), 0)
    found = []
    for left, right, top in product(range(min(used) + 1), {max(used) + 1, width}, range(first + 1)):
        end = top + right - left
        table = [row[left:right] for row in sheet[top:end]]
        if first < end <= len(sheet) and len(table) >= 3 and _has_blank_corners(table):
            # Where an edge of it is empty, or it has a margin, only an empty row below shows that it ends here.
            has_edges, is_last = any(table[0]) and any(table[-1]), end == len(sheet) or not any(sheet[end])
            if (has_edges and (is_last or len(table) == width)) or (is_last and right == width and left in (0, top)):
                found.append((end, table))
    if len(found) > 1:
        raise _unclear_margin()
    return found[0] if found else None


def _has_blank_corners(table: Sheet) -> bool:
    return all(is_blank(table[row][column]) for row in (0, -1) for column in (0, -1))


def _unclear_margin() -> ParseError:
    return ParseError(say("The empty cells around this grid could be its border or a margin: type . in each corner."))


def read(rows: Sequence[Row], table: Sheet, rules: Rules) -> Puzzle:
    """`table` is what `find` made of the rows."""
    check_rows(rows)
    top, *body, bottom = table
    clues = [*top[1:-1], *bottom[1:-1], *(row[0] for row in body), *(row[-1] for row in body)]
    return checked_puzzle(clue_values(clues), cell_values(inside(table), rules), rules)


def inside(table: Sheet) -> list[str]:
    return [cell for row in table[1:-1] for cell in row[1:-1]]


def refuse(rows: Sequence[Row], _: Rules) -> NoReturn:
    """Say why rows that look like a grid are not one."""
    check_rows(rows)
    widths = [len(row.cells) for row in rows]
    width = max(widths[1:-1] or widths, key=widths.count)
    for place, row in enumerate(rows):
        is_outer = place in (0, len(rows) - 1)
        if widths[place] != width and not (is_outer and widths[place] == width - 2):
            cause = say("This row of the grid is not as long as the others: mark each blank with a dot.")
            raise ParseError(cause, row.line.number)
    raise ParseError(say("A grid is a square with its clues as the border, and its four corners blank or left out."))
