"""Makes Pieces of the Rows: named sides, a bordered square, a grid of heights, or a list."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import takewhile
from math import isqrt

from pysky.errors import ParseError, shown
from pysky.formats import lists
from pysky.formats.text import checked_puzzle, is_number
from pysky.masks import MAX_SIZE
from pysky.messages import say
from pysky.puzzle import SIDES, Puzzle
from pysky.reading import drawn, named
from pysky.reading.cells import Row, check_rows, clue_values, fits, is_blank, is_board, is_cell, spread
from pysky.reading.finding import AmbiguousError, Choices, FilledGridError
from pysky.reading.lines import Lookahead, split_comment
from pysky.reading.piece import Piece, refusal
from pysky.reading.vocabulary import sides_named
from pysky.rules import Rules

# The longest shape is a list with one clue on each line. One row more shows that a block is longer still.
_WINDOW = 4 * MAX_SIZE + 1


def pieces(scanned: Iterator[Piece | Row], choices: Choices) -> Iterator[Piece]:
    items = Lookahead(scanned)
    while ahead := items.peek():
        if isinstance(first := ahead[0], Piece):
            items.pop()
            yield first
            continue
        rows = _rows_ahead(items, first.line.record)
        if piece := first.role and named.find(rows, choices.format):
            for place in reversed([place for place, row in enumerate(rows) if any(row is own for own in piece.rows)]):
                items.pop(place)
        else:
            piece = _Block(rows, choices).piece()
            items.drop(len(piece.rows))
            if len(piece.rows) == _WINDOW:
                _swallow_tail(piece, items)
        if piece.read is not _nothing or not all(map(is_blank, piece.cells)):
            yield piece


def _rows_ahead(items: Lookahead[Piece | Row], record: int) -> list[Row]:
    rows = []
    for item in items.peek(_WINDOW):
        if not isinstance(item, Row) or item.line.record != record:
            break
        rows.append(item)
    return rows


def _swallow_tail(piece: Piece, items: Lookahead[Piece | Row]) -> None:
    """One refusal for all of a block that is too long, so that its end is not taken for a puzzle."""
    while (ahead := items.peek()) and isinstance(row := ahead[0], Row) and not row.opens and len(row.words) < 12:
        piece.last = row.line.last
        items.pop()
    if piece.read is not _nothing:
        cause = say("These lines hold more than one puzzle's numbers: put a blank line between puzzles.")
        piece.read, piece.cells = refusal(ParseError(cause)), ()


# The reader of rows that are seen to be harmless.
_nothing = refusal(ParseError(say("There is no puzzle in this text.")))


@dataclass
class _Block:
    """The rows that are coming, and the choice of how many of them make the next piece."""

    rows: list[Row]
    choices: Choices

    def __post_init__(self) -> None:
        rows = self.rows
        self.paragraph = rows[: next((place for place, row in enumerate(rows) if place and row.opens), len(rows))]
        self.order = self.choices.format if self.choices.format in lists.ORDERS else None

    def piece(self) -> Piece:
        first = self.rows[0]
        if not any(row.words for row in self.paragraph) and first.role != "board":
            return _piece(self.paragraph, None, _nothing)
        square, heights = self._square(), self._heights()
        if first.role == "board" and heights and is_board(heights.cells) and not (square and square.cells):
            return heights
        piece = square or heights or self._harmless() or self._list()
        if first.role in ("board", "solution") and not piece.cells and piece.format != "grid":
            piece.cells = _cells(piece.rows)
        return piece

    def _is_list(self, rows: Sequence[Row]) -> bool:
        words = [word for row in rows for word in row.words]
        n, spare = divmod(len(words), 4)
        largest = n * (n + 1) // 2 if self.choices.rules and self.choices.rules.sums else n
        return not spare and 1 <= n <= MAX_SIZE and all(fits(word, largest) for word in set(words))

    def _is_whole(self, row: Row) -> bool:
        """Whether the row alone is a list of clues, for size 3 or more."""
        return len(row.words) >= 12 and self._is_list([row])

    def _square(self) -> Piece | None:
        """A grid with the clues as its border."""
        if self.order or self.rows[0].parting == "quotes":
            return None
        try:
            used, table = drawn.find(self.rows, len(self.paragraph)) or (0, [])
        except ParseError as error:
            return _piece(self.paragraph, "grid", refusal(error))
        rows, is_chosen = self.rows[:used], self.choices.format == "grid"
        if not rows or ((used, len(self.paragraph)) == (3, 4) and not is_chosen and self._is_list(self.paragraph)):
            return None  # The latter are the four sides of a 3×3.
        piece = _piece(rows, "grid", partial(drawn.read, rows, table))
        is_sides = used == 4 and all(len(row.cells) == 4 and all(map(is_number, row.cells)) for row in rows)
        if len(rows[0].cells) == len(rows[1].cells) and not is_chosen:
            cells = _cells(rows)
            if all(map(is_blank, cells)) and ("0" in cells or piece.role == "board"):
                return None
            piece.cells = cells if is_board(cells) or piece.role == "board" else ()
            if is_sides or all(map(self._is_whole, rows)):
                if rows != self.paragraph or not rows[0].opens or not all(fits(cell, used - 2) for cell in cells):
                    return None
                choices = ("grid", *([order] if (order := _order(rows)) else named.USUAL_ORDERS))
                cause = say("These numbers could be a drawn grid or a list of clues.")
                piece.read = refusal(AmbiguousError(cause, choices=choices))
        if used > 4 and not piece.cells and not any(map(is_blank, inside := drawn.inside(table))):
            piece.cells, piece.role = inside, "filled"
        return piece

    def _heights(self) -> Piece | None:
        """A grid with no clues: a board or a solution, if a puzzle stands beside it."""
        first, is_named = self.rows[0], self.rows[0].role in ("board", "solution")
        n = len(spread(first.cells))
        rows = self.paragraph[:n]
        if n == 1 or len(rows) < n or len({len(spread(row.cells)) for row in rows}) > 1:
            is_flat = n >= 9 and isqrt(n) ** 2 == n
            rows = rows[:1] if is_flat else self.paragraph
        cells = _cells(rows)
        is_square = len(cells) >= 4 and len(cells) == isqrt(len(cells)) ** 2 and len(rows) in (1, isqrt(len(cells)))
        is_latin = is_board(cells) and not any(map(is_blank, cells)) and len(cells) > 4
        could_be_clues = (self._is_list(rows) and len(rows) in (1, 2, 4)) or self._is_whole(first)
        if could_be_clues and not (is_latin and len(rows) > 1 and not self.order):
            return None
        if not is_named and ((self.order and self._is_list(rows)) or (n == 3 and self._is_list(self.paragraph))):
            return None
        is_grid = (
            is_square
            and len(cells) > 4 - len(rows) // 2
            and (is_board(cells) or (n > 1 and rows[1:] and rows == self.paragraph))
        )
        if not is_named and not (
            is_grid and all(is_cell(cell) and fits(cell, 16) >= is_number(cell) for cell in cells)
        ):
            return None
        if is_named and not is_square and self._is_list(rows):
            return None
        piece = _piece(
            rows,
            "grid",
            refusal(FilledGridError(say("This is a filled or partly filled grid with no clues, not a puzzle."))),
        )
        if len(cells) < 4 or all(map(is_blank, cells)) or (first.role == "solution" and not is_square):
            piece.read = _nothing
        piece.cells, piece.is_puzzle = cells if len(cells) >= 4 or cells == ["1"] else (), False
        return piece

    def _harmless(self) -> Piece | None:
        """Empty rows, a row with no number in it, or a lone number that numbers the next puzzle or a page."""
        rows, words = self.rows, self.rows[0].words
        if not words:
            return _piece(list(takewhile(lambda row: not row.words, rows)), None, _nothing)
        is_harmless = not any(character.isdigit() for word in words for character in word)
        if len(words) == 1 and len(words[0]) <= 6 and is_number(words[0]) and not rows[0].is_cut:
            is_apart = len(rows) == 1 or self._is_whole(rows[1]) or (rows[1].opens and len(rows[1].words) > 1)
            is_counted = self._is_list(self.paragraph) or self._is_list(rows)
            is_harmless = is_apart or (len(rows[1].words) != 1 and not is_counted)
        return _piece(rows[:1], None, _nothing) if is_harmless else None

    def _list(self) -> Piece:
        rows = list(takewhile(lambda row: not self._is_whole(row), self.paragraph))
        if not (rows and (self.choices.format == "grid" or self._is_drawn(rows))):
            rows = self.rows[: self._list_length()]
        if self._is_drawn(rows) or (self.choices.format == "grid" and not self._is_whole(rows[0])):
            return _piece(rows, "grid", partial(drawn.refuse, rows), is_puzzle=False)
        order, cells = self.order or _order(rows), _cells(rows)
        piece = _piece(
            rows, order, partial(_read_list, rows, order), is_puzzle=len(cells) >= 12 and all(map(is_cell, cells))
        )
        if not self.order and self._is_list(rows) and (error := _other_order(rows, order)):
            piece.read = refusal(error)
        piece.is_order_guessed = not self.order and len(sides_named(rows[0].label + rows[0].line.text)) < 4
        piece.cells = cells if is_board(cells) else ()
        return piece

    def _is_drawn(self, rows: Sequence[Row]) -> bool:
        """Whether the rows have a frame or blanks, which a list of clues has not."""
        is_uneven = len(rows) > 3 and len({len(row.words) for row in rows}) > 1 and not self.order
        return len(rows) > 1 and any(
            ({"", ".", "-", "_", "X", "*", "P"} & set(row.words) and row.parting != "brackets")
            or (row.parting == "bars" and "" in row.cells)
            or (is_uneven and "   " in row.line.text.strip())  # room for a blank cell
            for row in rows
        )

    def _list_length(self) -> int:
        rows, first = self.rows, self.rows[0]
        width = len(first.words)
        is_four_sides = (
            len(rows) >= 4
            and first.opens
            and all(len(row.words) == width and row.parting == first.parting for row in rows[:4])
            and sum(map(self._is_whole, rows[:4])) <= 2
            and (len(rows) == 4 or rows[4].opens or not rows[4].words or self._is_grid_below(width))
        )
        if is_four_sides and (width > 1 or len(rows) == 4) and width <= MAX_SIZE:
            return 4
        if first.parting in ("quotes", "brackets"):
            return len(self.paragraph) if width < 10 and first.parting == "brackets" else 1
        if width >= 10:
            return len(self.paragraph) if first.opens and self._is_wrapped(self.paragraph) else 1
        run = list(takewhile(lambda row: row.parting not in ("quotes", "brackets") and not self._is_whole(row), rows))
        block = list(takewhile(lambda row: row.words, run[: len(self.paragraph)]))
        is_complete = self._is_list(block) and sum(len(row.words) for row in block) >= 12
        return len(run) if not is_complete and self._is_list(run) else len(block)

    def _is_grid_below(self, n: int) -> bool:
        """Whether a board of that size follows four rows, which all together could be the clues of a larger puzzle."""
        is_all_small = all(fits(word, n) for row in self.paragraph[:4] for word in row.words)
        return n >= 4 and len(self.paragraph) == n + 4 and is_all_small and is_board(_cells(self.paragraph[4:]))

    def _is_wrapped(self, rows: Sequence[Row]) -> bool:
        """Whether long lines are one list that an editor broke up, rather than a batch with a fault in it."""
        widths = [len(row.words) for row in rows]
        if max(widths) > widths[0] + 2 or min(widths[:-1], default=0) < widths[0] - 2 or not self._is_list(rows):
            return False
        # Two lines of one size, with a number slipped from one to the other, add up to a list of twice the size.
        is_slipped = widths[0] != widths[-1] and all(
            all(fits(word, (len(row.words) + 1) // 4) for word in row.words) and len(row.words) >= 11 for row in rows
        )
        wholes = sum(map(self._is_whole, rows))
        return not is_slipped and (not wholes or (wholes < len(rows) and widths[-1] < widths[0]))


def _piece(rows: Sequence[Row], format: str | None, read: Callable[[Rules], Puzzle], is_puzzle: bool = True) -> Piece:
    return Piece(rows[0].line, rows[-1].line.last, format, read, is_puzzle, rows, role=rows[0].role)


def _cells(rows: Sequence[Row]) -> list[str]:
    """Row by row. A table's padding is left out, if that leaves a square."""
    table = [spread(row.cells) for row in rows]
    while len(table) > len(table[0]) and not any(table[-1]):
        table.pop()
    if len(table) > 1 and {len(row) for row in table} == {len(table) + 1}:
        is_first, is_last = (not any(row[end] for row in table) for end in (0, -1))
        table = [row[1:] if is_first else row[:-1] for row in table] if is_first != is_last else table
    return [cell for row in table for cell in row]


