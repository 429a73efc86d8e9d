"""Makes Pieces of the Rows. The first shape that fits holds: named sides, a drawn grid, bare heights, a list."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product, takewhile
from math import inf, isqrt

from pysky.formats.lists import ORDERS
from pysky.masks import MAX_SIZE
from pysky.messages import say
from pysky.puzzle import SIDES
from pysky.reading import clues, drawn
from pysky.reading.doubt import is_unique
from pysky.reading.finding import AmbiguousError, Choices
from pysky.reading.pieces import Lookahead, Piece, Row, bare_heights, is_blank, is_board, is_cell, refusal

_MOST_ROWS = 2 * MAX_SIZE + 8  # that one shape can need


class Shapes:
    def __init__(self, items: Iterator[Piece | Row], choices: Choices) -> None:
        self._items, self._choices = Lookahead(map(self._marked, items)), choices
        self._order = choices.format if choices.format in ORDERS else None

    def _marked(self, item: Piece | Row) -> Piece | Row:
        if isinstance(item, Row):
            item.is_whole = len(item.cells) >= 12 and len(item.filled) >= 12 and self._is_list([item])
        return item

    def _is_list(self, rows: Sequence[Row]) -> bool:
        """Whether the rows together are the clues of a puzzle."""
        cells = [cell for row in rows for cell in row.filled]
        n, spare = divmod(len(cells), 4)
        largest = n * (n + 1) // 2 if self._choices.rules and self._choices.rules.sums else n
        is_shaped = not spare and 1 <= n <= MAX_SIZE and rows[0].parting != "nothing"
        return is_shaped and all(cell.isdigit() and is_cell(cell) and int(cell) <= largest for cell in set(cells))

    def __iter__(self) -> Iterator[Piece]:
        while ahead := self._items.peek():
            if isinstance(first := ahead[0], Piece):
                del self._items.coming[0]
                yield first
                continue
            rows = self._coming_rows(first, 6)
            if len(rows) == 6 and not (first.role or is_blank(first.cells[0])) and all(row.is_whole for row in rows):
                rows = [first]  # It is one of a batch, and is spared the other shapes.
            elif len(rows) == 6:
                rows = self._coming_rows(first, _MOST_ROWS)
            if solutions := _split_off_solution(rows):
                rows = self._without_empty(rows)
            piece = clues.named(rows, self._choices.format) or self._unnamed(rows)
            for row in piece.rows:
                self._items.coming.remove(row)
            yield from solutions if _is_harmless(piece) else [piece, *solutions]

    def _coming_rows(self, first: Row, most: int) -> list[Row]:
        rows = []
        for item in self._items.peek(most):
            if not isinstance(item, Row) or item.line.record != first.line.record:
                break
            rows.append(item)
        return rows

    def _without_empty(self, rows: list[Row]) -> list[Row]:
        """A row that held only a solution's cells hands its label on."""
        for row, below in pairwise([*rows, rows[-1]]):
            if not row.cells:
                self._items.coming.remove(row)
                if row.label and not below.label:
                    below.label, below.role, below.gap = row.label, row.role, row.gap
        return [row for row in rows if row.cells]

    def _unnamed(self, rows: list[Row]) -> Piece:
        paragraph = _paragraph(rows)
        piece = self._drawn(paragraph) or self._heights(paragraph)
        if not piece and not paragraph[0].is_whole and not self._is_list(paragraph):  # A stray blank line may part it.
            longer = [rows[0], *takewhile(lambda row: row.gap < inf, rows[1:])]
            piece = self._drawn(longer)
            paragraph = longer if len(longer) == 4 and self._is_list(longer) else paragraph
        piece = piece or clues.listed(self._one_list(paragraph), self._order)
        cells = piece.cells or _cells_of(piece.rows)
        if piece.role in ("board", "solution") or is_board(cells):
            piece.cells = cells
        return piece

    def _drawn(self, rows: list[Row]) -> Piece | None:
        """With its corners, a drawn grid could also be an empty board, or clues alone."""
        if self._order or len(rows) < 3 or rows[0].parting == "quotes" or not (piece := drawn.find(rows)):
            return None
        cells = _cells_of(piece.rows)
        if self._choices.format == "grid" or len(cells) != len(piece.rows) ** 2:
            return piece
        if all(map(is_blank, cells)) and ("0" in cells or piece.role == "board"):
            return None
        if (len(rows) == 4 and self._is_list(rows)) or all(row.is_whole for row in piece.rows):
            if piece.rows != rows or not rows[0].gap or any(int(cell or 0) > len(rows) - 2 for cell in cells):
                return None
            orders = [order] if (order := clues.listed(rows, None).format) else ["clues", "codewars"]
            cause = say("These numbers could be a drawn grid or a list of clues.")
            piece.read = refusal(AmbiguousError(cause, choices=("grid", *orders)))
        return piece

    def _heights(self, paragraph: list[Row]) -> Piece | None:
        """A grid with no clues, which is a board or a solution if a puzzle stands beside it."""
        first, n = paragraph[0], len(paragraph[0].cells)
        if first.is_whole:
            return None
        is_rows = n > 1 and [len(row.cells) for row in paragraph[:n]] == [n] * n
        is_flat = n >= 9 and isqrt(n) ** 2 == n
        rows = paragraph[:n] if is_rows else [first] if is_flat else paragraph
        cells = _cells_of(rows)
        is_proper = n > 2 and (is_rows or is_flat) and is_board(cells)
        # Sides come in up to four rows. Six rows of six are a grid, though a 9×9 has as many clues.
        is_sides = self._is_list(paragraph[:4]) if n == 3 else len(rows) <= 4 and self._is_list(rows)
        is_full_or_empty = is_proper and n > 3 and len(set(map(is_blank, cells))) == 1
        is_sides = is_sides and (first.role != "board" or len(cells) > 8)
        if (is_sides and not is_full_or_empty) or (self._order and self._is_list(rows)):
            return None
        is_answer = n > 2 and is_rows and rows == paragraph and all(map(is_cell, cells))
        if is_proper or is_answer or first.role in ("board", "solution"):
            return bare_heights(first.line._replace(last=rows[-1].line.last), cells, first.role, rows)
        return None

    def _one_list(self, rows: list[Row]) -> list[Row]:
        """Those of the rows that make the first list."""
        first, sides, widths = rows[0], rows[:4], [len(row.filled) for row in rows]
        if not widths[0] or len(rows) == 1:
            return [first]
        if len(sides) == 4 and len(set(widths[:4])) == 1 and sum(row.is_whole for row in sides) < 3:
            # Four like rows end a list if nothing follows, or their board does, or they make a proper puzzle.
            below = _cells_of(rows[4 : 4 + widths[0]]) if rows[4:] else []
            if not below or (len(below) == widths[0] ** 2 and is_board(below)):
                return sides
            if is_unique(clues.listed(sides, "clues").sketch):
                return sides
        if widths[0] < 10:
            return list(takewhile(lambda row: row.filled and not row.is_whole, rows))
        # Long lines are one list that an editor broke up, or else a batch that may have a fault in it.
        is_wrapped = first.gap and max(widths) <= widths[0] + 1 and min(widths[:-1]) >= widths[0] - 2
        wholes = sum(row.is_whole for row in rows)
        is_batch = (
            first.parting in ("quotes", "brackets") or wholes == len(rows) or (wholes and widths[-1] >= widths[0])
        )
        return rows if is_wrapped and not is_batch and self._is_list(rows) else [first]


