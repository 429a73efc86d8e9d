"""The two shapes of clues with no grid: four named sides, and a list of 4N."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from pysky.errors import ParseError, PuzzleError, shown
from pysky.formats import lists
from pysky.formats.text import checked_puzzle, is_number
from pysky.messages import say
from pysky.puzzle import SIDES, Puzzle
from pysky.reading.doubt import is_unique
from pysky.reading.finding import AmbiguousError
from pysky.reading.pieces import Piece, Row, check_rows, clue_values, piece_of, refusal
from pysky.reading.tokens import split_comments
from pysky.reading.vocabulary import INITIALS, sides_named
from pysky.rules import Rules

_CLOCKWISE = ("top", "right", "bottom", "left")


def named(rows: Sequence[Row], order: str | None) -> Piece | None:
    """The sides of which the first row is one. Other rows may stand between them, and are no part of the piece."""
    first = rows[0]
    sides = dict(zip(SIDES, rows, strict=False)) if first.role == "counts" else {}
    for names in (SIDES, *map(tuple, INITIALS)):
        if first.role in names and len(sides) < 4:
            sides = {SIDES[names.index(row.role)]: row for row in [row for row in rows if row.role in names][:4]}
    if len(sides) < 4:
        return None
    # Whoever lists the sides clockwise may list each side's clues so too. The keys of a map have no order.
    board = next((row for row in rows[:6] if row.role == "board"), None)
    order = "clues" if tuple(sides) != _CLOCKWISE or first.line.record or board else order
    read = partial(_read_sides, sides, order if order in lists.ORDERS else None, len(board.cells) if board else 0)
    return piece_of([*sides.values()], "json" if first.line.record else "named", read)


def _read_sides(sides: dict[str, Row], order: str | None, board_width: int, rules: Rules) -> Puzzle:
    """Empty columns around the sides are a table's padding, unless the board or the solver shows them to be blanks."""
    check_rows(sides.values())
    if all(row.cells[0] == "-" and "-" not in row.cells[1:] for row in sides.values()):
        raise ParseError(say("The - after each side's name could be a blank or a dash: write 0, or remove it."))
    width = max(len(row.cells) for row in sides.values())
    for row in sides.values():
        if len(row.cells) < width and row.parting not in ("commas", "tabs"):  # A spreadsheet may trim empty cells.
            raise ParseError(say("The four sides must have the same number of clues."), row.line.number)
    rows = [sides[side] for side in (SIDES if order == "clues" else sides)]
    table = [row.cells + [""] * (width - len(row.cells)) for row in rows]
    used = [place for place, column in enumerate(zip(*table, strict=True)) if any(column)] or [0]
    if used[-1] - used[0] + 1 < width:
        with suppress(PuzzleError):
            wide = _in_order([cell for cells in table for cell in cells], order, rules)
            if rows[0].parting == "bars" or width == board_width or is_unique(wide):
                return wide
    return _in_order([cell for cells in table for cell in cells[used[0] : used[-1] + 1]], order, rules)


def listed(rows: Sequence[Row], order: str | None) -> Piece:
    """The rows as one list, whole or not. Unless the caller names its order, its punctuation implies one."""
    if order:
        return piece_of(rows, order, partial(_read_list, rows, order))
    first, partings = rows[0], {row.parting for row in rows}
    if partings <= {"spaces", "tabs", "quotes"}:
        order = "clues"
    elif partings == {"brackets"} and len(rows) == 1:
        commented = sides_named(split_comments(first.line.text)[1]) if "\n" in first.line.text else ()
        order = "clues" if commented == SIDES else "codewars"
    piece = piece_of(rows, order, partial(_read_list, rows, order))
    # The words beside a list may name its sides, and must then agree.
    labels = [row.label for row in rows if row.label]
    words = " ".join([*labels, split_comments(first.line.text)[1] if "\n" in first.line.text else ""]).strip()
    sides = sides_named(words) if words else ()
    is_columns = len(rows) > 2 and len(first.cells) == 4 and (len(rows) != 4 or first.parting != "spaces")
    disagrees = len(sides) == 4 and (is_columns or sides != (_CLOCKWISE if order == "codewars" else SIDES))
    if disagrees or len(labels) > 1 or ("clockwise" in words.lower() and order != "codewars"):
        cause = say(
            "The labels {text} leave the order unclear: name each side top, bottom, left or right, once.",
            text=shown(words, 60),
        )
        piece.read = refusal(AmbiguousError(cause, choices=tuple(lists.ORDERS)))
    piece.is_order_guessed = len(sides) < 4
    return piece


def _read_list(rows: Sequence[Row], order: str | None, rules: Rules) -> Puzzle:
    check_rows(rows)
    cells = [cell for row in rows for cell in row.filled]
    # Outside brackets, a dash or a letter could as well be a bullet or a slip.
    blanks = [cell for cell in cells if not is_number(cell) and not (cell and rows[0].parting == "brackets")]
    widths = [len(row.cells) for row in rows]
    has_gaps = any("|" in row.line.text or "   " in row.line.text.strip() for row in rows[1:])
    is_uneven, has_corners = len(set(widths)) > 1, widths[0] < 10 and rows[0].cells[0] == rows[0].cells[-1] == "0"
    is_cut_grid = has_corners and (is_uneven or len(rows) not in (1, 2, 4)) and len(cells) < widths[0] ** 2
    if (blanks and len(rows) > 1) or (has_gaps and is_uneven and len(rows) > 3) or is_cut_grid:
        odd = next((row for row in rows[1:-1] if widths.count(len(row.cells)) == 1), rows[0])
        raise ParseError(
            say("A grid is a square with its clues as the border: mark each blank with a dot."), odd.line.number
        )
    if blanks:
        raise ParseError(say("This list has a blank in it, {text}: write 0 for no clue.", text=shown(blanks[0])))
    if rows[0].parting == "nothing":
        raise ParseError(say("These digits run together: put a space between the clues."))
    return _in_order(cells, order, rules)


def _in_order(cells: list[str], order: str | None, rules: Rules) -> Puzzle:
    puzzle = checked_puzzle(lists.reordered(clue_values(cells), order or "clues"), None, rules)
    if not order:
        cause = say("The order of these clues is unclear: it could be top, bottom, left, right, or clockwise.")
        raise AmbiguousError(cause, choices=("clues", "codewars"))
    return puzzle