def _order(rows: Sequence[Row]) -> str | None:
    """The order that the punctuation implies, or that the comments in a list name."""
    if len(rows) == 1 and rows[0].parting == "brackets":
        sides = sides_named(split_comment(rows[0].line.text)[1])
        if len(sides) < 4 or sides == ("top", "right", "bottom", "left"):
            return "codewars"
        return "clues" if sides == SIDES else "-".join(sides)
    is_spaced = all(row.parting in ("spaces", "tabs", "quotes") or len(row.words) == 1 for row in rows)
    return "clues" if is_spaced else None


def _other_order(rows: Sequence[Row], order: str | None) -> AmbiguousError | None:
    """What the labels say against the order that the punctuation implies."""
    if len(labels := [row for row in rows if row.label]) >= 3:
        return named.unknown_label(next((row for row in reversed(labels) if row.role not in SIDES), rows[0]).label)
    title = rows[0].label
    sides = sides_named(title)
    is_columns = len(rows) > 2 and len(rows[0].words) == 4 and (len(rows) != 4 or rows[0].parting != "spaces")
    is_other = is_columns or sides != tuple(side for side, _ in lists.sides_in(order or "clues"))
    if (len(sides) == 4 and is_other) or ("clockwise" in title.lower() and order != "codewars"):
        cause = say("{text} could name another order: put each side on a line, behind its name.", text=shown(title))
        return AmbiguousError(cause, choices=tuple(lists.ORDERS))
    return None


def _read_list(rows: Sequence[Row], order: str | None, rules: Rules) -> Puzzle:
    words = [word for row in rows for word in row.words]
    if len(words) == 1 and len(words[0]) >= 12 and is_number(words[0]):
        raise ParseError(say("These digits run together: put a space between the clues."))
    check_rows(rows)
    # Outside brackets, a dash or a letter could as well be a bullet or a slip.
    blank = next((word for word in words if not is_number(word) and not (word and rows[0].parting == "brackets")), None)
    if blank is not None:
        raise ParseError(say("This list has a blank in it, {text}: write 0 for no clue.", text=shown(blank)))
    puzzle = checked_puzzle(lists.reordered(clue_values(words), order or "clues"), None, rules)
    if not order:
        raise named.unclear_order()
    return puzzle