def _paragraph(rows: list[Row]) -> list[Row]:
    """The rows up to a label or a blank line. Where every other line is blank, it takes a wider gap."""
    first, *below = rows
    like = [*takewhile(lambda row: (row.parting, len(row.cells)) == (first.parting, len(first.cells)), rows[:4])]
    labels = sum(bool(row.label) and row.role not in ("board", "solution") for row in like)
    if len(first.cells) < 12 and labels > (1 if first.role in SIDES else 2):  # sides with names that are not known
        return like
    if below and _is_lone_number(first) and len(like) == 1 and [len(row.cells) for row in rows[:3]] != [1, 3, 1]:
        below[0].gap = inf
    spacing = below[0].gap if len(below) > 1 and below[0].gap == below[1].gap < inf else 0
    return [first, *takewhile(lambda row: row.gap <= spacing, below)]


def _is_lone_number(row: Row) -> bool:
    """It numbers a puzzle or a page, or gives a size."""
    return not row.is_cut and (len(row.cells) == 1 or (row.parting == "nothing" and len(row.cells) < 9))


def _is_harmless(piece: Piece) -> bool:
    """Whether it is only blanks, a lone number, or a few among words."""
    first = piece.rows[0]
    if piece.format in ("named", "json") or (piece.role == "board" and (piece.rows[2:] or piece.cells == ["1"])):
        return False
    if len(piece.rows) == 1 and (
        _is_lone_number(first) or (first.label and len(first.cells) < 4 and first.role != "board")
    ):
        return True
    digits = "0123456789" if piece.is_puzzle else "123456789"
    return not any(mark in digits for row in piece.rows for mark in "".join(row.cells)) and not piece.sketch


def _cells_of(rows: Sequence[Row]) -> list[str]:
    """Row by row. A table's padding is left out, if that leaves a square."""
    table = [row.cells for row in rows]
    while len(table) > len(table[0]) and not any(table[-1]):
        table.pop()
    if len(table) > 1 and {len(row) for row in table} == {len(table) + 1}:
        is_first, is_last = (not any(row[end] for row in table) for end in (0, -1))
        table = [row[1:] if is_first else row[:-1] for row in table] if is_first != is_last else table
    return [cell for row in table for cell in row]


def _split_off_solution(rows: list[Row]) -> list[Piece]:
    """A solution that shares its puzzle's lines, to the left or the right, is cut out of the rows."""
    third = rows[2].cells if len(rows) > 3 and not rows[2].is_whole else []
    if len(third) < 8 or (any(map(is_blank, third[1:4])) and any(map(is_blank, third[-4:-1]))):
        return []
    left = [replace(row, cells=row.cells[: len(row.cells) // 2] or [""]) for row in _paragraph(rows)]
    right = [replace(half, cells=row.cells[-len(half.cells) :]) for row, half in zip(rows, left, strict=False)]
    for puzzle, solved in (left, right), (right, left):  # a second drawn grid
        if (grid := drawn.find(solved)) and grid.cells and is_board(grid.cells) and drawn.find(puzzle):
            for row, half in zip(rows, puzzle[: len(grid.rows)], strict=False):
                row.cells, row.role = half.cells, None
            return [bare_heights(grid.line, grid.cells, "solution")]
    sizes = range(min(len(third) // 2, MAX_SIZE), 3, -1)
    for n, start, is_left in product(sizes, range(3), (False, True)):  # bare heights
        shared, part = rows[start : start + n], slice(n) if is_left else slice(-n, None)
        cells = [cell for row in shared for cell in row.cells[part] if len(row.cells) not in range(n + 1, 2 * n)]
        if len(cells) == n * n and not any(map(is_blank, cells)) and is_board(cells):
            for row in shared:
                row.cells[part] = [""] * n if "" in row.cells else []
            return [bare_heights(shared[0].line, cells, "solution")]
    return []
