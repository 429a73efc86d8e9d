"""The shape of a drawn grid: framed or bare, with or without its corners, or somewhere in a spreadsheet."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from pysky.errors import ParseError
from pysky.formats.text import checked_puzzle
from pysky.masks import MAX_SIZE
from pysky.messages import say
from pysky.puzzle import Puzzle
from pysky.reading.pieces import Piece, Row, cell_values, check_rows, clue_values, is_blank, piece_of, refusal
from pysky.rules import Rules

Sheet = list[list[str]]
# The ways in which some rows begin with a grid: how many rows it takes, and its cells with their corners.
Ways = list[tuple[int, Sheet]]


def find(rows: Sequence[Row]) -> Piece | None:
    """The grid that the rows begin with. If it is filled, it could be the solution of another, and has `cells`."""
    sheet = [row.cells for row in rows]
    ways = _cornerless(sheet) or _hollow(rows) or _cornered(sheet)
    if len(ways) > 1:
        cause = say("The empty cells around this grid could be its border or a margin: type . in each corner.")
        return piece_of(rows, "grid", refusal(ParseError(cause)))
    for used, square in ways:
        inside = [cell for row in square[1:-1] for cell in row[1:-1]]
        piece = piece_of(rows[:used], "grid", partial(_read, rows[:used], square, inside))
        if len(square) > 4 and not any(map(is_blank, inside)):
            piece.cells, piece.role = inside, "filled"
        return piece
    return None


def _read(rows: Sequence[Row], square: Sheet, inside: list[str], rules: Rules) -> Puzzle:
    check_rows(rows)
    top, *body, bottom = square
    clues = [*top[1:-1], *bottom[1:-1], *(row[0] for row in body), *(row[-1] for row in body)]
    return checked_puzzle(clue_values(clues), cell_values(inside, rules), rules)


def _cornerless(sheet: Sheet) -> Ways:
    n = len(sheet[0])
    if [len(row) for row in sheet[1 : n + 2]] != [*[n + 2] * n, n]:
        return []
    top, *body, bottom = sheet[: n + 2]
    # A spreadsheet's rows look the same once their last empty cells are trimmed, so there may be two ways.
    return [(n + 2, [["", *top, ""], *body, ["", *bottom, ""]])] * (2 if bottom[-1] and not bottom[0] else 1)


def _hollow(rows: Sequence[Row]) -> Ways:
    """Every clue, drawn around nothing but spaces. A number that strays from the two columns may be a given."""
    n = len(rows[0].cells)
    sheet = [[*filter(None, row.cells)] for row in rows[: n + 2]]
    if n < 3 or [*map(len, sheet)] != [n, *[2] * n, n] or rows[0].parting in ("tabs", "commas"):
        return []
    lines = [row.line.text for row in rows[1 : n + 1]]
    starts, ends = [len(line) - len(line.lstrip(" |")) for line in lines], [len(line.rstrip(" |")) for line in lines]
    if max(starts) - min(starts) > 1 or max(ends) - min(ends) > 1:
        return []
    return _cornerless([sheet[0], *([left, *[""] * n, right] for left, right in sheet[1:-1]), sheet[-1]])


def _cornered(sheet: Sheet) -> Ways:
    """A spreadsheet may have empty rows and columns around the grid, and may drop the empty cells that end a row."""
    width = len(sheet[0])
    if [*map(len, sheet[:width])] == [width] * width and any(sheet[0]) and any(sheet[width - 1]):
        sheet = sheet[:width]  # Other rows may follow at once.
    width = max(map(len, sheet))
    if width > 4 * MAX_SIZE or any(len(row) < width and any(row) and (all(row) or not row[-1]) for row in sheet):
        return []
    sheet = [row + [""] * (width - len(row)) for row in sheet]
    used = [place for place, column in enumerate(zip(*sheet, strict=True)) if any(column)] or [0, width - 1]
    first = next((place for place, row in enumerate(sheet) if any(row)), len(sheet))
    ways = []
    for left, right, top in product(range(used[0] + 1), {used[-1] + 1, width}, range(first + 1)):
        end = top + right - left
        square = [row[left:right] for row in sheet[top:end]]
        if (
            first < end <= len(sheet)
            and len(square) >= 3
            and all(is_blank(square[y][x]) for y in (0, -1) for x in (0, -1))
        ):
            # Where an edge of it is empty, or it has a margin, only an empty row below shows that it ends here.
            has_edges, is_last = any(square[0]) and any(square[-1]), end == len(sheet) or not any(sheet[end])
            if (has_edges and (is_last or len(square) == width)) or (is_last and right == width and left in (0, top)):
                ways.append((end, square))
    return ways
